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
        allow_null=True, help_text="Its type depends on `kind`: see `ImportJob`, `EquityJob` and the like."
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
    """Each kind is a subtype of `Job` with a typed result. `Job` keeps its open one, as older clients know it."""

    target_class = JobSerializer

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        job = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        mapping = {kind: _subtype(Work.kinds[kind], auto_schema).ref["$ref"] for kind in sorted(Work.kinds)}
        return {**job, "discriminator": {"propertyName": "kind", "mapping": mapping}}


def _subtype(work: Work, auto_schema: Any) -> Any:
    parts: list[dict[str, Any]] = [{"$ref": "#/components/schemas/Job"}]
    description = f"A job whose `kind` is `{work.kind}`."
    if work.result_serializer:
        result = auto_schema.resolve_serializer(work.result_serializer, "response").ref
        parts.append({"type": "object", "properties": {"result": {"allOf": [result], "nullable": True}}})
    else:
        description += " Its `result` is always null."
    name = f"{work.kind.title().replace('_', '')}Job"
    component: Any = ResolvedComponent
    subtype = component(name, component.SCHEMA, {"description": description, "allOf": parts}, name)
    auto_schema.registry.register_on_missing(subtype)
    return subtype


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
