"""What seven cards are worth, worked out for every case at once with NumPy.

A value is `category << 12 | place in the category`, so that the better hand has the larger value.
"""

import numpy as np
from numpy.typing import NDArray

CATEGORY_SHIFT = 12
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

RANK_SETS = np.arange(1 << 13)
"""Every set of ranks, with a bit for each."""
SET_SIZES = np.bitwise_count(RANK_SETS)

HERO_SHARES = np.array([(winners & 1) / max(winners.bit_count(), 1) for winners in range(1 << 9)])
"""By the set of winners, with a bit for each seat: the first seat's share of the pot."""


def plain_values(ranks: Integers) -> NDArray[np.uint16]:
    """The value of each row of seven ranks, if there is no flush."""
    held, pairs, trips, quads = np.zeros((4, len(ranks)), np.int64)
    for bit in 1 << ranks.T:
        quads |= trips & bit
        trips |= pairs & bit
        pairs |= held & bit
        held |= bit
    best_trips, two_pairs, straight = _top(trips, 1), _top(pairs, 2), _straights(held)
    # Each: the category, whether it is made, the ranks that decide, and those that break a tie.
    cases: list[tuple[int, NDArray[np.bool_], Integers, Integers | int]] = [
        (QUADS, quads > 0, quads, _top(held ^ quads, 1)),
        (FULL_HOUSE, (trips > 0) & (pairs != best_trips), best_trips, _top(pairs ^ best_trips, 1)),
        (STRAIGHT, straight > 0, straight, 0),
        (TRIPS, trips > 0, trips, _top(held ^ trips, 2)),
        (TWO_PAIR, SET_SIZES[pairs] > 1, two_pairs, _top(held ^ two_pairs, 1)),
        (PAIR, pairs > 0, pairs, _top(held ^ pairs, 3)),
        (HIGH_CARD, held > 0, _top(held, 5), 0),
    ]
    scores = [category << 26 | first << 13 | second for category, _, first, second in cases]
    return _numbered(np.select([made for _, made, _, _ in cases], scores))


def flush_values() -> NDArray[np.uint16]:
    """The value of each set of ranks in one suit: 0 for fewer than five."""
    straight = _straights(RANK_SETS)
    scores = np.where(straight, STRAIGHT_FLUSH << 26 | straight, FLUSH << 26 | _top(RANK_SETS, 5))
    return _numbered(np.where(SET_SIZES >= 5, scores, 0))


def _top(sets: Integers, count: int) -> Integers:
    """The highest `count` ranks of each set."""
    kept = RANK_SETS
    for _ in range(13 - count):
        kept = np.where(SET_SIZES[kept] > count, kept & (kept - 1), kept)
    return kept[sets]


def _straights(sets: Integers) -> Integers:
    """A number that grows with the best straight in each set, or 0."""
    run = sets << 1 | sets >> 12  # the ace also plays low
    return _top(run & run >> 1 & run >> 2 & run >> 3 & run >> 4, 1)


def _numbered(scores: Integers) -> NDArray[np.uint16]:
    distinct, places = np.unique(scores, return_inverse=True)
    categories = distinct >> 26
    values = categories << CATEGORY_SHIFT | np.arange(len(distinct)) - np.searchsorted(categories, categories)
    return values[places].astype(np.uint16)
