from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from core.api.fields import AmountField, ChosenIdSerializer, CurrencyField, RemarkSerializer
from core.api.filters import FilterSerializer
from core.limits import TABLE_BYTES
from overview.models import ExchangeRate
from overview.queries import RATE_FILTERS

_EXAMPLE = {"from": "USD", "to": "BRL", "rate": "5.20", "date": "2026-03-01"}


class CurrencyPairSerializer(serializers.Serializer[Any]):
    """`from` is a Python keyword, so it cannot be declared as the other fields are."""

    pair_is_required = True

    def get_fields(self) -> dict[str, Any]:
        pair = {
            side: CurrencyField(source=f"{side}_currency", required=self.pair_is_required)
            for side in ("from", "to")
        }
        return pair | super().get_fields()


class StatedRateSerializer(CurrencyPairSerializer):
    rate = AmountField(help_text="What one unit of `from` is worth in `to`.")
    date = serializers.DateField(help_text="It holds from this day until the pair's next rate.")


@extend_schema_serializer(examples=[OpenApiExample("A dollar in reais", _EXAMPLE, request_only=True)])
class ExchangeRateSerializer(StatedRateSerializer):
    id = serializers.UUIDField(read_only=True)
    created_at = serializers.DateTimeField(read_only=True)
    updated_at = serializers.DateTimeField(read_only=True)

    def to_representation(self, instance: ExchangeRate) -> dict[str, Any]:
        return super().to_representation(vars(instance) | vars(instance.facts))


class NewExchangeRateSerializer(ChosenIdSerializer, ExchangeRateSerializer):
    """What one unit of `from` is worth in `to`, from a day on."""


class RateFilterSerializer(FilterSerializer):
    filters = RATE_FILTERS


class RateImportSerializer(CurrencyPairSerializer):
    """`from` and `to` fill in what the table does not say, and choose among the pairs that it names."""

    pair_is_required = False

    file = serializers.FileField(help_text="CSV or XLSX.")
    date_order = serializers.ChoiceField(["day_first", "month_first"], required=False)
    decimal_mark = serializers.ChoiceField([".", ","], required=False)
    overwrite = serializers.BooleanField(default=False, help_text="Replace the rates that days already have.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        file = attrs.pop("file")
        TABLE_BYTES.check(file.size)
        return attrs | {"content": file.read()}


class ImportedRatesSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    replaced = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    kept = serializers.IntegerField(help_text="Days that already had another rate, which stays.")
    latest = StatedRateSerializer(many=True, help_text="Each pair's last rate in the table, as it was read.")
    warnings = RemarkSerializer(many=True)


class DeletedRatesSerializer(serializers.Serializer[Any]):
    deleted = serializers.IntegerField()
