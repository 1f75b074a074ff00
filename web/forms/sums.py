from typing import Any

from django import forms

from settlement.sums import terms_of

from .fields import AmountField


class SumInput(forms.TextInput):
    """With a plus key of its own, since a phone's number pad has none."""

    template_name = "web/games/sum_input.html"


class SumField(AmountField):
    """An amount, or several added up: "50+50"."""

    widget = SumInput

    def to_python(self, value: Any) -> Any:
        amounts = list(map(super().to_python, terms_of(value or "")))
        return amounts[0] if len(amounts) == 1 else sum(amounts)
