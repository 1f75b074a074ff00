"""Deals laid out with every run-out of their board, as `play_showdowns` takes them."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from equity.cards import Card
from equity.kernels.omaha.tables import Cards


def lay_run_outs(deals: Cards, board: Sequence[Card], dead: Sequence[Card]) -> Cards:
    """`deals` has cards by deal and seat. Each column of the result is a complete board, then one deal's cards.

    >>> deal = np.arange(8, dtype=np.uint8).reshape(1, 2, 4)
    >>> lay_run_outs(deal, board=(8, 9, 10, 11), dead=range(12, 50)).T.tolist()
    [[8, 9, 10, 11, 50, 0, 1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 51, 0, 1, 2, 3, 4, 5, 6, 7]]
    """
    held = deals.reshape(len(deals), -1)
    decks = cards_left(held, [*board, *dead])
    run_outs = _places(decks.shape[1], 5 - len(board))
    cards = np.empty((5 + held.shape[1], len(deals), run_outs.shape[1]), np.uint8)
    cards[: len(board)] = np.reshape(board, (-1, 1, 1))
    for row, places in enumerate(run_outs, len(board)):
        cards[row] = decks.take(places, axis=1)
    cards[5:] = held.T[:, :, None]
    return cards.reshape(len(cards), -1)


def cards_left(held: Cards, known: Sequence[Card]) -> Cards:
    """For each row of `held`: the cards that are neither in it nor known, from low to high."""
    left = np.ones((len(held), 52), bool)
    left[:, list(known)] = False
    left[np.arange(len(held))[:, None], held] = False
    return np.broadcast_to(np.arange(52, dtype=np.uint8), left.shape)[left].reshape(len(held), -1)


@cache
def _places(left: int, to_come: int) -> Cards:
    """Each column is one way to choose the cards to come, as places among those left."""
    return np.array(list(combinations(range(left), to_come)), np.uint8).T
