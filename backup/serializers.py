from typing import Any

from django.core.files.uploadedfile import UploadedFile
from rest_framework import serializers

from core.api.fields import RemarkSerializer, as_field_error

from .limits import BACKUP_BYTES


class BackupFileSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(source="content", help_text="What `GET backup/` gave.")

    def validate_file(self, file: UploadedFile) -> bytes:
        with as_field_error():
            BACKUP_BYTES.check(file.size or 0)
        return bytes(file.read())


class RestoredCountSerializer(serializers.Serializer[Any]):
    created = serializers.IntegerField()
    duplicates = serializers.IntegerField(help_text="Already there, and left as they are.")


class RestoredSerializer(serializers.Serializer[Any]):
    sessions = RestoredCountSerializer()
    entries = RestoredCountSerializer()
    games = RestoredCountSerializer()
    groups = RestoredCountSerializer()
    reserve_rules = RestoredCountSerializer()
    warnings = RemarkSerializer(many=True)
