"""What the pages and the API offer to choose statistics and opponents by. `tracker.selectors` applies it."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from cash import queries as cash
from core.filters import Filter, Kind, period
from hands.queries import DEED_FILTERS, HAND_FILTERS, ORDERS
from imports.filing import CASH, TOURNAMENT
from notes.models import Colour
from tournaments import queries as tournaments

KINDS = {TOURNAMENT: _("Tournaments"), CASH: _("Cash game")}
_BY_NAME = {each.name: each for each in (*cash.STATEMENT_FILTERS, *tournaments.LIST_FILTERS, *HAND_FILTERS)}
_KIND = Filter("kind", Kind.CHOICE, _("Kind"), KINDS.copy, api_help="By default, both.")

ONLY_FOR = {TOURNAMENT: ("tournament_format", "buy_in_min", "buy_in_max"), CASH: ("big_blind",)}
_SCOPE = (
    *(
        _BY_NAME[name]
        for name in ("room", "currency", *ONLY_FOR[TOURNAMENT], *ONLY_FOR[CASH], "game", "table_size")
    ),
    *period("The %s day, in the user's time zone. A tournament belongs to the day on which it ended."),
    *(_BY_NAME[name] for name in ("position", "depth")),
)
OPPONENT_FILTERS = (_KIND, *_SCOPE)
HERO_FILTERS = (replace(_KIND, api_help="By default, `tournament`."), *_SCOPE)
GRID_FILTERS = tuple(each for each in HERO_FILTERS if each.name != "game")
SHARED_HAND_FILTERS = (
    *OPPONENT_FILTERS,
    *DEED_FILTERS,
    Filter("shown", Kind.FLAG, _("Only with their cards shown")),
    Filter("ordering", Kind.CHOICE, _("Order"), ORDERS.copy, blank=""),
)
LIST_FILTERS = (
    Filter("search", Kind.TEXT, _("Name"), api_help="Part of the name, whatever its case and accents."),
    _BY_NAME["room"],
    _KIND,
    Filter("colour", Kind.CHOICE, _("Colour"), lambda: dict(Colour.choices)),
    Filter(
        "ordering",
        Kind.CHOICE,
        _("Order"),
        {"-hands": _("Most hands"), "-last_played_at": _("Met most recently")}.copy,
        blank="",
    ),
)
