"""All the boards of a deal, by the 6,188 patterns that their ranks can form.

1. Without flushes only ranks matter, so each pattern is played once, weighted by the boards that have it.
2. Only one suit can have three cards on a board. For each suit of which someone holds two, and each set of three
   to five of its ranks, the best flush is found once. It takes the boards with that set on which nothing beats it.
"""

from math import comb

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from equity.kernels.evaluator import SUIT_RANKS
from equity.kernels.jit import kernel, step
from equity.kernels.patterns import BOARD_PATTERNS, STARTS
from equity.kernels.tables import CARD_MASKS
from equity.kernels.values import CATEGORY_SHIFT, SET_SIZES, Floats

from .seats import take_lead
from .tables import BOARDS_START, Cards, Row, Tables

Ways = NDArray[np.uint16]

EACH_SUIT = 0x0001000100010001
ANY_SUIT = -1
CHOICES = np.array([[comb(left, copies) for copies in range(6)] for left in range(5)], np.uint16)


@kernel
def play_all_boards(tables: Tables, deals: Cards, deck: int, wins: Floats, made: Floats) -> None:
    """Count each board of each deal for its set of winners, and for each seat's category.

    `deals` has cards by deal and seat, and `deck` is the mask of the cards that are not dead. Categories are
    skipped if `made` has no rows.
    """
    seats = deals.shape[1]
    rows = np.empty((2 * seats + 6, STARTS[6]), np.uint16)
    plain, flushes = rows[:seats], rows[seats : 2 * seats]  # each seat's values, by pattern and by suited set
    best, winners, best_flush, flush_winners = rows[-1], rows[-2], rows[-3], rows[-4]
    ways, offsuit = rows[-5], rows[-6]
    boards = ways[BOARDS_START:]

    for deal in range(len(deals)):
        hands, left = deals[deal], deck
        for card in hands.flat:
            left &= ~CARD_MASKS[card]
        _weigh(tables.parts, left, ways)
        # A literal suit would compile a second copy.
        _play(tables.twos, tables.plain, hands, np.int64(ANY_SUIT), plain, best, winners)
        for seat in range(len(made)):
            _count_categories(plain[seat], boards, made[seat])

        for suit in range(4):
            if _play(tables.twos, tables.flushes, hands, suit, flushes, best_flush, flush_winners):
                _weigh(tables.parts[: STARTS[3]], left & ~(SUIT_RANKS << 16 * suit), offsuit)
                gone = ~left >> 16 * suit
                _award_flushes(tables, gone, offsuit, best_flush, flush_winners, best, boards, wins)
                for seat in range(len(made)):
                    _count_flushes(tables, gone, offsuit, flushes[seat], plain[seat], made[seat])

        for pattern in range(BOARD_PATTERNS):
            wins[winners[pattern]] += boards[pattern]


@step
def _weigh(parts: Row, deck: int, ways: Ways) -> None:
    """For each pattern, the ways to draw it from the deck."""
    ways[0] = 1
    for pattern in range(1, len(parts)):
        rank, copies, rest = parts[pattern, 0], parts[pattern, 1], parts[pattern, 2]
        left = uint64((deck >> rank & EACH_SUIT) * EACH_SUIT >> 48 & 7)
        ways[pattern] = ways[rest] * CHOICES[left, copies]


@step
def _play(
    twos: Cards, table: Row, hands: Cards, suit: int | np.int64, values: Row, best: Row, winners: Row
) -> bool:
    """For each column of the table: each seat's value with its best two cards, the best of all, and its seats.

    Only cards of the suit play. Returns whether anyone has two of them.
    """
    columns, played = table.shape[1], False
    for column in range(columns):
        best[column] = winners[column] = 0
    for seat in range(len(hands)):
        own = values[seat][:columns]
        for column in range(columns):
            own[column] = 0
        for first in range(1, hands.shape[1]):
            for second in range(first):
                one, other = hands[seat, first], hands[seat, second]
                if suit == ANY_SUIT or one % 4 == other % 4 == suit:
                    row, played = table[twos[one, other]], True
                    for column in range(columns):
                        own[column] = max(own[column], row[column])
        take_lead(own, seat, best, winners)
    return played


@step
def _award_flushes(
    tables: Tables,
    gone: int,
    offsuit: Ways,
    flushes: Row,
    winners: Row,
    best: Row,
    boards: Ways,
    wins: Floats,
) -> None:
    """Move the boards on which a flush wins from `boards` to `wins`. The suit's ranks in `gone` cannot come."""
    for place in range(1, len(tables.suited)):
        if not tables.suited[place] & gone:
            flush, patterns, won = flushes[place], tables.completions[place], 0
            ways = offsuit[_rests(tables.suited[place])]
            for rest in range(len(ways)):
                count = ways[rest] * (best[patterns[rest]] < flush)
                boards[patterns[rest]] -= count
                won += count
            wins[winners[place]] += won


@step
def _count_flushes(tables: Tables, gone: int, offsuit: Ways, flushes: Row, plain: Row, made: Floats) -> None:
    """Move the boards on which a seat's flush is its best hand out of the categories that their ranks gave."""
    for place in range(1, len(tables.suited)):
        if flushes[place] and not tables.suited[place] & gone:
            flush, patterns, moved = flushes[place], tables.completions[place], 0
            ways = offsuit[_rests(tables.suited[place])]
            for rest in range(len(ways)):
                value = plain[patterns[rest]]
                count = ways[rest] * (value < flush)
                made[uint64(value >> CATEGORY_SHIFT)] -= count
                moved += count
            made[flush >> CATEGORY_SHIFT] += moved


@step
def _rests(suited: int) -> slice:
    """The patterns that complete a suited set to a board."""
    lacking = 5 - SET_SIZES[suited]
    return slice(STARTS[lacking], STARTS[lacking + 1])


@step
def _count_categories(values: Row, boards: Ways, made: Floats) -> None:
    for pattern in range(BOARD_PATTERNS):
        made[uint64(values[pattern] >> CATEGORY_SHIFT)] += boards[pattern]
