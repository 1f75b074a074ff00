"""The exact equity of known hands, for callers that ask many times.

This module imports numba, so import it inside the function that needs it.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from .cards import Card, combo_index, refuse_repeats
from .kernels.patterns import pattern_tables
from .kernels.preflop import play_all_boards
from .kernels.run_outs import play_run_outs
from .kernels.tables import DECK_MASK, mask_of, tables

_ONE_DEAL = np.ones(1)
_SKIPPED = np.zeros((0, 0))


class Showdown(NamedTuple):
    boards: int
    equity: list[float]
    win: list[float]
    """For each seat, the share of boards that it wins alone."""
    tie: list[float]

    @classmethod
    def of(cls, counts: Sequence[float]) -> Self:
        """From the boards won by each set of winners, which has a bit for each seat."""
        boards, seats = sum(counts), len(counts).bit_length() - 1
        equity, win, tie = [0.0] * seats, [0.0] * seats, [0.0] * seats
        for winners, count in enumerate(counts):
            if count:
                share, sharing = count / boards, winners.bit_count()
                for seat in range(seats):
                    if winners >> seat & 1:
                        equity[seat] += share / sharing
                        (win if sharing == 1 else tie)[seat] += share
        return cls(int(boards), equity, win, tie)


def showdown(
    hands: Sequence[Sequence[Card]], board: Sequence[Card] = (), dead: Sequence[Card] = ()
) -> Showdown:
    """
    >>> from equity.cards import parse_cards
    >>> result = showdown([parse_cards("AhKh"), parse_cards("QsQd")])
    >>> result.boards, round(result.equity[0], 6)
    (1712304, 0.462145)
    """
    validate(hands, board, dead)
    seats = len(hands)
    deal = np.array([[combo_index(*hand) for hand in hands]], np.uint16)
    wins, deck = np.zeros(1 << seats), DECK_MASK - mask_of([*board, *dead])
    if board:
        play_run_outs(tables(), deal, _ONE_DEAL, deck, mask_of(board), wins, np.zeros((seats, 9)), _SKIPPED)
    else:
        play_all_boards(pattern_tables(), deal, _ONE_DEAL, deck, wins, _SKIPPED)
    return Showdown.of(wins.tolist())


def validate(hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card]) -> None:
    cards = [*(card for hand in hands for card in hand), *board, *dead]
    if min(cards) < 0 or max(cards) > 51:
        raise ValueError("a card is a number from 0 to 51")
    if len(set(cards)) < len(cards):
        refuse_repeats(cards)
    if not 2 <= len(hands) <= 9 or len(board) not in (0, 3, 4, 5) or len(cards) - len(board) > 47:
        raise ValueError("a showdown takes two to nine hands, and a deck that can complete the board")
