import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from backup.limits import BACKUP_RECORDS
from bankroll.facts import YEARS
from core.api.fields import AmountField, InstantField, as_field_error
from core.api.problems import field_errors
from core.currencies import EXPONENTS
from core.errors import Refusal
from core.limits import AMOUNT
from core.money import Money
from core.remarks import Remark
from settlement.names import valid_name

# A whole ledger's worth of the largest amounts, in a currency with three decimals.
_LARGEST_MINOR = AMOUNT.maximum * 10**6
_PLACEHOLDER = re.compile(r"%%|%\(\w+\)s")


def _until_a_fault(child: Any, items: list[Any], into: Callable[..., Any] | None = None) -> list[Any]:
    """Only a backup's first fault is told, and collecting a million more would fill the memory.

    Each item is replaced by its checked form, so that a large backup is in memory once.
    """
    for index, item in enumerate(items):
        try:
            checked = child.run_validation(item)
        except serializers.ValidationError as error:
            raise serializers.ValidationError({str(index): error.detail}) from None
        items[index] = into(**checked) if into else checked
    return items


class Values(serializers.ListField):
    def run_child_validation(self, data: Any) -> list[Any]:
        return _until_a_fault(self.child, list(data))


class _Records(serializers.ListSerializer[Any]):
    max_length: int

    def __init__(self, *, into: Callable[..., Any] | None, **options: Any) -> None:
        super().__init__(**options)
        self.into = into

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and len(data) <= self.max_length:
            return _until_a_fault(self.child, data, self.into)
        return super().to_internal_value(data)


def many(
    kind: type[serializers.Serializer[Any]],
    most: int = BACKUP_RECORDS.maximum,
    into: Callable[..., Any] | None = None,
    **options: Any,
) -> Any:
    return _Records(child=kind(), max_length=most, into=into, **options)


def minor_units(least: int = -_LARGEST_MINOR, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=_LARGEST_MINOR, **options)


class MomentField(InstantField):
    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if not YEARS[0] - 1 <= moment.year <= YEARS[-1] + 1:
            self.fail("overflow")
        return moment.astimezone(UTC)


class Identified(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    created_at = MomentField()


class StoredRemarkField(serializers.DictField):
    """A remark's template and parameters. They are put together each time it is shown, so they must fit."""

    default_error_messages = {"invalid": _("This is not a warning as Feltbook writes them.")}

    def to_internal_value(self, data: Any) -> Any:
        try:
            remark = Remark.from_json(data)
            if _is_sound(remark):
                str(remark)
                return remark.to_json()
        except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
            pass
        return self.fail("invalid")


def _is_sound(value: Any) -> bool:
    if isinstance(value, Remark):
        return (
            isinstance(value.code, str)
            and len(value.template) < 1000
            and "%" not in _PLACEHOLDER.sub("", value.template)
            and len(_PLACEHOLDER.findall(value.template)) <= len(value.params) + 2
            and all(map(_is_sound, (value.code, value.template, *value.params.values())))
        )
    if isinstance(value, Money):
        return value.currency in EXPONENTS and type(value.minor) is int and abs(value.minor) <= _LARGEST_MINOR
    return (
        not re.search("[\0\ud800-\udfff]", value) if isinstance(value, str) else abs(value) <= _LARGEST_MINOR
    )


class NameField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        with as_field_error():
            return valid_name(super().to_internal_value(data))


class DecimalTextField(AmountField):
    """For an amount that is stored inside JSON."""

    def to_internal_value(self, data: Any) -> Any:
        return f"{super().to_internal_value(data):f}"


class MomentTextField(MomentField):
    """For a time that is stored inside JSON."""

    def to_internal_value(self, value: Any) -> Any:
        return super().to_internal_value(value).isoformat()


def checked(layout: serializers.Serializer[Any], data: Any, file: str = "") -> dict[str, Any]:
    """The data as the layout reads it, or a refusal that names its first fault."""
    try:
        return dict(layout.run_validation(data))
    except serializers.ValidationError as invalid:
        error = next(field_errors(invalid.detail))
        raise Refusal(
            "invalid_backup",
            "Nothing was restored, because the backup has a fault at %(where)s: %(reason)s",
            where=" ".join(filter(None, [file, error["field"]])),
            reason=error["detail"],
        ) from None
