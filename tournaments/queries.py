"""What the pages and the API offer to choose tournaments by. `tournaments.filters` applies it."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from core.filters import Filter, Kind, period
from histories.networks import Room
from notes.queries import TAG_FILTER

from .filters import SINGLE_TABLE, UNCONFIRMED, WITHOUT_SPINS
from .models.orders import SORT_COLUMNS
from .reconciling.notes import AUDIT_DISAGREES, FILES_DISAGREE, MAY_REPEAT
from .statement.labels import format_label
from .terms import Confirmer, Format, Status

LARGEST_FIELD = 10**8
STATUSES = {
    Status.FINAL.value: _("Counted"),
    Status.PENDING.value: _("Awaiting a result"),
    Status.EXCLUDED.value: _("Left out"),
}
_OUTCOMES = {
    "profit": _("Profit"),
    "loss": _("Loss"),
    "even": _("Even"),
    "itm": _("In the money"),
    "no_cash": _("Out of the money"),
    "undetermined": _("Undetermined"),
}
_CONFIRMERS = {
    Confirmer.HAND.value: _("By me"),
    Confirmer.AUDIT.value: _("By an audited file"),
    UNCONFIRMED: _("Not confirmed"),
}
_NOTES = {
    FILES_DISAGREE.code: _("The files give another result"),
    AUDIT_DISAGREES.code: _("An audited file gives another result"),
    MAY_REPEAT: _("May repeat another day's money"),
}
_ORDERS: dict[str, Any] = {
    "-ended_at": _("Newest first"),
    "ended_at": _("Oldest first"),
    "-result": _("Best result"),
    "result": _("Worst result"),
    "-buy_in": _("Highest buy-in"),
    "buy_in": _("Lowest buy-in"),
    "-investment": _("Most invested"),
    "place": _("Best place"),
    "-field": _("Largest field"),
    "-hands": _("Most hands"),
    "name": _("Name"),
    "room": _("Room"),
    "format": _("Format"),
}
_ORDERS |= {sign + key: _ORDERS.get(sign + key, "") for key in SORT_COLUMNS for sign in ("", "-")}


def _formats(without_spins: Any = "") -> dict[str, Any]:
    named = {each.value: format_label(each) for each in Format}
    return named | {WITHOUT_SPINS: without_spins, SINGLE_TABLE: _("Single table only")}


_CURRENCY = Filter("currency", Kind.CURRENCY, _("Currency"))
_FORMAT = Filter(
    "tournament_format",
    Kind.CHOICE,
    _("Format"),
    lambda: _formats(_("Sit & Go without Spins")),
    blank=_("All formats"),
    api_help="`sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's "
    "Sit & Go; `single_table` takes in neither.",
)
_ROOM = Filter(
    "room", Kind.CHOICE, _("Room"), lambda: {each.value: each.label for each in Room}, _("All rooms")
)
_TABLE_AND_DAYS = (
    Filter("table_size", Kind.COUNT, _("Seats at the table"), least=2, most=10),
    *period("The %s day, in the user's time zone. A tournament belongs to the day on which it ended."),
)

STATEMENT_FILTERS = (
    replace(_CURRENCY, api_help="By default, the one most played."),
    _ROOM,
    replace(
        _FORMAT,
        choices=_formats,
        api_help="`sit_and_go` takes in Battle Royale but not Spins; `single_table` takes in neither.",
    ),
    *_TABLE_AND_DAYS,
)
SCOPE_FILTERS = (
    _CURRENCY,
    _ROOM,
    _FORMAT,
    *_TABLE_AND_DAYS,
    Filter("buy_in_min", Kind.AMOUNT, _("Lowest buy-in")),
    Filter("buy_in_max", Kind.AMOUNT, _("Highest buy-in"), follows="buy_in_min"),
)
"""Which tournaments a study figure or a search for hands is taken over."""
LIST_FILTERS = (
    *SCOPE_FILTERS,
    Filter("search", Kind.TEXT, _("Name or number"), api_help="Part of the name, the number or the label."),
    TAG_FILTER,
    Filter("status", Kind.CHOICE, _("Status"), STATUSES.copy),
    Filter("outcome", Kind.CHOICE, _("Outcome"), _OUTCOMES.copy, api_help="Among final tournaments."),
    Filter("confirmed_by", Kind.CHOICE, _("Confirmation"), _CONFIRMERS.copy),
    Filter(
        "note",
        Kind.CODE,
        _("To check"),
        _NOTES.copy,
        most=40,
        api_help="The code of one of its notes, such as `files_disagree`.",
    ),
    Filter("field", Kind.COUNT, _("Players"), least=1, most=LARGEST_FIELD),
    Filter("buy_in", Kind.AMOUNT, api_help="The initial entry, in the tournament's own currency."),
    Filter("updated_since", Kind.INSTANT, api_help="Only what changed at or after this time."),
    Filter("show_hidden", Kind.FLAG, api_help="Add the freerolls that have no hands."),
    Filter(
        "ordering",
        Kind.CHOICE,
        _("Order"),
        _ORDERS.copy,
        blank="",
        api_help="A minus sign descends. The default is `-ended_at`.",
    ),
)
