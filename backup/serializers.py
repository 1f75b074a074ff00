from typing import Any

from rest_framework import serializers

from core.api.fields import RemarkSerializer


class BackupFileSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(help_text="What `GET backup/` gave, or the ZIP of `GET me/export/`.")


class RestoredCountSerializer(serializers.Serializer[Any]):
    created = serializers.IntegerField()
    duplicates = serializers.IntegerField(help_text="Already there, and left as they are.")


class RestoredSerializer(serializers.Serializer[Any]):
    sessions = RestoredCountSerializer()
    running_sessions = RestoredCountSerializer(required=False)
    entries = RestoredCountSerializer()
    games = RestoredCountSerializer()
    live_games = RestoredCountSerializer(help_text="Open and closed. A closed one is among `games` too.")
    groups = RestoredCountSerializer()
    reserve_rules = RestoredCountSerializer()
    exchange_rates = RestoredCountSerializer()
    warnings = RemarkSerializer(many=True)
    import_job = serializers.UUIDField(
        allow_null=True, help_text="The import of an account export's tournaments."
    )
