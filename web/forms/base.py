from typing import Any, Self

from django import forms
from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest
from django.utils.translation import gettext as _

from core.tables.amounts import currency_of
from settlement.sums import terms_of

from .fields import AmountField


class Renderer(DjangoTemplates):
    form_template_name = "web/forms/form.html"
    field_template_name = "web/forms/field.html"


class Form(forms.Form):
    """`{{ form }}` draws all of it, and `{{ form.name.as_field_group }}` one field."""

    default_renderer = Renderer()

    def __init__(self, *arguments: Any, currency: str = "", **options: Any) -> None:
        """`currency` is that of the amounts, in a form that has no field for it."""
        super().__init__(*arguments, **options)
        self._currency = currency

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        """Bound to what was posted, or blank on a GET."""
        if request.method == "POST":
            return cls(request.POST, request.FILES, **options)
        return cls(**options)

    def currency_of(self, name: str) -> str:
        """Which currency that field's amount will be taken in, if that is known."""
        return self.cleaned_data.get("currency") or self._currency

    def _post_clean(self) -> None:
        """Someone who types “US$ 50” into a form that is set to reais does not mean fifty reais."""
        for name, field in self.fields.items():
            if not isinstance(field, AmountField) or name in self.errors:
                continue
            expected = self.currency_of(name)
            others = set(map(currency_of, terms_of(self[name].data or ""))) - {"", expected}
            if expected and others:
                message = _("This is written in %(written)s, but the currency here is %(expected)s.")
                both = {"written": min(others), "expected": expected}
                self.add_error(name, forms.ValidationError(message, "currency_mismatch", both))

    def problems(self) -> list[tuple[str, str]]:
        """Every error, as its code and a sentence that names its field: for a form that is redrawn in part."""
        labels = {name: f"{field.label}: " for name, field in self.fields.items() if field.label}
        return [
            (error.code or "", labels.get(name, "") + message)
            for name, errors in self.errors.as_data().items()
            for error in errors
            for message in error.messages
        ]


class Switch(forms.RadioSelect):
    """A few choices side by side."""

    template_name = "web/forms/switch.html"


class Toggles(forms.CheckboxSelectMultiple):
    """Like `Switch`, for choosing any number of them."""

    template_name = "web/forms/switch.html"
