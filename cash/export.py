"""Cash hands as CSV, for a spreadsheet in the reader's language."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from core.money import Money
from core.tables import write_csv
from core.tables.writing import Value
from hands.models import Hand
from hands.queries import GAMES
from histories.networks import Room

_COLUMNS = (
    "played_at",
    "room",
    "number",
    "game",
    "currency",
    "small_blind",
    "big_blind",
    "position",
    "cards",
    "net",
)


def hands_csv(owner: User, hands: QuerySet[Hand]) -> bytes:
    """`hands` come from `selectors.cash_hands`."""
    zone = owner.zone

    def line(hand: Any) -> list[Value]:
        return [
            *(datetime.fromtimestamp(hand.played_at, zone), Room(hand.room).label, f"#{hand.number}"),
            *(str(GAMES[hand.game]), hand.currency),
            *(Money(blind, hand.currency) for blind in (hand.small_blind, hand.big_blind)),
            *(hand.position, hand.cards, Money(hand.net, hand.currency), round(hand.net / hand.big_blind, 2)),
        ]

    headings = [
        *(_("Date"), _("Room"), _("Hand number"), _("Game"), _("Currency"), _("Small blind"), _("Big blind")),
        *(_("Position"), _("Cards"), _("Result"), _("Result (bb)")),
    ]
    rows: Any = hands.values_list(*_COLUMNS, named=True)
    return write_csv(headings, map(line, rows.iterator()), language=get_language())
