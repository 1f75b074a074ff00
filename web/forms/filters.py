from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from core.filters import REVERSED_RANGE, Filter, Kind, reversed_ranges

from .base import Form, Toggles
from .fields import AmountField, DayField, NumberField, WholeField, currency_choices

_STORABLE_TIMES = [
    MinValueValidator(datetime(1970, 1, 1, tzinfo=UTC)),
    MaxValueValidator(datetime(2200, 1, 1, tzinfo=UTC)),
]


class FilterForm(Form):
    filters: Sequence[Filter] = ()

    def __init__(self, *data: Any) -> None:
        super().__init__(*data)
        self.fields.update({each.name: _field(each) for each in self.filters})

    def clean(self) -> None:
        for each in reversed_ranges(self.filters, self.cleaned_data):
            self.add_error(each.name, REVERSED_RANGE)

    def criteria(self) -> dict[str, Any]:
        """What was chosen and can be understood. The form shows what is wrong with the rest."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}

    def in_words(self) -> list[str]:
        """What was chosen, for a page whose controls are folded away. An order chooses nothing."""
        chosen = (self[name] for name in self.changed_data if name != "ordering" and name not in self.errors)
        return [_in_words(field) for field in chosen if not field.is_hidden]


def _in_words(field: forms.BoundField) -> str:
    if (value := field.value()) is True:
        return str(field.label)
    labels = dict(getattr(field.field, "choices", ()))
    words = (str(labels.get(each, each)) for each in (value if isinstance(value, list) else [value]))
    return f"{field.label}: {', '.join(words)}"


def _field(declared: Filter) -> forms.Field:
    common: dict[str, Any] = {"label": declared.label, "required": False}
    common |= {} if declared.label else {"widget": forms.HiddenInput}
    bounds = [MinValueValidator(declared.least), MaxValueValidator(declared.most)]
    offered = [(value, label) for value, label in declared.choices().items() if label]
    blank = [("", declared.blank)] if declared.blank else []
    match declared.kind:
        case Kind.TEXT:
            return forms.CharField(max_length=declared.most, **common)
        case Kind.CHOICE | Kind.CODE:
            return forms.ChoiceField(choices=blank + offered, **common)
        case Kind.CHOICES:
            return forms.MultipleChoiceField(choices=offered, widget=Toggles, **common)
        case Kind.CURRENCY:
            return forms.ChoiceField(choices=blank + currency_choices(), **common)
        case Kind.COUNT:
            return WholeField(validators=bounds, **common)
        case Kind.NUMBER:
            return NumberField(validators=bounds, **common)
        case Kind.INSTANT:
            return forms.DateTimeField(validators=_STORABLE_TIMES, **common)
    return _PLAIN[declared.kind](**common)


_PLAIN: dict[Kind, type[forms.Field]] = {
    Kind.AMOUNT: AmountField,
    Kind.DAY: DayField,
    Kind.FLAG: forms.BooleanField,
    Kind.ID: forms.UUIDField,
}
