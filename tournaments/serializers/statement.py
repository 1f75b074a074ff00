from typing import Any

from rest_framework import serializers

from core.api.fields import CurrencyField, MinorUnitsField


class StatementQuerySerializer(serializers.Serializer[Any]):
    currency = CurrencyField(required=False, help_text="By default, the one most played.")


class TotalsSerializer(serializers.Serializer[Any]):
    tournaments = serializers.IntegerField()
    investment = MinorUnitsField()
    cash = MinorUnitsField()
    tickets = MinorUnitsField()
    returned = MinorUnitsField()
    result = MinorUnitsField()
    roi = serializers.FloatField(allow_null=True)
    itm = serializers.FloatField(allow_null=True)
    itm_unknown = serializers.IntegerField()
    abi = MinorUnitsField(allow_null=True)


class CurvePointSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    result = MinorUnitsField()
    cumulative = MinorUnitsField()


class StatementSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField(allow_null=True)
    currencies = serializers.ListField(child=serializers.CharField())
    totals = TotalsSerializer()
    curve = CurvePointSerializer(many=True)
