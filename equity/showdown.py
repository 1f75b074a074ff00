"""The exact equity of known hands, for callers that ask many times.

This module imports numba, so import it inside the function that needs it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .cards import Card, combo_index, refuse_repeats
from .kernels.postflop import card_sets, play_run_outs
from .kernels.preflop import play_all_boards, scratch_for
from .kernels.tables import CARD_KEYS, CARD_MASKS, pattern_tables, tables

_KEYS, _MASKS = CARD_KEYS.tolist(), CARD_MASKS.tolist()
_DECK = sum(_MASKS)
_NO_CATEGORIES = np.zeros((0, 9), np.int64)
_ONE_DEAL = np.ones(1)


class Showdown(NamedTuple):
    boards: int
    equity: list[float]
    win: list[float]
    """For each seat, the share of boards that it wins alone."""
    tie: list[float]


def showdown(
    hands: Sequence[Sequence[Card]], board: Sequence[Card] = (), dead: Sequence[Card] = ()
) -> Showdown:
    """
    >>> from equity.cards import parse_cards
    >>> result = showdown([parse_cards("AhKh"), parse_cards("QsQd")])
    >>> result.boards, round(result.equity[0], 6)
    (1712304, 0.462145)
    """
    cards = [card for hand in hands for card in hand]
    cards += board
    cards += dead
    if len(set(cards)) < len(cards):
        refuse_repeats(cards)
    if (
        not 2 <= len(hands) <= 9
        or len(board) not in (0, 3, 4, 5)
        or min(cards) < 0
        or len(cards) - len(board) > 47
    ):
        raise ValueError("a showdown takes two to nine hands, and a deck that can complete the board")

    seats = range(len(hands))
    equity, win, tie = [0.0] * len(hands), [0.0] * len(hands), [0.0] * len(hands)
    wins = _after_the_flop(hands, board, dead) if board else _before_the_flop(hands, cards)
    boards = sum(wins)
    for winners, count in enumerate(wins):
        if count:
            share, sharing = count / boards, winners.bit_count()
            for seat in seats:
                if winners >> seat & 1:
                    equity[seat] += share / sharing
                    (win if sharing == 1 else tie)[seat] += share
    return Showdown(int(boards), equity, win, tie)


def _before_the_flop(hands: Sequence[Sequence[Card]], cards: list[Card]) -> list[int]:
    seats = []
    for first, second in hands:
        high, low = max(first, second) // 4, min(first, second) // 4
        seats.append((high * (high + 1) // 2 + low, _MASKS[first] | _MASKS[second]))
    deck = _DECK - sum(_MASKS[card] for card in cards)
    wins = np.zeros(1 << len(hands), np.int64)
    play_all_boards(
        *pattern_tables(), tables().flushes, np.array(seats), deck, scratch_for(0), wins, _NO_CATEGORIES
    )
    counts: list[int] = wins.tolist()
    return counts


def _after_the_flop(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card]
) -> list[int]:
    deals = np.array([[combo_index(*hand) for hand in hands]], np.uint16)
    key, mask = sum(_KEYS[card] for card in board), sum(_MASKS[card] for card in board)
    run_outs, wins = card_sets(5 - len(board)), np.zeros(1 << len(hands))
    made, by_run_out = np.zeros((len(hands), 9)), np.zeros((len(run_outs), 2))
    dead_mask = sum(_MASKS[card] for card in dead)
    play_run_outs(
        *tables(), card_sets(2), deals, _ONE_DEAL, key, mask, dead_mask, run_outs, wins, made, by_run_out
    )
    counts: list[int] = wins.astype(int).tolist()
    return counts
