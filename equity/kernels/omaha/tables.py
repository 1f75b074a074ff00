"""What each two cards of a hand make with the best three of each board, worked out once in each process.

A *pattern* is a multiset of ranks. Those of no to five ranks are numbered in turn, each size from its place in
`STARTS`. The patterns of two cards and of whole boards are also numbered from 0, as rows and columns of `plain`.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.kernels.patterns import STARTS
from equity.kernels.tables import RANK_KEYS, patterns
from equity.kernels.values import RANK_SETS, SET_SIZES, Integers, flush_values, plain_values

Cards = NDArray[np.uint8]
Row = NDArray[np.uint16]

BOARDS_START = STARTS[5]


class Tables(NamedTuple):
    twos: NDArray[np.uint8]
    """By two cards: their row in `plain` and in `flushes`."""
    plain: Row
    """By two cards and a board's pattern: their value without a flush."""
    flushes: Row
    """By two cards of a suit and the board's ranks in it, as a place in `suited`: the value of their flush."""
    suited: Row
    """The empty set, which makes no flush, then every set of three to five ranks."""
    suited_places: Row
    """By a set of ranks: its place in `suited`, or 0."""
    completions: Row
    """By a place in `suited`, and a pattern that completes the set to five cards: the board's pattern."""
    grown: Row
    """By a pattern of up to four ranks, and a rank: the pattern with that rank added."""
    parts: Row
    """By pattern: its highest rank, the copies of that rank, and the pattern of the rest."""


@cache
def omaha_tables() -> Tables:
    ranks = np.arange(52) // 4
    suited = RANK_SETS[np.isin(SET_SIZES, (0, 3, 4, 5))]
    suited_places = np.zeros(len(RANK_SETS), np.uint16)
    suited_places[suited] = np.arange(len(suited))
    grown = np.concatenate(
        [_find(_keys(size)[:, None] + RANK_KEYS, size + 1) + STARTS[size + 1] for size in range(5)]
    )
    return Tables(
        twos=_find(RANK_KEYS[ranks, None] + RANK_KEYS[ranks], 2).astype(np.uint8),
        plain=_plain(),
        flushes=_flushes(suited),
        suited=suited.astype(np.uint16),
        suited_places=suited_places,
        completions=_completions(suited),
        grown=grown.astype(np.uint16),
        parts=_parts(grown),
    )


@cache
def _keys(size: int) -> Integers:
    keys: Integers = RANK_KEYS[patterns(size)].sum(axis=1)
    return keys


def _find(keys: Integers, size: int) -> Integers:
    """The place of each key among the patterns of a size."""
    order = np.argsort(_keys(size))
    return order[np.searchsorted(_keys(size)[order], keys)]


def _plain() -> Row:
    boards = patterns(5)
    by_three = plain_values(boards)[_find(_keys(3)[:, None] + _keys(2), 5)]
    threes = _find(RANK_KEYS[boards][:, list(combinations(range(5), 3))].sum(axis=2), 3)
    return np.ascontiguousarray(by_three[threes].max(axis=1).T)


def _flushes(suited: Integers) -> Row:
    twos = np.bitwise_or.reduce(1 << patterns(2), axis=1)
    best = np.zeros((len(RANK_SETS), len(twos)), np.uint16)
    threes = RANK_SETS[SET_SIZES == 3]
    best[threes] = flush_values()[threes[:, None] | twos]
    for size in (4, 5):  # the best three of a set are the best three of it without one of its ranks
        sets = RANK_SETS[size == SET_SIZES]
        best[sets] = best[sets[:, None] & ~(1 << np.arange(13))].max(axis=1)
    return np.ascontiguousarray(best[suited].T)


def _completions(suited: Integers) -> Row:
    keys = (suited[:, None] >> np.arange(13) & 1) @ RANK_KEYS
    completions = np.zeros((len(suited), len(_keys(2))), np.uint16)
    for lacking in range(3):
        sets, rest = SET_SIZES[suited] == 5 - lacking, _keys(lacking)
        completions[sets, : len(rest)] = _find(keys[sets, None] + rest, 5)
    return completions


def _parts(grown: Integers) -> Row:
    parts = np.zeros((STARTS[6], 3), np.uint16)
    for rank in range(13):  # a higher rank overwrites what a lower one wrote
        rests = found = np.arange(BOARDS_START)
        for copies in range(1, 6):
            growing = found < BOARDS_START
            rests, found = rests[growing], grown[found[growing], rank]
            parts[found, 0], parts[found, 1], parts[found, 2] = rank, copies, rests
    return parts
