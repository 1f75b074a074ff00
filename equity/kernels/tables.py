"""The kernels' look-up tables, built once in each process.

A set of cards is two integers, both of them sums over its cards. Its *mask* has sixteen bits for each suit
and one of them for each rank. Its *key* stands for its ranks alone, and a perfect hash leads from the key of
any seven cards to their value.

A *pattern* is a multiset of ranks. Patterns of a size are listed in colexicographic order, in which those
that use only the lowest ranks come first.
"""

from functools import cache
from itertools import chain, combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.cards import COMBOS

from .values import Integers, flush_values, plain_values

BOARD_PATTERNS = comb(13 + 4, 5)
SLOT_BITS, BUCKET_BITS = 16, 14
SLOT_MASK, BUCKET_MASK = (1 << SLOT_BITS) - 1, (1 << BUCKET_BITS) - 1

# Any multiplier serves whose powers give all seven-rank patterns different keys; `_perfect_hash` checks.
RANK_KEYS = np.array([pow(0x2545F493, rank + 1, 1 << SLOT_BITS + BUCKET_BITS) for rank in range(13)])
CARD_KEYS = np.repeat(RANK_KEYS, 4)
CARD_MASKS = np.array([1 << 16 * suit + rank for rank in range(13) for suit in range(4)])
COMBO_CARDS = np.array(COMBOS)
COMBO_KEYS = CARD_KEYS[COMBO_CARDS].sum(axis=1)
COMBO_MASKS = CARD_MASKS[COMBO_CARDS].sum(axis=1)


class Tables(NamedTuple):
    offsets: NDArray[np.uint16]
    """By a key's bucket: how far its slot is moved."""
    plain: NDArray[np.uint16]
    """By slot: the value of seven ranks."""
    flushes: NDArray[np.uint16]
    """By the ranks held in one suit: the value of the flush, or 0."""


class PatternTables(NamedTuple):
    values: NDArray[np.uint16]
    """By the pattern of a hand and that of a board: their value without a flush."""
    suited: NDArray[np.uint16]
    """Every set of three ranks, then of four, then of five."""
    boards: NDArray[np.uint16]
    """For each of those in turn, and each pattern that completes it to five cards: the board's pattern."""


@cache
def tables() -> Tables:
    sevens = _patterns(7)
    sevens = sevens[(sevens[:, :3] != sevens[:, 4:]).all(axis=1)]  # no five of a kind
    keys = RANK_KEYS[sevens].sum(axis=1)
    offsets = _perfect_hash(keys)
    plain = np.zeros(1 << SLOT_BITS, np.uint16)
    plain[_slots(keys, offsets)] = plain_values(sevens)
    return Tables(offsets, plain, flush_values())


@cache
def pattern_tables() -> PatternTables:
    keys = [RANK_KEYS[_patterns(size)].sum(axis=1) for size in range(6)]
    values = tables().plain[_slots(keys[2][:, None] + keys[5], tables().offsets)]
    by_key = np.argsort(keys[5])
    suited, boards = [], []
    for size in (3, 4, 5):
        ranks = np.array(list(combinations(range(13), size)))
        suited.append((1 << ranks).sum(axis=1))
        completed = RANK_KEYS[ranks].sum(axis=1)[:, None] + keys[5 - size]
        boards.append(by_key[np.searchsorted(keys[5], completed.ravel(), sorter=by_key)])
    return PatternTables(
        values, np.concatenate(suited).astype(np.uint16), np.concatenate(boards).astype(np.uint16)
    )


def _patterns(size: int) -> Integers:
    descending = chain.from_iterable(combinations_with_replacement(range(12, -1, -1), size))
    return np.fromiter(descending, np.int64).reshape(comb(12 + size, size), size)[::-1]


def _slots(keys: Integers, offsets: NDArray[np.uint16]) -> Integers:
    slots: Integers = (keys + offsets[keys >> SLOT_BITS & BUCKET_MASK]) & SLOT_MASK
    return slots


def _perfect_hash(keys: Integers) -> NDArray[np.uint16]:
    """Hash and displace: the fullest buckets first, each tries offsets until all its keys find free slots."""
    keys = np.sort(keys & (1 << SLOT_BITS + BUCKET_BITS) - 1)
    if (keys[1:] == keys[:-1]).any():
        raise ValueError("two patterns share a key")
    buckets = keys >> SLOT_BITS
    sizes = np.bincount(buckets)[buckets]
    offsets = np.zeros(1 << BUCKET_BITS, np.uint16)
    taken = np.zeros(1 << SLOT_BITS, bool)
    claims = np.zeros(1 << SLOT_BITS, np.int64)
    random = np.random.default_rng(0)
    for size in np.unique(sizes)[::-1]:
        waiting = keys[sizes == size].reshape(-1, size)
        while len(waiting):
            tried = random.integers(1 << SLOT_BITS, size=(len(waiting), 1))
            slots, bucket = (waiting + tried) & SLOT_MASK, waiting[:, :1] >> SLOT_BITS
            claims[slots] = bucket
            placed = (~taken[slots] & (claims[slots] == bucket)).all(axis=1)
            taken[slots[placed]] = True
            offsets[bucket[placed]] = tried[placed]
            waiting = waiting[~placed]
    return offsets
