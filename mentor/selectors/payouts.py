from collections.abc import Sequence
from dataclasses import dataclass

from core.money import Money
from hands.lines import hand_id
from histories.hand import Hand
from mentor.grading.setting import Setting
from mentor.models import PayoutTable
from tournaments.models import Tournament
from tournaments.review.prizes import Payouts, Prizes
from tournaments.review.selectors.hands import summaries_of
from tournaments.terms import Format


@dataclass(frozen=True, slots=True)
class Count:
    hand_id: str
    ordinal: int
    players: int


@dataclass(frozen=True, slots=True)
class GivenPayouts:
    currency: str
    prizes: list[Money]
    players_left: list[Count]


def payouts_of(tournament: Tournament) -> GivenPayouts:
    """What the player gave, which may be nothing. A count for a hand that is gone waits out of sight."""
    table = _table(tournament)
    hands = (
        tournament.hands.filter(number__in=table.players_left)
        .order_by("index")
        .values_list("number", "index")
    )
    return GivenPayouts(
        tournament.currency,
        [Money(minor, tournament.currency) for minor in table.prizes_minor if tournament.currency],
        [
            Count(hand_id(tournament.pk, number), index + 1, table.players_left[number])
            for number, index in hands
        ],
    )


def setting_of(tournament: Tournament, hands: Sequence[Hand], prizes: Prizes) -> Setting:
    table, proved = (
        _table(tournament),
        prizes.payouts.prizes_minor if isinstance(prizes.payouts, Payouts) else (),
    )
    stated = [*(hand.event.buy_in for hand in hands[:1]), *(each.buy_in for each in summaries_of(tournament))]
    return Setting(
        hands=hands,
        name=tournament.name,
        currency=tournament.currency,
        buy_in=max(filter(None, stated), key=lambda buy_in: buy_in.bounty, default=None),
        entrants=tournament.field,
        place=tournament.place,
        is_satellite=tournament.format == Format.SATELLITE,
        prizes_minor=tuple(table.prizes_minor) or proved,
        # A count can be older than the summary whose place contradicts it.
        players_left={
            hand: left for hand, left in table.players_left.items() if left >= (tournament.place or 0)
        },
    )


def _table(tournament: Tournament) -> PayoutTable:
    tables = PayoutTable.objects.filter(
        owner=tournament.owner_id, network=tournament.network, number=tournament.number
    )
    return tables.first() or PayoutTable()
