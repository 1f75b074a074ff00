from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from .api.fields import RemarkSerializer
from .jobs import Work
from .models import Job


class JobSerializer(serializers.ModelSerializer[Job]):
    result = serializers.SerializerMethodField(
        allow_null=True, help_text="Its shape depends on the kind of job."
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


class RateSerializer(serializers.Serializer[Any]):
    requests = serializers.IntegerField()
    seconds = serializers.IntegerField()


class LimitsSerializer(serializers.Serializer[Any]):
    limits = serializers.DictField(child=serializers.IntegerField())
    rates = serializers.DictField(child=RateSerializer())
