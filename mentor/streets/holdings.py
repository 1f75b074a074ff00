"""What two hole cards have made with a board, as a player would name it."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from equity.cards import RANKS

_ACE = len(RANKS) - 1


class Holding(IntEnum):
    NOTHING = 0
    """No better a kind of hand than the board gives everyone."""
    LOWER_PAIR = 1
    TOP_PAIR = 2
    OVERPAIR = 3
    TWO_PAIR = 4
    THREE_OF_A_KIND = 5
    STRAIGHT = 6
    FLUSH = 7
    FULL_HOUSE = 8
    FOUR_OF_A_KIND = 9
    STRAIGHT_FLUSH = 10
    SHARED = 11
    """The board alone is a straight or better, and the hole cards make no higher kind of hand."""


def holding(hole: Sequence[str], board: Sequence[str]) -> Holding:
    """A pair on the board is everyone's, so it does not turn one pair into two.

    >>> [holding(hole.split(), "Kd 7c 7h".split()).name for hole in ("Ah Qs", "9s 9d", "Ks Qd", "As 7d")]
    ['NOTHING', 'LOWER_PAIR', 'TOP_PAIR', 'THREE_OF_A_KIND']
    """
    made, shared = _kind([*hole, *board]), _kind(board)
    if shared >= Holding.STRAIGHT and made == shared:
        return Holding.SHARED
    if made > Holding.TWO_PAIR:
        return made if made > shared else Holding.NOTHING
    own, common = _ranks(hole), _ranks(board)
    pairs = {rank for rank in own if rank in common or own[0] == own[1]}
    if len(pairs) != 1:
        return Holding.TWO_PAIR if pairs else Holding.NOTHING
    (pair,) = pairs
    if pair > max(common):
        return Holding.OVERPAIR
    return Holding.TOP_PAIR if pair == max(common) else Holding.LOWER_PAIR


def has_flush_draw(hole: Sequence[str], board: Sequence[str]) -> bool:
    suits = Counter(card[1] for card in (*hole, *board))
    return len(board) < 5 and any(suits[card[1]] == 4 for card in hole)


def has_straight_draw(hole: Sequence[str], board: Sequence[str]) -> bool:
    """Gutshots included.

    >>> has_straight_draw(["5h", "4s"], ["Ad", "2c", "Kh"]), has_straight_draw(["9h", "4s"], ["Ad", "2c", "Kh"])
    (True, False)
    """
    own, common = _ranks([*hole, *board]), _ranks(board)
    outs = (rank for rank in range(len(RANKS)) if _is_straight([*own, rank]))
    return len(board) < 5 and any(not _is_straight([*common, rank]) for rank in outs)


def _kind(cards: Sequence[str]) -> Holding:
    """Anything up to two pair counts as nothing here."""
    ((suit, suited),) = Counter(card[1] for card in cards).most_common(1)
    most, second, *_ = *sorted(Counter(_ranks(cards)).values(), reverse=True), 0
    kinds = {
        Holding.STRAIGHT_FLUSH: _is_straight(_ranks([card for card in cards if card[1] == suit])),
        Holding.FOUR_OF_A_KIND: most == 4,
        Holding.FULL_HOUSE: most == 3 and second >= 2,
        Holding.FLUSH: suited >= 5,
        Holding.STRAIGHT: _is_straight(_ranks(cards)),
        Holding.THREE_OF_A_KIND: most == 3,
    }
    return next((kind for kind, is_made in kinds.items() if is_made), Holding.NOTHING)


def _ranks(cards: Sequence[str]) -> list[int]:
    return [RANKS.index(card[0]) for card in cards]


def _is_straight(ranks: Sequence[int]) -> bool:
    held = {*ranks, -1} if _ACE in ranks else {*ranks}
    return any(held.issuperset(range(low, low + 5)) for low in held)
