"""How many boards each set of known hands wins, which tells ties and side pots apart where an equity cannot.

Hold'em never waits for the compiler. Omaha does: without its kernel, a few dozen all-ins
would take longer than the compiling.
"""

from collections.abc import Sequence

import numpy as np

from .cards import combo_index
from .kernels.cache import compiling
from .kernels.patterns import pattern_tables
from .kernels.tables import DECK_MASK, mask_of, tables
from .kernels.values import Integers
from .uncompiled import Cards, count_boards

_ONE_DEAL = np.ones(1)
_SKIPPED = np.zeros((0, 0))


def count_winners(hands: Sequence[Cards], board: Cards = (), dead: Cards = ()) -> list[int]:
    """By the set of winners, which has a bit for each hand. Hands of more than two cards are Omaha's.

    The caller sees to it that no card is there twice, and that the deck can complete the board.

    >>> from equity.cards import parse_cards
    >>> count_winners([parse_cards("AhKh"), parse_cards("AsKs")], parse_cards("2h7h9cTd"))
    [0, 9, 0, 35]
    """
    holdem = count_boards if compiling.is_set() else _holdem
    count = holdem if len(hands[0]) == 2 else _omaha
    counts: list[int] = count(hands, board, dead).tolist()
    return counts


def _holdem(hands: Sequence[Cards], board: Cards, dead: Cards) -> Integers:
    from .kernels.preflop import play_all_boards
    from .kernels.run_outs import play_run_outs

    deal = np.array([[combo_index(*hand) for hand in hands]], np.uint16)
    wins, deck = np.zeros(1 << len(hands)), DECK_MASK - mask_of([*board, *dead])
    if board:
        made = np.zeros((len(hands), 9))
        play_run_outs(tables(), deal, _ONE_DEAL, deck, mask_of(board), wins, made, _SKIPPED)
    else:
        play_all_boards(pattern_tables(), deal, _ONE_DEAL, deck, wins, _SKIPPED)
    return wins.astype(np.int64)


def _omaha(hands: Sequence[Cards], board: Cards, dead: Cards) -> Integers:
    from .omaha.showdown import play_deal

    return play_deal(hands, board, dead).astype(np.int64)
