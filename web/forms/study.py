from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from tournaments.models import Tournament
from tournaments.review.positions import Position
from tournaments.review.selectors.analysis import chosen_tournaments
from tournaments.review.selectors.search import HandSearch
from tournaments.terms import choices
from web.templatetags.study import SITUATIONS, ZONES

from . import Form, NumberField
from .base import Toggles
from .tournaments import StatementFilterForm


class ScopeForm(StatementFilterForm):
    """Which tournaments a figure is taken over."""

    def tournaments(self, owner: User) -> QuerySet[Tournament] | None:
        """None for all of them."""
        return chosen_tournaments(owner, **self.criteria())


def any_of(label: Any, options: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, required=False, choices=list(options), widget=Toggles)


class HandSearchForm(Form):
    cards = forms.CharField(
        label=_("Your cards"),
        required=False,
        max_length=2000,
        widget=forms.TextInput(
            {"placeholder": "AhKh, QQ+, AJs+", "autocapitalize": "off", "spellcheck": "false"}
        ),
    )
    position = any_of(_("Position"), choices(Position))
    zone = any_of(_("Zone"), ZONES.items())
    situation = any_of(_("Situation"), SITUATIONS.items())
    min_stack_bb = NumberField(label=_("Stack from (bb)"), required=False)
    max_stack_bb = NumberField(label=_("Stack up to (bb)"), required=False)
    min_effective_bb = NumberField(label=_("Effective from (bb)"), required=False)
    max_effective_bb = NumberField(label=_("Effective up to (bb)"), required=False)
    tournament = forms.UUIDField(required=False, widget=forms.HiddenInput)

    @property
    def is_refined(self) -> bool:
        """Whether any of the filters that are folded away is in use."""
        return bool(set(self.changed_data) - {"cards", "position", "tournament"})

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
