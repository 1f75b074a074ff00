from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from tournaments.filters import SIT_AND_GO_WITHOUT_SPINS, Criteria, matching
from tournaments.models import Tournament
from tournaments.review.positions import Position
from tournaments.review.selectors.search import HandSearch
from tournaments.terms import Format, Room, choices
from web.templatetags.study import SITUATIONS, ZONES

from . import DayField, Form, NumberField

_ANY = ("", pgettext_lazy("filter", "Any"))
_FORMATS = [
    (Format.MTT.value, "MTT"),
    (Format.SATELLITE.value, _("Satellite")),
    (Format.SIT_AND_GO.value, "Sit & Go"),
    (Format.SPIN.value, "Spin & Go"),
]


class ScopeForm(Form):
    """Which tournaments a figure is taken over."""

    room = forms.ChoiceField(
        label=_("Room"), required=False, choices=[_ANY, *((room.value, room.label) for room in Room)]
    )
    tournament_format = forms.ChoiceField(label=_("Format"), required=False, choices=[_ANY, *_FORMATS])
    first_day = DayField(label=_("From"), required=False)
    last_day = DayField(label=_("To"), required=False)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", _("The period ends before it begins."))

    def tournaments(self, owner: User) -> QuerySet[Tournament] | None:
        """None for all of them."""
        if not self.has_changed():
            return None
        return matching(owner, Criteria(**self.cleaned_data), sit_and_go=SIT_AND_GO_WITHOUT_SPINS)


class HandSearchForm(Form):
    cards = forms.CharField(
        label=_("Your cards"),
        required=False,
        max_length=2000,
        widget=forms.TextInput(
            {"placeholder": "AhKh, QQ+, AJs+", "autocapitalize": "off", "spellcheck": "false"}
        ),
    )
    position = forms.ChoiceField(label=_("Position"), required=False, choices=[_ANY, *choices(Position)])
    zone = forms.ChoiceField(label=_("Zone"), required=False, choices=[_ANY, *ZONES.items()])
    situation = forms.ChoiceField(label=_("Situation"), required=False, choices=[_ANY, *SITUATIONS.items()])
    min_stack_bb = NumberField(label=_("Stack from (bb)"), required=False)
    max_stack_bb = NumberField(label=_("Stack up to (bb)"), required=False)

    def search(self) -> HandSearch:
        given: dict[str, Any] = {name: value for name, value in self.cleaned_data.items() if value != ""}
        for name in given.keys() & {"position", "zone", "situation"}:
            given[name] = [given[name]]
        return HandSearch(**given)


class NoteForm(Form):
    note = forms.CharField(label=_("Your note"), required=False, widget=forms.Textarea({"rows": 4}))
    studied = forms.NullBooleanField(required=False)
    """Sent by the button that was pressed."""

    def clean_note(self) -> str:
        """Browsers send line ends of their own, which would make an untouched note look rewritten."""
        note: str = self.cleaned_data["note"]
        return note.replace("\r\n", "\n")
