from typing import Any

from rest_framework import serializers

from core.api.fields import AmountField, MinorUnitsField
from core.api.filters import FilterSerializer
from overview.queries import YEAR_FILTERS
from overview.selectors.sources import SOURCES
from overview.selectors.year import CurrencyYear

from .overview import ConvertedTotalSerializer, Plain


class YearFilterSerializer(FilterSerializer):
    filters = YEAR_FILTERS


class ResultBySourceSerializer(Plain):
    def get_fields(self) -> dict[str, Any]:
        return {name: MinorUnitsField() for name in SOURCES}


class YearLineSerializer(Plain):
    result = MinorUnitsField()
    by_source = ResultBySourceSerializer()
    converted = AmountField(
        allow_null=True,
        help_text="In `convert_to`. Null for play money, and while one of its rates is missing.",
    )


class YearMonthSerializer(YearLineSerializer):
    month = serializers.CharField(source="month_label", help_text="Such as `2026-03`.")


class YearRoomSerializer(YearLineSerializer):
    room = serializers.CharField()
    room_label = serializers.CharField()


class YearRowSerializer(YearMonthSerializer, YearRoomSerializer):
    pass


class CurrencyYearSerializer(Plain):
    currency = serializers.CharField(source="total.currency")
    total = YearLineSerializer()
    by_month = YearMonthSerializer(many=True)
    by_room = YearRoomSerializer(many=True)
    rows = YearRowSerializer(many=True, help_text="By month and then room.")

    def to_representation(self, instance: CurrencyYear) -> dict[str, Any]:
        self.context["currency"] = instance.total.currency
        return super().to_representation(instance)


class YearReportSerializer(Plain):
    year = serializers.IntegerField()
    currencies = CurrencyYearSerializer(many=True)
    converted = ConvertedTotalSerializer(allow_null=True, help_text="Null without `convert_to`.")
