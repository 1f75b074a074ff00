"""Every way to complete the hands, and every run-out of the board, laid out for the kernels.

*Deals* are arrays of cards by deal and seat. They are numbered, so a long calculation can go on from any one.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod

import numpy as np

from equity.cards import Card
from equity.kernels.omaha.tables import Cards
from equity.kernels.values import Integers
from equity.spots import Spot

_BINOMIALS = np.array([[comb(left, size) for left in range(52)] for size in range(6)])


def count_deals(spot: Spot) -> int:
    return prod(_ways_by_seat(spot))


def list_deals(spot: Spot, start: int, stop: int) -> Cards:
    """A deal's number has a digit for each seat, which says which of the cards left complete its hand."""
    deals = np.empty((stop - start, len(spot.seats), spot.hand_size), np.uint8)
    numbers, dealt = np.arange(start, stop), np.empty((stop - start, 0), np.uint8)
    for index, (seat, ways) in enumerate(zip(spot.seats, _ways_by_seat(spot), strict=True)):
        deals[:, index, : len(seat.cards)] = seat.cards
        if missing := spot.hand_size - len(seat.cards):
            numbers, digits = np.divmod(numbers, ways)
            cards = np.take_along_axis(_cards_left(dealt, spot.known), _subsets(digits, missing), axis=1)
            deals[:, index, len(seat.cards) :] = cards
            dealt = np.hstack([dealt, cards])
    return deals


def lay_run_outs(deals: Cards, board: Sequence[Card], dead: Sequence[Card]) -> Cards:
    """Each column of the result is a showdown: a complete board, then one deal's cards.

    >>> deal = np.arange(8, dtype=np.uint8).reshape(1, 2, 4)
    >>> lay_run_outs(deal, board=(8, 9, 10, 11), dead=range(12, 50)).T.tolist()
    [[8, 9, 10, 11, 50, 0, 1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 51, 0, 1, 2, 3, 4, 5, 6, 7]]
    """
    held = deals.reshape(len(deals), -1)
    decks = _cards_left(held, [*board, *dead])
    run_outs = _all_subsets(decks.shape[1], 5 - len(board))
    cards = np.empty((5 + held.shape[1], len(deals), len(run_outs)), np.uint8)
    cards[: len(board)] = np.reshape(board, (-1, 1, 1))
    for row, places in enumerate(run_outs.T, len(board)):
        cards[row] = decks.take(places, axis=1)
    cards[5:] = held.T[:, :, None]
    return cards.reshape(len(cards), -1)


def _ways_by_seat(spot: Spot) -> list[int]:
    """The ways to complete each hand, once those before it are dealt."""
    ways, left = [], 52 - len(spot.known)
    for seat in spot.seats:
        missing = spot.hand_size - len(seat.cards)
        ways.append(comb(left, missing))
        left -= missing
    return ways


def _cards_left(held: Cards, known: Sequence[Card]) -> Cards:
    """For each row of `held`: the cards that are neither in it nor known, from low to high."""
    left = np.ones((len(held), 52), bool)
    left[:, list(known)] = False
    left[np.arange(len(held))[:, None], held] = False
    return np.broadcast_to(np.arange(52, dtype=np.uint8), left.shape)[left].reshape(len(held), -1)


def _subsets(numbers: Integers, size: int) -> Cards:
    """The sets of places that have these numbers in the combinatorial number system.

    >>> _subsets(np.arange(4), 2).tolist()
    [[0, 1], [0, 2], [1, 2], [0, 3]]
    """
    places = np.empty((len(numbers), size), np.uint8)
    for count in range(size, 0, -1):
        places[:, count - 1] = highest = _BINOMIALS[count].searchsorted(numbers, side="right") - 1
        numbers = numbers - _BINOMIALS[count, highest]
    return places


@lru_cache(64)
def _all_subsets(left: int, size: int) -> Cards:
    return _subsets(np.arange(comb(left, size)), size)
