"""The schema's account of what the mentor's jobs return."""

from typing import Any

from rest_framework import serializers


class ReviewedCountSerializer(serializers.Serializer[Any]):
    tournaments = serializers.IntegerField(help_text="How many the job went through.")


class QueuedCountSerializer(ReviewedCountSerializer):
    added = serializers.IntegerField(help_text="Hands that are new to the study queue.")
    already_queued = serializers.IntegerField(help_text="They keep their notes and marks.")
