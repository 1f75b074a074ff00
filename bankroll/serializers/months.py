from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from core.api.fields import AmountField, CurrencyField, MinorUnitsField, RemarkSerializer

_EXAMPLE = {"minutes": 2400, "losses": [{"currency": "BRL", "amount": "500.00"}]}


class LossLimitSerializer(serializers.Serializer[Any]):
    currency = CurrencyField()
    amount = AmountField()


@extend_schema_serializer(examples=[OpenApiExample("Forty hours, and R$ 500", _EXAMPLE)])
class MonthlyLimitsSerializer(serializers.Serializer[Any]):
    minutes = serializers.IntegerField(min_value=0, allow_null=True, default=None)
    losses = LossLimitSerializer(many=True, default=list)

    def validate_losses(self, losses: list[dict[str, Any]]) -> dict[str, Any]:
        amounts = {loss["currency"]: loss["amount"] for loss in losses}
        if len(amounts) < len(losses):
            raise serializers.ValidationError(_("Give one limit for each currency."), "repeated")
        return amounts


class MonthLossSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField()
    amount = MinorUnitsField(help_text="The limit.")
    lost = MinorUnitsField()
    passed = serializers.BooleanField()


class LimitedMonthSerializer(serializers.Serializer[Any]):
    first_day = serializers.DateField()
    minutes = serializers.IntegerField(allow_null=True, help_text="The limit.")
    minutes_played = serializers.IntegerField(help_text="Tables played at the same time count once.")
    minutes_passed = serializers.BooleanField()
    losses = MonthLossSerializer(many=True)
    warnings = RemarkSerializer(many=True)
