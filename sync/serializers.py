from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from core.api.fields import LimitedListField

from .batches import Write
from .limits import BATCH_WRITES
from .sources import SOURCES

_OBJECTS: list[Any] = [source.serializer for source in SOURCES]


@extend_schema_field(PolymorphicProxySerializer("ChangedObject", _OBJECTS, resource_type_field_name=None))
class ChangedObjectField(serializers.JSONField):
    pass


class ChangesQuerySerializer(serializers.Serializer[Any]):
    cursor = serializers.CharField(
        default="", allow_blank=True, max_length=60, help_text="Empty for everything."
    )
    page_size = serializers.IntegerField(default=200, min_value=1, max_value=500)


class ChangeSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(
        [source.type for source in SOURCES], help_text="Ignore any that you do not know."
    )
    id = serializers.CharField()
    deleted = serializers.BooleanField()
    object = ChangedObjectField(allow_null=True, help_text="As it is now, in the shape of its `type`.")
    etag = serializers.CharField(allow_null=True, help_text="For `If-Match`.")


class ChangesSerializer(serializers.Serializer[Any]):
    changes = ChangeSerializer(many=True)
    cursor = serializers.CharField(
        help_text="For the next request. Keep it only once the changes are stored."
    )
    more = serializers.BooleanField()


class BodyField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        """What was just shallow enough to read can be too deep to write out again."""
        try:
            return super().to_internal_value(data)
        except RecursionError:
            raise serializers.ValidationError(_("The JSON is nested too deeply.")) from None


class BatchWriteSerializer(serializers.Serializer[Any]):
    method = serializers.ChoiceField(["POST", "PUT", "PATCH", "DELETE"])
    path = serializers.RegexField(
        r"^[!-~]+$", max_length=300, help_text="Under `/api/v1/`, such as `sessions/`."
    )
    body = BodyField(required=False, allow_null=True)
    if_match = serializers.CharField(required=False, allow_blank=True, max_length=200)

    def to_internal_value(self, data: Any) -> Write:
        return Write(**super().to_internal_value(data))


class BatchSerializer(serializers.Serializer[Any]):
    writes = LimitedListField(BATCH_WRITES, child=BatchWriteSerializer(), allow_empty=False)


class BatchReplySerializer(serializers.Serializer[Any]):
    status = serializers.IntegerField()
    body = serializers.JSONField(allow_null=True)
    etag = serializers.CharField(allow_null=True, help_text="Of the object just after that write.")


class BatchRepliesSerializer(serializers.Serializer[Any]):
    results = BatchReplySerializer(many=True)
