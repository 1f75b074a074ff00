"""A list of numbers, typed one to a row."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from core.language import say
from core.limits import Limit

from .fields import NumberField


class NumberRows(forms.Widget):
    template_name = "web/forms/number_rows.html"
    use_fieldset = True

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.getlist(name)

    def format_value(self, value: Any) -> Any:
        return [*value, "", ""][: max(len(value), 2)]


class NumbersField(NumberField):
    """Cleans to floats. Blank rows count for nothing at the end, and are a mistake anywhere else."""

    widget = NumberRows

    def __init__(self, *, most: Limit, add: StrOrPromise, style: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.most = most
        self.widget.attrs |= {"add": add, "label": self.label, "style": style}

    def prepare_value(self, value: Any) -> list[str]:
        return [NumberField.prepare_value(self, each) for each in value or ()]

    def to_python(self, value: Any) -> list[float]:
        texts = list(value)
        while texts and not texts[-1].strip():
            texts.pop()
        if len(texts) > self.most.maximum:
            raise forms.ValidationError(say(self.most.refusal().remark), "too_large")
        numbers = [NumberField.to_python(self, text) for text in texts]
        if None in numbers:
            raise forms.ValidationError(_("Fill in the empty row, or remove it."), "unfinished")
        return [float(number) for number in numbers]
