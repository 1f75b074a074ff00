"""What the pages and the API offer to choose cash hands by. `cash.selectors` applies it."""

from django.utils.translation import gettext_lazy as _

from core.filters import Filter, Kind, period
from hands.queries import GAMES, HAND_FILTERS, ORDERS
from histories.networks import Room

_ORDERS = ORDERS | {
    "-net": _("Most won"),
    "net": _("Most lost"),
    "-net_bb": _("Most big blinds won"),
    "net_bb": _("Most big blinds lost"),
}
_SEARCHED = ("cards", "position", "situation", "depth", "did", "did_not", "could", "tag")

STATEMENT_FILTERS = (
    Filter(
        "currency",
        Kind.CURRENCY,
        _("Currency"),
        api_help="For the statement, by default the one most played.",
    ),
    Filter("room", Kind.CHOICE, _("Room"), lambda: {each.value: each.label for each in Room}, _("All rooms")),
    Filter("game", Kind.CHOICE, _("Game"), GAMES.copy),
    Filter("big_blind", Kind.AMOUNT, _("Big blind"), api_help="The stakes."),
    Filter("table_size", Kind.COUNT, _("Seats at the table"), least=2, most=10),
    *period("The %s day, in the user's time zone."),
)
SPAN_FILTERS = (
    *STATEMENT_FILTERS,
    Filter("since", Kind.INSTANT, api_help="A sitting's `started_at`."),
    Filter("until", Kind.INSTANT, follows="since", api_help="A sitting's `ended_at`."),
)
LIST_FILTERS = (
    *SPAN_FILTERS,
    *(each for each in HAND_FILTERS if each.name in _SEARCHED),
    Filter("number", Kind.TEXT, _("Hand number"), most=24),
    Filter("ordering", Kind.CHOICE, _("Order"), _ORDERS.copy, blank=""),
)
