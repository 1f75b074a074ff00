"""Serializer fields for the API's conventions."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from decimal import Decimal
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.currencies import currency_code
from core.errors import Refusal
from core.ids import ChosenId
from core.language import say
from core.limits import AMOUNT, Limit
from core.money import Money
from core.remarks import Remark

_DECIMAL = re.compile(r"[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})", re.ASCII)
_MONEY_SCHEMA = {"type": "string", "format": "decimal", "example": "12.50"}


@contextmanager
def as_field_error() -> Iterator[None]:
    """Report a refusal beside the other errors of a request's fields."""
    try:
        yield
    except Refusal as refusal:
        raise serializers.ValidationError(say(refusal.remark), refusal.code) from refusal


@extend_schema_field(_MONEY_SCHEMA)
class AmountField(serializers.Field[Any, Any, str, Any]):
    """Reads a decimal string or a JSON number as a `Decimal`; shows a `Money` or a `Decimal`."""

    default_error_messages = {
        "invalid": _("Give an amount such as “12.50”, with a dot and no thousands mark."),
        "negative": _("This amount cannot be negative."),
    }

    def __init__(self, *, signed: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.signed = signed

    def to_internal_value(self, data: Any) -> Decimal:
        is_number = type(data) is int or (type(data) is float and math.isfinite(data))
        if not (is_number or (isinstance(data, str) and _DECIMAL.fullmatch(data.strip()))):
            self.fail("invalid")
        amount = Decimal(str(data))
        with as_field_error():
            AMOUNT.check(float(amount.copy_abs()))
        if amount < 0 and not self.signed:
            self.fail("negative")
        return amount

    def to_representation(self, value: Money | Decimal) -> str:
        return f"{value.amount if isinstance(value, Money) else value:f}"


class MinorUnitsField(AmountField):
    """Shows a count of minor units, in the `currency` of the nearest object that has one.

    Rows of a table rarely repeat it, so the serializer's context may hold it instead.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, read_only=True)

    def get_attribute(self, instance: Any) -> Money | None:
        minor = super().get_attribute(instance)
        if minor is None:
            return None
        own = (
            instance.get("currency") if isinstance(instance, Mapping) else getattr(instance, "currency", None)
        )
        return Money(minor, own or self.context["currency"])


class NumberField(serializers.FloatField):
    """A float that is neither infinite nor NaN."""

    def to_internal_value(self, data: Any) -> float:
        number = super().to_internal_value(data)
        if isinstance(data, bool) or not math.isfinite(number):
            self.fail("invalid")
        return number


class LimitedListField(serializers.ListField):
    """Counts the items first: DRF's `max_length` validates every one of them before it does."""

    def __init__(self, limit: Limit, **options: Any) -> None:
        super().__init__(**options, max_length=limit.maximum)
        self.limit = limit

    def to_internal_value(self, data: Any) -> list[Any]:
        with as_field_error():
            self.limit.check(len(data) if isinstance(data, list) else 0)
        return super().to_internal_value(data)


class InstantField(serializers.DateTimeField):
    """DRF's own lets an `OverflowError` out for a time at the very end of the calendar."""

    def enforce_timezone(self, value: datetime) -> datetime:
        try:
            return super().enforce_timezone(value)
        except OverflowError:
            self.fail("overflow")


class CurrencyField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        with as_field_error():
            return currency_code(super().to_internal_value(data))


class TimeZoneField(serializers.CharField):
    default_error_messages = {"unknown_time_zone": _("Name a time zone such as “America/Sao_Paulo”.")}

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if name not in available_timezones():
            self.fail("unknown_time_zone")
        return name


class ChosenIdSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(
        source="chosen_id",
        required=False,
        write_only=True,
        help_text="An id of the client's choosing for the new object.",
    )

    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        if "chosen_id" in values:
            created_at = None
            with suppress(serializers.ValidationError):
                created_at = InstantField().run_validation(data.get("created_at"))
            values["chosen_id"] = ChosenId(values["chosen_id"], created_at)
        return values


class RemarkSerializer(serializers.Serializer[Any]):
    """A stable code, and a sentence in the reader's language."""

    code = serializers.CharField()
    detail = serializers.CharField()

    def to_representation(self, instance: Remark | dict[str, Any]) -> dict[str, Any]:
        remark = instance if isinstance(instance, Remark) else Remark.from_json(instance)
        return {"code": remark.code, "detail": say(remark)}


class TextOrNullField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(read_only=True, allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None
