"""How many boards each set of known hands wins, which tells ties and side pots apart where an equity cannot.

Like `heads_up`, Hold'em never waits for the compiler. Omaha does: without its kernel, a few dozen all-ins
would take longer than the compiling.
"""

from collections.abc import Sequence

import numpy as np

from .cards import combo_index
from .heads_up import Cards, _draws, _flush, _plain
from .kernels.cache import compiling
from .kernels.patterns import pattern_tables
from .kernels.tables import DECK_MASK, RANK_KEYS, mask_of, tables
from .kernels.values import Integers

_ONE_DEAL = np.ones(1)
_SKIPPED = np.zeros((0, 0))


def count_winners(hands: Sequence[Cards], board: Cards = (), dead: Cards = ()) -> list[int]:
    """By the set of winners, which has a bit for each hand. Hands of more than two cards are Omaha's.

    The caller sees to it that no card is there twice, and that the deck can complete the board.

    >>> from equity.cards import parse_cards
    >>> count_winners([parse_cards("AhKh"), parse_cards("AsKs")], parse_cards("2h7h9cTd"))
    [0, 9, 0, 35]
    """
    holdem = _holdem_uncompiled if compiling.is_set() else _holdem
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


def _holdem_uncompiled(hands: Sequence[Cards], board: Cards, dead: Cards) -> Integers:
    """Boards are counted by their ranks, and then corrected for those that can make a flush."""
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


def _tally(values: Integers, ways: Integers) -> Integers:
    """`values` has a row for each hand."""
    best = values.max(axis=0)
    winners = np.sum([(own == best) << seat for seat, own in enumerate(values)], axis=0)
    weights = np.broadcast_to(ways, winners.shape)
    return np.bincount(winners.ravel(), weights.ravel(), 1 << len(values)).astype(np.int64)
