"""Every board for one deal of known hands, in some 40,000 steps rather than 1,712,304.

Without flushes only a board's ranks matter, so each of the 6,188 rank patterns is played once and weighted
by the number of boards that have it. Then, since only one suit can have three cards on a board, each suit's
sets of three, four and five ranks move weight from those winners to the best flush.
"""

import numpy as np
from numpy.typing import NDArray

from .evaluator import SUIT_RANKS
from .jit import kernel, step
from .tables import BOARD_PATTERNS
from .values import CATEGORY_SHIFT, Integers

Row = NDArray[np.uint16]

# The rows of the scratch array. Those from PLAYERS on hold each player's weights without their flushes.
WEIGHTS, SPARE, BEST, WINNERS, FLUSHED, PLAYERS = 0, 6, 9, 10, 11, 12


def scratch_for(players: int) -> Row:
    return np.empty((PLAYERS + players, BOARD_PATTERNS), np.uint16)


@step
def _weigh_patterns(cards: int, size: int, rows: Row) -> None:
    """Fill `rows[n]`, up to `size`, with the number of ways to draw each pattern of n ranks from `cards`."""
    rows[0, 0] = 1
    for n in range(1, size + 1):
        filled = 0
        for rank in range(13):
            left = (cards >> rank & 0x0001000100010001) * 0x0001000100010001 >> 48 & 7
            ways = 1
            for copies in range(1, n + 1):
                ways = ways * (left - copies + 1) // copies
                lower = 1  # how many patterns of the other cards use only lower ranks
                for i in range(n - copies):
                    lower = lower * (rank + i) // (i + 1)
                source, target = rows[n - copies], rows[n, filled:]
                for i in range(lower):
                    target[i] = source[i] * ways
                filled += lower


@kernel
def play_all_boards(  # noqa: C901
    values: Row,
    suited: Row,
    boards: Row,
    flushes: Row,
    hands: Integers,
    deck: int,
    scratch: Row,
    wins: Integers,
    made: Integers,
) -> None:
    """Add to `wins` the boards that each set of seats wins, and to `made` each seat's categories.

    `hands` has each seat's rank pattern and mask, and `deck` is the mask of the cards left. Categories take
    longer, and are skipped if `made` has no rows.
    """
    _weigh_patterns(deck, 5, scratch[WEIGHTS:])
    weights, best, winners, flushed = scratch[WEIGHTS + 5], scratch[BEST], scratch[WINNERS], scratch[FLUSHED]
    for pattern in range(BOARD_PATTERNS):
        best[pattern] = winners[pattern] = flushed[pattern] = 0
    for seat in range(len(hands)):
        own = values[hands[seat, 0]]
        for pattern in range(BOARD_PATTERNS):
            value, lead = own[pattern], best[pattern]
            winners[pattern] = winners[pattern] * (value <= lead) | (value >= lead) << seat
            best[pattern] = max(value, lead)
    for seat in range(len(made)):
        unflushed = scratch[PLAYERS + seat]
        for pattern in range(BOARD_PATTERNS):
            unflushed[pattern] = weights[pattern]

    for shift in range(0, 64, 16):
        _weigh_patterns(deck & ~(SUIT_RANKS << shift), 2, scratch[SPARE:])
        gone = ~deck >> shift & SUIT_RANKS
        first_set = first_board = 0
        for size, sets, width in ((3, 286, 91), (4, 715, 13), (5, 1287, 1)):
            drawing = 0
            for seat in range(len(hands)):
                held = hands[seat, 1] >> shift & SUIT_RANKS
                drawing |= (size + (held != 0) + (held & held - 1 != 0) >= 5) << seat
            offsuit = scratch[SPARE + 5 - size]
            for index in range(sets if drawing else 0):
                ranks = suited[first_set + index]
                if ranks & gone:
                    continue
                flush = flush_winners = 0
                for seat in range(len(hands)):
                    value = flushes[(hands[seat, 1] >> shift | ranks) & SUIT_RANKS]
                    flush_winners = flush_winners * (value <= flush) | (value >= flush) << seat
                    flush = max(flush, value)
                moved = total = 0
                start = np.uint64(first_board + index * width)
                for rest in range(width):
                    pattern = boards[start + np.uint64(rest)]
                    ways = offsuit[rest]
                    flushed[pattern] += ways
                    total += ways
                    ways *= best[pattern] < flush
                    weights[pattern] -= ways
                    moved += ways
                wins[flush_winners] += moved
                for seat in range(len(made)):
                    value = flushes[(hands[seat, 1] >> shift | ranks) & SUIT_RANKS]
                    made[seat, value >> CATEGORY_SHIFT] += total * (value > 0)
            if drawing and len(made):
                for seat in range(len(made)):
                    if drawing >> seat & 1:
                        unflushed = scratch[PLAYERS + seat]
                        for pattern in range(BOARD_PATTERNS):
                            unflushed[pattern] -= flushed[pattern]
                for pattern in range(BOARD_PATTERNS):
                    flushed[pattern] = 0
            first_set += sets
            first_board += sets * width

    for pattern in range(BOARD_PATTERNS):
        wins[winners[pattern]] += weights[pattern]
    for seat in range(len(made)):
        own, unflushed = values[hands[seat, 0]], scratch[PLAYERS + seat]
        for pattern in range(BOARD_PATTERNS):
            made[seat, own[pattern] >> CATEGORY_SHIFT] += unflushed[pattern]
