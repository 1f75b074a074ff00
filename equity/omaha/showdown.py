"""The exact equity of known Omaha hands, for callers that ask many times.

This module imports numba, so import it inside the function that needs it.
"""

from collections.abc import Sequence

import numpy as np

from equity.cards import Card
from equity.kernels.omaha.preflop import play_all_boards
from equity.kernels.omaha.showdowns import play_showdowns
from equity.kernels.omaha.tables import omaha_tables
from equity.kernels.tables import DECK_MASK, mask_of
from equity.kernels.values import Floats
from equity.showdown import Showdown, validate

from .deals import lay_run_outs

_SKIPPED = np.zeros((0, 0))


def showdown(
    hands: Sequence[Sequence[Card]], board: Sequence[Card] = (), dead: Sequence[Card] = ()
) -> Showdown:
    """
    >>> from equity.cards import parse_cards
    >>> result = showdown([parse_cards("AsAhKsKh"), parse_cards("JdTd9c8c")])
    >>> result.boards, round(result.equity[0], 6)
    (1086008, 0.614813)
    """
    validate(hands, board, dead)
    if {len(hand) for hand in hands} not in ({4}, {5}):
        raise ValueError("Omaha hands all have four cards, or all have five")
    return Showdown.of(play_deal(hands, board, dead).tolist())


def play_deal(hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card]) -> Floats:
    """The boards won by each set of winners, which has a bit for each seat. The caller validates the cards."""
    deal, wins = np.array([hands], np.uint8), np.zeros(1 << len(hands))
    if board:
        made = np.zeros((len(hands), 9))
        play_showdowns(omaha_tables(), lay_run_outs(deal, board, dead), wins, made, _SKIPPED)
    else:
        play_all_boards(omaha_tables(), deal, DECK_MASK - mask_of(dead), wins, _SKIPPED)
    return wins
