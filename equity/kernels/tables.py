"""The kernels' look-up tables, built once in each process.

A set of cards is two integers, both of them sums over its cards. Its *mask* has sixteen bits for each suit
and one of them for each rank. Its *key* stands for its ranks alone, and a perfect hash leads from the key of
any seven cards to their value.

A *pattern* is a multiset of ranks. Patterns of a size are listed in colexicographic order, in which those
that use only the lowest ranks come first.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.cards import COMBOS, Card

from .values import Integers, flush_values, plain_values

SLOT_BITS, BUCKET_BITS = 16, 14
SLOT_MASK, BUCKET_MASK = (1 << SLOT_BITS) - 1, (1 << BUCKET_BITS) - 1

# Any multiplier serves whose powers give all seven-rank patterns different keys; `_perfect_hash` checks.
RANK_KEYS = np.array([pow(0x2545F493, rank + 1, 1 << SLOT_BITS + BUCKET_BITS) for rank in range(13)])
CARD_KEYS = np.repeat(RANK_KEYS, 4)
CARD_MASKS = np.array([1 << 16 * suit + rank for rank in range(13) for suit in range(4)])
COMBO_CARDS = np.array(COMBOS)
COMBO_KEYS = CARD_KEYS[COMBO_CARDS].sum(axis=1)
COMBO_MASKS = CARD_MASKS[COMBO_CARDS].sum(axis=1)
_MASKS: list[int] = CARD_MASKS.tolist()
DECK_MASK = sum(_MASKS)


class Tables(NamedTuple):
    offsets: NDArray[np.uint16]
    """By a key's bucket: how far its slot is moved."""
    plain: NDArray[np.uint16]
    """By slot: the value of seven ranks."""
    flushes: NDArray[np.uint16]
    """By the ranks held in one suit: the value of the flush, or 0."""


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(_MASKS.__getitem__, cards))


@cache
def tables() -> Tables:
    sevens = patterns(7)
    sevens = sevens[(sevens[:, :3] != sevens[:, 4:]).all(axis=1)]  # no five of a kind
    keys = RANK_KEYS[sevens].sum(axis=1)
    offsets = _perfect_hash(keys)
    plain = np.zeros(1 << SLOT_BITS, np.uint16)
    plain[slots(keys, offsets)] = plain_values(sevens)
    return Tables(offsets, plain, flush_values())


def patterns(size: int) -> Integers:
    descending = chain.from_iterable(combinations_with_replacement(range(12, -1, -1), size))
    return np.fromiter(descending, np.int64).reshape(comb(12 + size, size), size)[::-1]


def slots(keys: Integers, offsets: NDArray[np.uint16]) -> Integers:
    found: Integers = (keys + offsets[keys >> SLOT_BITS & BUCKET_MASK]) & SLOT_MASK
    return found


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
            wanted, bucket = (waiting + tried) & SLOT_MASK, waiting[:, :1] >> SLOT_BITS
            claims[wanted] = bucket
            placed = (~taken[wanted] & (claims[wanted] == bucket)).all(axis=1)
            taken[wanted[placed]] = True
            offsets[bucket[placed]] = tried[placed]
            waiting = waiting[~placed]
    return offsets
