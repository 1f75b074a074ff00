from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from hands.queries import HAND_FILTERS
from hands.selectors.search import HandSearch
from tournaments.models import Tournament
from tournaments.queries import LARGEST_FIELD, SCOPE_FILTERS
from tournaments.review.selectors.analysis import chosen_tournaments

from . import Form
from .filters import FilterForm


class ScopeForm(FilterForm):
    filters = SCOPE_FILTERS

    def tournaments(self, owner: User) -> QuerySet[Tournament] | None:
        """None for all of them."""
        return chosen_tournaments(owner, **self.criteria())


class HandSearchForm(FilterForm):
    filters = HAND_FILTERS

    def __init__(self, *data: Any) -> None:
        super().__init__(*data)
        hints = {"placeholder": "AhKh, QQ+, AJs+", "autocapitalize": "off", "spellcheck": "false"}
        self.fields["cards"].widget.attrs |= hints

    def search(self) -> HandSearch:
        return HandSearch(**self.cleaned_data)


class NoteForm(Form):
    note = forms.CharField(label=_("Your note"), required=False, widget=forms.Textarea({"rows": 4}))
    studied = forms.NullBooleanField(required=False)
    """Sent by the button that was pressed."""

    def clean_note(self) -> str:
        """Browsers send line ends of their own, which would make an untouched note look rewritten."""
        note: str = self.cleaned_data["note"]
        return note.replace("\r\n", "\n")


class PayoutsForm(Form):
    text = forms.CharField(
        label=_("Prizes"),
        required=False,
        widget=forms.Textarea({"rows": 8, "placeholder": "1  500\n2  300\n3-5  100"}),
        help_text=_("One on each line, from first place down, or the lobby's table as it pastes."),
    )


class PlayersLeftForm(Form):
    ordinal = forms.IntegerField(label=_("At hand"), min_value=1, max_value=10**6)
    players = forms.IntegerField(
        label=_("Players left"), required=False, min_value=2, max_value=LARGEST_FIELD
    )


class DrillSpotForm(Form):
    hand = forms.CharField(max_length=100)
    turn = forms.IntegerField(min_value=1, max_value=100)


class DrillAnswerForm(DrillSpotForm):
    answers = forms.IntegerField(min_value=0, max_value=10**6)
    play = forms.CharField(max_length=6)
