from typing import Any

from rest_framework import serializers

from core.api.fields import RemarkSerializer
from core.language import say
from core.remarks import Remark


class WordsField(serializers.CharField):
    """A remark's sentence alone."""

    def to_representation(self, value: Remark | str) -> str:
        return say(value) if isinstance(value, Remark) else value


class ReportHandSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="For `GET hands/{id}/`.")
    ordinal = serializers.IntegerField(help_text="What the report calls it: its place in the tournament.")
    number = serializers.CharField()


class ReportStatementSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(source="remark.code")
    detail = WordsField(source="remark")
    thin = serializers.BooleanField(source="is_thin", help_text="The evidence is thin.")
    hands = ReportHandSerializer(many=True)


class ReportSectionSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(
        source="title.code", help_text="`story`, `crucial_hand`, `style`, `luck`, `bankroll` or `lesson`."
    )
    title = WordsField()
    statements = ReportStatementSerializer(many=True)


class ReportZoneSerializer(serializers.Serializer[Any]):
    zone = serializers.CharField()
    hands = serializers.IntegerField()
    net_bb = serializers.FloatField()
    stats = serializers.DictField(
        child=serializers.DictField(child=serializers.IntegerField()),
        help_text="The `count` and `chances` of `vpip`, `pfr`, `three_bet` and `steal`.",
    )


class MentorReportSerializer(serializers.Serializer[Any]):
    tournament = serializers.UUIDField(source="tournament.pk")
    updated_at = serializers.DateTimeField()
    outdated = serializers.BooleanField(source="is_outdated")
    sections = ReportSectionSerializer(many=True)
    zones = ReportZoneSerializer(many=True)
    notes = RemarkSerializer(many=True)
