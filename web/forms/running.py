"""Starting a session, buying again, and finishing it."""

from copy import deepcopy
from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from bankroll.facts import DEFAULTS, ONLY_IN
from bankroll.models import RunningSession
from bankroll.rooms import room_label
from bankroll.terms import SessionKind

from . import AmountField, Form, MomentField
from .sessions import SessionForm

PROBABLY_FORGOTTEN = timedelta(hours=16)


def _session_fields(kind: str, *names: str) -> dict[str, forms.Field]:
    """Those of a session's form that belong in this kind."""
    foreign = ONLY_IN[SessionKind.TOURNAMENT if kind == SessionKind.CASH else SessionKind.CASH]
    return {name: deepcopy(SessionForm.base_fields[name]) for name in names if name not in foreign}


class StartForm(Form):
    """`facts` are a running session's, or those remembered from the last session."""

    started_at = MomentField(
        label=_("Start"), required=False, help_text=_("Leave it empty if it starts now.")
    )

    def __init__(self, *data: Any, kind: str, facts: dict[str, Any]) -> None:
        super().__init__(*data)
        self.kind = kind
        self.fields |= _session_fields(kind, "room", "currency", "buy_in", "fee", "game", "stakes")
        self.initial = {name: value for name, value in facts.items() if value != DEFAULTS.get(name)}
        self.initial["room"] = room_label(facts.get("room", ""))
        if "started_at" in facts:
            self.fields["started_at"].required, self.fields["started_at"].help_text = True, ""

    def facts(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        start, stored = typed.pop("started_at"), self.initial.get("started_at")
        facts = {name: DEFAULTS[name] if value is None else value for name, value in typed.items()}
        # The field shows no seconds, so sending it back unchanged would move the clock.
        is_moved = start and not (stored and stored.timestamp() // 60 == start.timestamp() // 60)
        return facts | {"kind": self.kind} | ({"started_at": start} if is_moved else {})


class RebuyForm(Form):
    rebuy_id = forms.UUIDField(widget=forms.HiddenInput)
    amount = AmountField(label=_("Amount"))


class FinishForm(Form):
    """It has no field for what was paid, so a rebuy that was made while it was open still counts."""

    ended_at = MomentField(
        label=_("End"), required=False, help_text=_("Leave it empty if it has just ended.")
    )

    def __init__(self, *data: Any, running: RunningSession) -> None:
        super().__init__(*data, currency=running.currency, initial={"notes": running.notes})
        self.folded_names = ["add_ons", "bounties", "other_costs", "place", "field", "ticket_won", "notes"]
        self.fields |= _session_fields(running.kind, "cash_out", "prize", *self.folded_names)
        self.is_forgotten = timezone.now() - running.started_at > PROBABLY_FORGOTTEN
        if self.is_forgotten:
            self.fields["ended_at"].required, self.fields["ended_at"].help_text = True, ""

    def returned(self) -> forms.BoundField:
        return self["cash_out" if "cash_out" in self.fields else "prize"]

    def folded(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded_names if name in self.fields]

    def is_unfolded(self) -> bool:
        return any(field.value() or field.errors for field in self.folded())

    def outcome(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value is not None}
