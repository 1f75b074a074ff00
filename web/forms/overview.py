from decimal import Decimal
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from core.currencies import PLAY_MONEY
from core.limits import TABLE_BYTES
from core.tables.amounts import parse_amount
from overview.queries import OVERVIEW_FILTERS, YEAR_FILTERS

from .base import Form
from .fields import DayField, NumberField, currency_choices, decimal_mark
from .filters import FilterForm
from .tables import TableForm

COOKIE, COOKIE_SECONDS = "convert_to", 365 * 24 * 3600
_REAL_CURRENCIES = currency_choices(without=[PLAY_MONEY])


class ConvertingForm(FilterForm):
    """The currency of the one total is the last that was chosen in this browser."""

    def __init__(self, request: HttpRequest, **defaults: Any) -> None:
        self._request = request
        super().__init__(defaults | {"convert_to": request.COOKIES.get(COOKIE, "")} | request.GET.dict())
        field: Any = self.fields["convert_to"]
        field.choices = [("", _("Do not convert")), *_REAL_CURRENCIES]

    def remembered_by(self, response: HttpResponse) -> HttpResponse:
        if "convert_to" in self._request.GET and "convert_to" not in self.errors:
            chosen, is_secure = self.cleaned_data["convert_to"], self._request.is_secure()
            response.set_cookie(
                COOKIE, chosen, COOKIE_SECONDS, secure=is_secure, httponly=True, samesite="Lax"
            )
        return response


class OverviewForm(ConvertingForm):
    filters = OVERVIEW_FILTERS


class YearForm(ConvertingForm):
    filters = YEAR_FILTERS


class RateField(NumberField):
    """Rates often have three decimals, so `5.200` is never taken for thousands as an amount of money is."""

    def to_python(self, value: Any) -> Any:
        written = parse_amount((value or "").strip())
        if written is None or written.value(None) is not None:
            return super().to_python(value)
        as_decimals: Decimal = min(written.values.values(), key=abs)
        if written.value(decimal_mark()) != as_decimals:
            message = _("This can be read in two ways. Write it with four decimals, and no thousands mark.")
            raise forms.ValidationError(message, "ambiguous_number")
        return as_decimals


class PairForm(Form):
    from_currency = forms.ChoiceField(label=_("One unit of"), choices=_REAL_CURRENCIES)
    to_currency = forms.ChoiceField(label=_("In the currency"), choices=_REAL_CURRENCIES)


class RateForm(PairForm):
    rate = RateField(label=_("Is worth"))
    date = DayField(label=_("From the day"))


class RateTableForm(Form):
    file = forms.FileField(label=_("CSV or .xlsx file"))
    from_currency = forms.ChoiceField(
        label=_("One unit of"), required=False, choices=[("", _("As in the file")), *_REAL_CURRENCIES]
    )
    to_currency = forms.ChoiceField(
        label=_("In the currency"), required=False, choices=[("", _("As in the file")), *_REAL_CURRENCIES]
    )
    date_order = TableForm.base_fields["date_order"]
    decimal_mark = TableForm.base_fields["decimal_mark"]
    overwrite = forms.BooleanField(
        label=_("Replace the rates that I already have for those days"), required=False
    )

    def arguments(self) -> dict[str, Any]:
        options = dict(self.cleaned_data)
        file = options.pop("file")
        TABLE_BYTES.check(file.size)
        return options | {"content": file.read()}
