from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from .api.fields import NumberField, RemarkSerializer
from .jobs import Work
from .jobs.waits import LONGEST_WAIT_SECONDS
from .models import Job


class JobSerializer(serializers.ModelSerializer[Job]):
    result = serializers.SerializerMethodField(
        allow_null=True, help_text="Its type depends on `kind`: see `TypedJob`."
    )
    error = RemarkSerializer(allow_null=True)

    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "result", "error", "created_at", "updated_at"]
        read_only_fields = fields

    @extend_schema_field(OpenApiTypes.OBJECT)
    def get_result(self, job: Job) -> dict[str, Any] | None:
        result: dict[str, Any] | None = None if job.result is None else Work.kinds[job.kind].present(job)
        return result


class JobSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Beside `Job`, whose result stays open for older clients and unknown kinds, each kind has a typed copy.

    They are copies because client generators ignore a field that a subtype narrows.
    """

    target_class = JobSerializer

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        job: dict[str, Any] = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        by_kind = {kind: _typed(job, Work.kinds[kind], auto_schema) for kind in sorted(Work.kinds)}
        any_kind = {
            "description": "A `Job`, with the type of result that its `kind` has.",
            "oneOf": [{"$ref": reference} for reference in by_kind.values()],
            "discriminator": {"propertyName": "kind", "mapping": by_kind},
        }
        _register("TypedJob", any_kind, auto_schema)
        return job


def _typed(job: dict[str, Any], work: Work, auto_schema: Any) -> str:
    result: dict[str, Any] = {"type": "object", "description": "Always null."}
    if work.result_serializer:
        result = {"allOf": [auto_schema.resolve_serializer(work.result_serializer, "response").ref]}
    own = {"kind": {"type": "string", "enum": [work.kind]}, "result": result | {"nullable": True}}
    name = f"{work.kind.title().replace('_', '')}Job"
    return _register(name, job | {"properties": job["properties"] | own}, auto_schema)


def _register(name: str, schema: dict[str, Any], auto_schema: Any) -> str:
    component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)  # type: ignore[no-untyped-call]
    auto_schema.registry.register_on_missing(component)
    return str(component.ref["$ref"])


class JobQuerySerializer(serializers.Serializer[Any]):
    wait = NumberField(
        default=0,
        min_value=0,
        help_text="Hold the reply until the job ends, for at most this many seconds. "
        f"More than {LONGEST_WAIT_SECONDS} counts as {LONGEST_WAIT_SECONDS}.",
    )


class RateSerializer(serializers.Serializer[Any]):
    requests = serializers.IntegerField()
    seconds = serializers.IntegerField()


class LimitsSerializer(serializers.Serializer[Any]):
    limits = serializers.DictField(child=serializers.IntegerField())
    rates = serializers.DictField(child=RateSerializer())
