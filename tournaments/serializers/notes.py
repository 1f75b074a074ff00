from typing import Any

from rest_framework import serializers

from core.api.fields import TextOrNullField


class NotedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="note.pk")
    kind = serializers.CharField(source="note.subject.kind", help_text="`tournament`, `hand` or `cash_hand`.")
    network = serializers.CharField(source="note.network")
    tournament_number = TextOrNullField(source="note.tournament_number", help_text="Null for a cash hand.")
    hand_number = TextOrNullField(source="note.hand_number", help_text="Null for a tournament.")
    tournament = serializers.UUIDField(
        source="tournament.pk", allow_null=True, help_text="Its id, while it is imported."
    )
    hand = serializers.CharField(source="hand.id", allow_null=True, help_text="Its id, while it is imported.")
    tags = serializers.ListField(source="note.tag_names", child=serializers.CharField())
    note = serializers.CharField(source="note.text", allow_blank=True)
    created_at = serializers.DateTimeField(source="note.created_at")
    updated_at = serializers.DateTimeField(source="note.updated_at")
