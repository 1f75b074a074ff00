from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from core.api.filters import FilterSerializer

from .queries import NOTE_FILTERS


class NoteQuerySerializer(FilterSerializer):
    filters = NOTE_FILTERS


@extend_schema_serializer(
    examples=[
        OpenApiExample(
            "Tags and a note", {"tags": ["Bubble", "ICM"], "note": "Too loose."}, request_only=True
        )
    ]
)
class WriteNoteSerializer(serializers.Serializer[Any]):
    """Both are required, so that a forgotten or misspelt field erases nothing."""

    tags = serializers.ListField(
        child=serializers.CharField(allow_blank=True), help_text="A comma also separates tags."
    )
    note = serializers.CharField(allow_blank=True)


class NoteSerializer(serializers.Serializer[Any]):
    tags = serializers.ListField(source="tag_names", child=serializers.CharField())
    note = serializers.CharField(source="text", allow_blank=True)
    updated_at = serializers.DateTimeField(allow_null=True, help_text="Null while nothing is written.")


class TagSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    uses = serializers.IntegerField(help_text="The sum of the other three.")
    tournaments = serializers.IntegerField()
    hands = serializers.IntegerField(help_text="Of tournaments.")
    cash_hands = serializers.IntegerField()
