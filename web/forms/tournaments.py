"""Choosing, importing, correcting and confirming tournaments."""

import hashlib
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from core.limits import TABLE_BYTES
from histories.networks import Room
from tournaments.models import Correction, Tournament
from tournaments.queries import LARGEST_FIELD, LIST_FILTERS, STATEMENT_FILTERS
from tournaments.statement.labels import format_label
from tournaments.terms import Format, Scope

from .base import Form
from .fields import AmountField, CurrencyField, WholeField
from .filters import FilterForm

ROOMS = [(room.value, room.label) for room in Room]
AS_THE_FILES_SAY = ("", _("As the files say"))


def formats() -> list[tuple[str, Any]]:
    return [(each.value, format_label(each)) for each in Format]


def choice(label: Any, *choices: tuple[str, Any], help_text: Any = "") -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False, help_text=help_text)


class OptionalCurrencyField(CurrencyField):
    def __init__(self, blank: Any, **options: Any) -> None:
        super().__init__(label=_("Currency"), required=False, **options)
        listed: Any = self.choices
        self.choices = lambda: [("", blank), *listed]


class CountField(WholeField):
    def validate(self, value: int | None) -> None:
        if value is not None and not 1 <= value <= LARGEST_FIELD:
            raise forms.ValidationError(_("Give a whole number, from 1."), "invalid")


class StatementFilterForm(FilterForm):
    filters = STATEMENT_FILTERS


class ListFilterForm(FilterForm):
    filters = LIST_FILTERS

    def __init__(self, *data: Any) -> None:
        super().__init__(*data)
        self.fields["search"].widget = forms.SearchInput(self.fields["search"].widget.attrs)

    @property
    def is_refined(self) -> bool:
        """Whether any of the filters that are folded away is in use."""
        return bool(self.errors or self.criteria().keys() - {"search", "tag", "ordering", "show_hidden"})


class UploadForm(Form):
    room = choice(
        _("PokerStars site"),
        ("", _("Work it out")),
        *((room.value, room.label) for room in Room if len(room.network.rooms) > 1),
        help_text=_("Most files do not say. Left alone, events in euros go to PokerStars.es."),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone of GGPoker, 888poker and iPoker files"),
        required=False,
        choices=lambda: [("", _("Work it out")), *((name, name) for name in sorted(available_timezones()))],
        help_text=_("Left alone, it comes from the files' names, or else from your account."),
    )


class ScreenNameForm(Form):
    name = forms.CharField(label=_("Screen name"), max_length=60)


class ManyCorrectionsForm(Form):
    format = forms.ChoiceField(
        label=_("Format"), required=False, choices=lambda: [("", _("Leave as it is")), *formats()]
    )
    room = choice(_("Room"), ("", _("Leave as it is")), *ROOMS[:2])

    def clean(self) -> dict[str, Any]:
        changes = {name: value for name, value in self.cleaned_data.items() if value}
        if not changes:
            raise forms.ValidationError(_("Choose a format or a room."), "required")
        return changes


class CorrectionForm(Form):
    format = forms.ChoiceField(
        label=_("Format"), required=False, choices=lambda: [AS_THE_FILES_SAY, *formats()]
    )
    room = choice(_("Room"), AS_THE_FILES_SAY, *ROOMS[:2])
    flight_number = choice(_("Continues the flight"))

    def __init__(
        self, *args: Any, tournament: Tournament, flights: list[tuple[str, str]], **options: Any
    ) -> None:
        super().__init__(*args, **options)
        if tournament.room not in dict(ROOMS[:2]):
            del self.fields["room"]
        if flights:
            unlinked = (Correction.NO_FLIGHT, _("None: it carries its own buy-in"))
            self.fields["flight_number"] = choice(
                _("Continues the flight"), AS_THE_FILES_SAY, unlinked, *flights
            )
        else:
            del self.fields["flight_number"]


class ConfirmationForm(Form):
    currency = OptionalCurrencyField(_("Choose one"))
    investment = AmountField(label=_("Invested"), help_text=_("Every entry, rebuy and add-on."))
    cash = AmountField(label=_("Cash won"), help_text=_("Prize plus bounties."))
    bounties = AmountField(label=_("Of that, bounties"), required=False)
    tickets = AmountField(label=_("Tickets won"), required=False, help_text=_("At their face value."))
    buy_in = AmountField(label=_("Buy-in"), required=False, help_text=_("One entry, with its fee."))
    place = CountField(label=_("Place"), required=False)
    itm = forms.TypedChoiceField(
        label=_("In the money"),
        required=False,
        choices=[("", _("Work it out")), ("True", _("Yes")), ("False", _("No"))],
        coerce=lambda text: text == "True",
        empty_value=None,
    )


class AuditForm(Form):
    file = forms.FileField(
        label=_("File of results"),
        help_text=_("A SharkScope export, or a table with tournament number, investment and return."),
    )
    scope = forms.ChoiceField(
        label=_("What about tournaments that are not in the file?"),
        initial=Scope.SPAN.value,
        widget=forms.RadioSelect,
        choices=[
            (Scope.SPAN.value, _("Leave out of the totals those of the same rooms and dates")),
            (Scope.ROOMS.value, _("Leave out of the totals all those of the same rooms")),
            (Scope.ROWS.value, _("Keep counting them")),
        ],
        help_text=_("Nothing is deleted, and the preview shows which tournaments change."),
    )
    room = choice(_("Room"), ("", _("As the file says")), *ROOMS)
    currency = OptionalCurrencyField(_("As the file says"))
    date_order = choice(
        _("Dates"), ("", _("Work it out")), ("day_first", _("Day first")), ("month_first", _("Month first"))
    )
    decimal_mark = choice(_("Decimals"), ("", _("Work it out")), (",", "1.234,56"), (".", "1,234.56"))

    def digest(self) -> str:
        """Of the file and the choices."""
        file, choices = (
            self.cleaned_data["file"],
            [self.cleaned_data[name] for name in self.fields if name != "file"],
        )
        digest = hashlib.sha256(repr(choices).encode() + file.read(TABLE_BYTES.maximum))
        file.seek(0)
        return digest.hexdigest()
