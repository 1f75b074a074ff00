"""Hold'em showdowns in NumPy alone. Imports measure all-ins, and must not wait for the compiler on a first start."""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from .cards import Card
from .kernels.tables import CARD_KEYS, RANK_KEYS, patterns, slots, tables
from .kernels.values import Integers

Cards = Sequence[Card]

_CHOICES = np.array([[comb(held, taken) for taken in range(6)] for held in range(5)])
_RANK_BITS = 1 << np.arange(13)


def count_boards(hands: Sequence[Cards], board: Cards, dead: Cards) -> Integers:
    """By the set of winners. Boards are counted by their ranks, and then corrected for those that can make a flush."""
    deck = np.ones((13, 4), np.int64)  # by rank and suit
    deck.flat[[*(card for hand in hands for card in hand), *board, *dead]] = 0
    holdings, to_come = [[*hand, *board] for hand in hands], 5 - len(board)

    counts, ways = _draws(deck.sum(axis=1), to_come)
    wins = _tally(np.array([_plain(cards, counts @ RANK_KEYS) for cards in holdings]), ways)
    for suit in range(4):
        on_board = sum(card % 4 == suit for card in board)
        for size in range(max(0, 3 - on_board), to_come + 1):  # three of a suit, which only one can have
            suited, _ = _draws(deck[:, suit], size)
            others, ways = _draws(deck.sum(axis=1) - deck[:, suit], to_come - size)
            keys = (suited @ RANK_KEYS)[:, None] + others @ RANK_KEYS
            plain = np.array([_plain(cards, keys) for cards in holdings])
            flushes = np.array([_flush(cards, suit, suited)[:, None] for cards in holdings])
            wins += _tally(np.maximum(plain, flushes), ways) - _tally(plain, ways)
    return wins


def _draws(left: Integers, size: int) -> tuple[Integers, Integers]:
    """Given the cards left of each rank: how many of each a draw can take, and in how many ways."""
    counts = _rank_counts(size)
    ways = _CHOICES[left, counts].prod(axis=1)
    return counts[ways > 0], ways[ways > 0]


@cache
def _rank_counts(size: int) -> Integers:
    counts: Integers = np.eye(13, dtype=np.int64)[patterns(size)].sum(axis=1)
    return counts


def _plain(cards: Cards, keys: Integers) -> Integers:
    return tables().plain[slots(keys + CARD_KEYS[cards].sum(), tables().offsets)].astype(np.int64)


def _flush(cards: Cards, suit: int, suited: Integers) -> Integers:
    held = sum(1 << card // 4 for card in cards if card % 4 == suit)
    values: Integers = tables().flushes[held | suited @ _RANK_BITS].astype(np.int64)
    return values


def _tally(values: Integers, ways: Integers) -> Integers:
    """`values` has a row for each hand."""
    best = values.max(axis=0)
    winners = np.sum([(own == best) << seat for seat, own in enumerate(values)], axis=0)
    weights = np.broadcast_to(ways, winners.shape)
    return np.bincount(winners.ravel(), weights.ravel(), 1 << len(values)).astype(np.int64)
