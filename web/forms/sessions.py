"""Logging a session, and choosing which ones to look at."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from bankroll import selectors
from bankroll.facts import DEFAULTS, ONLY_IN
from bankroll.limits import MINUTES, NAME_LENGTH, NOTES_LENGTH
from bankroll.queries import ENTRY_FILTERS, SESSION_FILTERS
from bankroll.rooms import room_label
from bankroll.services.sessions import FROM_THE_NIGHT
from bankroll.terms import SessionKind, Source
from core.filters import Filter
from core.folding import name_key
from web.templatetags.books import currency_label

from . import AmountField, CurrencyField, Form, MomentField, WholeField
from .fields import HoursField, usual_currency
from .filters import FilterForm

_FOLDED = (
    *("reentry_cost", "reentries_total", "add_ons", "bounties", "other_costs", "other_income"),
    *("place", "field", "tournament_number", "ticket_won", "notes"),
)


def usual_place(user: User) -> dict[str, Any]:
    """The room and currency to start a form with."""
    last = selectors.last_values(user)
    return {"room": last.get("room", ""), "currency": last.get("currency") or usual_currency()}


def name_field(**options: Any) -> forms.CharField:
    return forms.CharField(max_length=NAME_LENGTH.maximum, **options)


def room_field(**options: Any) -> forms.CharField:
    """Suggests the names in `web/bankroll/rooms.html`."""
    return name_field(widget=forms.TextInput({"list": "rooms", "autocomplete": "off"}), **options)


def notes_field() -> forms.CharField:
    widget = forms.Textarea({"rows": 2})
    return forms.CharField(label=_("Notes"), required=False, max_length=NOTES_LENGTH.maximum, widget=widget)


class SessionForm(Form):
    """Holds the fields of one kind. `facts` are a session's, or those remembered from the last."""

    room = room_field(label=_("Room or club"))
    currency = CurrencyField(label=_("Currency"))
    buy_in = AmountField(label=_("Buy-in"))
    fee = AmountField(label=_("Fee"), required=False, placeholder="0")
    cash_out = AmountField(label=_("Cash-out"))
    prize = AmountField(label=_("Prize"), required=False, placeholder="0")
    reentries = WholeField(label=_("Re-entries"), required=False, placeholder="0")
    hours = HoursField(label=_("Hours"), required=False)
    minutes = WholeField(label=_("Minutes"), required=False)
    game = name_field(label=_("Game"), required=False, widget=forms.TextInput({"placeholder": "NLH"}))
    stakes = name_field(label=_("Stakes"), required=False)
    started_at = MomentField(
        label=_("Start"), required=False, help_text=_("Leave it empty if it has just ended.")
    )

    reentry_cost = AmountField(
        label=_("Each re-entry"), required=False, help_text=_("If it is not buy-in plus fee.")
    )
    reentries_total = AmountField(label=_("Or all re-entries"), required=False)
    add_ons = AmountField(label=_("Add-ons"), required=False, help_text=_("What they cost in all."))
    bounties = AmountField(label=_("Bounties"), required=False, help_text=_("Won apart from the prize."))
    other_costs = AmountField(
        label=_("Other costs"), required=False, help_text=_("Tips, travel and the like.")
    )
    other_income = AmountField(
        label=_("Other income"), required=False, signed=True, help_text=_("Staking, say. It may be negative.")
    )
    place = WholeField(label=_("Finishing place"), required=False)
    field = WholeField(label=_("Entrants"), required=False)
    tournament_number = name_field(
        label=_("Tournament number"), required=False, help_text=_("If you import it too, it counts once.")
    )
    ticket_won = forms.BooleanField(
        label=_("I won a ticket"),
        required=False,
        help_text=_("It counts as ITM, and as money only if you put its value in the prize."),
    )
    notes = notes_field()

    def __init__(self, *data: Any, kind: str, facts: dict[str, Any], follows_night: bool = False) -> None:
        shown = {name: value for name, value in facts.items() if value != DEFAULTS[name]}
        hours, minutes = divmod(facts.get("minutes") or 0, 60)
        shown |= {
            "hours": hours or None,
            "minutes": minutes or None,
            "room": room_label(shown.get("room", "")),
        }
        super().__init__(*data)
        self.initial = shown
        self.kind = kind
        is_cash = kind == SessionKind.CASH
        for name in ONLY_IN[SessionKind.TOURNAMENT if is_cash else SessionKind.CASH]:
            del self.fields[name]
        if is_cash:
            self.fields["buy_in"].help_text = _("Rebuys included.")
        if "started_at" in facts:
            self.fields["started_at"].required, self.fields["started_at"].help_text = True, ""
        elif "buy_in" in facts:
            self.fields["cash_out" if is_cash else "prize"].widget.attrs["autofocus"] = True
        for name in self.fields.keys() & FROM_THE_NIGHT if follows_night else ():
            self.fields[name].widget.attrs["readonly"] = True

    def clean(self) -> None:
        """What was filled in from the last session gives way to what was typed."""
        typed = self.cleaned_data
        hours_say_all = (typed.get("hours") or 0) % 1 or ":" in self.data.get("hours", "")
        if hours_say_all and typed.get("minutes"):
            if typed["minutes"] != self.initial["minutes"]:
                self.add_error("minutes", _("Give whole hours, or leave the minutes empty."))
            typed["minutes"] = None
        became_free = typed.get("buy_in") == 0 and self.initial.get("buy_in")
        if became_free and "fee" in typed and typed["fee"] == self.initial.get("fee"):
            typed["fee"] = None

    def folded(self) -> list[forms.BoundField]:
        return [self[name] for name in _FOLDED if name in self.fields]

    def is_unfolded(self) -> bool:
        return any(field.value() or field.errors for field in self.folded())

    def facts(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        minutes = round((typed.pop("hours") or 0) * 60) + (typed["minutes"] or 0)
        facts = {name: DEFAULTS[name] if value is None else value for name, value in typed.items()}
        return facts | {"kind": self.kind, "minutes": minutes or None, "started_at": self._start(minutes)}

    def _start(self, minutes: int) -> datetime:
        typed: datetime | None = self.cleaned_data["started_at"]
        stored: datetime | None = self.initial.get("started_at")
        if typed is None:
            # Starting it now would end it in the future, on top of a balance stated in the meantime.
            return timezone.now() - timedelta(minutes=min(minutes, MINUTES.maximum))
        # The field shows no seconds, and losing them could move the session across a stated balance.
        return stored if stored and stored.timestamp() // 60 == typed.timestamp() // 60 else typed


class EntryFilterForm(FilterForm):
    """It offers only the rooms and currencies that the player has."""

    filters: Sequence[Filter] = ENTRY_FILTERS

    def __init__(self, request: HttpRequest, user: User) -> None:
        super().__init__(request.GET)
        places = selectors.places(user)
        rooms, codes = {room for room, _code in places}, {code for _room, code in places}
        for name, choices in (
            ("room", [(room, room_label(room)) for room in sorted(rooms, key=name_key)]),
            ("currency", [(code, currency_label(code)) for code in sorted(codes)]),
        ):
            label = self.fields[name].label
            self.fields[name] = forms.ChoiceField(
                label=label, required=False, choices=[("", _("Any")), *choices]
            )


class SessionFilterForm(EntryFilterForm):
    filters = SESSION_FILTERS


class SimulationForm(Form):
    source = forms.ChoiceField(
        label=_("Draw on"),
        required=False,
        choices=[
            ("", _("Sessions, or everything if they are few")),
            (Source.SESSIONS.value, _("Logged sessions")),
            (Source.IMPORTS.value, _("Imported tournaments and cash")),
            (Source.ALL.value, _("Everything")),
        ],
    )
    horizon = WholeField(
        label=_("Sessions ahead"), required=False, placeholder="100", validators=[MinValueValidator(1)]
    )
    bankroll = AmountField(label=_("Bankroll"), required=False, help_text=_("For the risk of losing it all."))
    seed = WholeField(
        label=_("Seed"), required=False, placeholder="0", help_text=_("The same seed gives the same draw.")
    )
