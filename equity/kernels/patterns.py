"""Tables over the rank patterns of boards, for playing all boards at once."""

from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .tables import COMBO_CARDS, COMBO_MASKS, RANK_KEYS, patterns, slots, tables
from .values import CATEGORY_SHIFT, STRAIGHT_FLUSH, Integers

BOARD_PATTERNS = comb(13 + 4, 5)
STARTS = tuple(comb(12 + size, size - 1) if size else 0 for size in range(7))
"""Where the patterns of each size begin, when all sizes from 0 to 5 are listed in turn."""
MASK, PATTERN, HOLDINGS = range(3)


class PatternTables(NamedTuple):
    combos: Integers
    """By combo: its `MASK`, its `PATTERN`, and its four `HOLDINGS`, one in each suit."""
    values: NDArray[np.uint16]
    """By the pattern of a hand and that of a board: their value without a flush."""
    flushes: NDArray[np.uint16]
    runs: NDArray[np.uint16]
    """Each run of patterns that is an earlier run plus copies of a higher rank: see `_runs`."""
    suited: Integers
    """Every set of three to five ranks: its bits, how many cards it lacks, and where its `boards` begin."""
    boards: NDArray[np.uint16]
    """For each of those sets, and each pattern that completes it to five cards: the board's pattern."""
    exceptions: NDArray[np.uint16]
    """By holding: a count, then the rows of `suited` where it makes a straight flush or does not play."""


@cache
def pattern_tables() -> PatternTables:
    keys = [RANK_KEYS[patterns(size)].sum(axis=1) for size in range(6)]
    values = tables().plain[slots(keys[2][:, None] + keys[5], tables().offsets)]

    by_key = np.argsort(keys[5])
    sets = [np.array(list(combinations(range(13), size))) for size in (3, 4, 5)]
    completed = [(RANK_KEYS[ranks].sum(axis=1)[:, None] + keys[5 - ranks.shape[1]]).ravel() for ranks in sets]
    boards = by_key[np.searchsorted(keys[5], np.concatenate(completed), sorter=by_key)]
    bits = np.concatenate([(1 << ranks).sum(axis=1) for ranks in sets])
    lacking = 5 - np.bitwise_count(bits)
    widths = np.diff(STARTS)[lacking]
    suited = np.column_stack([bits, lacking, widths.cumsum() - widths])

    holdings, by_suit = np.unique(COMBO_MASKS[:, None] >> np.arange(0, 64, 16) & 0xFFFF, return_inverse=True)
    high, low = COMBO_CARDS.T // 4
    combos = np.column_stack([COMBO_MASKS, high * (high + 1) // 2 + low, by_suit.reshape(-1, 4)])
    runs, exceptions = _runs().astype(np.uint16), _exceptions(holdings, bits).astype(np.uint16)
    return PatternTables(combos, values, tables().flushes, runs, suited, boards.astype(np.uint16), exceptions)


def _runs() -> Integers:
    """Rows of: where a run starts, where the shorter patterns start, its length, the rank, the copies."""
    runs, start = [], 1
    for size in range(1, 6):
        for rank in range(13):
            for copies in range(1, size + 1):
                rest = size - copies
                length = comb(rank + rest - 1, rest) if rest else 1
                runs.append((start, STARTS[rest], length, rank, copies))
                start += length
    return np.array(runs)


def _exceptions(holdings: Integers, suited: Integers) -> Integers:
    flushes, held = tables().flushes, holdings[:, None]
    flush = flushes[held | suited]
    outplayed = (held > 0) & (flush > 0) & (flush == flushes[suited])
    special = (held & suited == 0) & (outplayed | (flush >> CATEGORY_SHIFT == STRAIGHT_FLUSH))
    counts = special.sum(axis=1)
    return np.column_stack([counts, np.argsort(~special, axis=1, kind="stable")[:, : counts.max()]])
