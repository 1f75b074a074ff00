from decimal import Decimal
from typing import Any

from rest_framework import serializers

from core.api.fields import CurrencyField, as_field_error
from overview.arithmetic.rates import Rate

from .fields import DecimalTextField, Identified


class BackupExchangeRate(Identified):
    from_currency = CurrencyField()
    to_currency = CurrencyField()
    date = serializers.DateField()
    rate = DecimalTextField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        with as_field_error():
            Rate(attrs["from_currency"], attrs["to_currency"], attrs["date"], Decimal(attrs["rate"])).check()
        return attrs
