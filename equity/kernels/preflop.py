"""All 1,712,304 boards of a deal, in a few passes over the 6,188 patterns that their ranks can form.

1. Without flushes only ranks matter, so each pattern is played once, weighted by the boards that have it.
2. Only one suit can have three cards on a board. For each suit, the same weighing tells how many of a
   pattern's boards have five, four or three of it. Unless someone has a full house or better, those go to
   whoever has the highest card of the suit among the players who make the flush.
3. That rule fails for straight flushes, and where the board's own flush plays. Those few sets of suited
   ranks are listed in advance, and put right one by one.
"""

from math import comb

import numpy as np
from numpy import int32, uint16, uint32, uint64
from numpy.typing import NDArray

from .evaluator import SUIT_RANKS
from .jit import kernel, step
from .patterns import BOARD_PATTERNS, HOLDINGS, MASK, PATTERN, STARTS, PatternTables
from .values import CATEGORY_SHIFT, FLUSH, FULL_HOUSE, STRAIGHT_FLUSH, Floats, Integers

Row = NDArray[np.uint16]
Ways = NDArray[np.uint32]

BOARDS_START, ALL_PATTERNS = STARTS[5:]
BEATS_A_FLUSH = FULL_HOUSE << CATEGORY_SHIFT
BEATS_QUADS = STRAIGHT_FLUSH << CATEGORY_SHIFT
EACH_SUIT = 0x0001000100010001
ANY_SUIT = -1
LANES = 4  # counting into several rows in turn, no addition waits for the one before it

# The ways to draw some copies of a rank, by how many are left. Next, by whether the suit's own card is left
# and how many others are, the same as a polynomial in 256: byte n counts the ways with n cards off the suit.
_WAYS = np.array([[comb(left, copies) for copies in range(6)] for left in range(5)])
_OFFSUIT = _WAYS << 8 * np.arange(6)
WAYS = np.array([_WAYS, _OFFSUIT, _OFFSUIT + np.pad(_OFFSUIT, ((0, 0), (1, 0)))[:, :6]]).astype(uint32)


@kernel
def play_all_boards(  # noqa: C901 - each further step would add to the time that compiling takes
    tables: PatternTables, deals: Row, weights: Floats, deck: int, wins: Floats, made: Floats
) -> None:
    """Add each deal's weight, once for each board, to its set of winners and to each seat's category.

    `deck` is the mask of the cards that are not dead. Categories are skipped if `made` has no rows.
    """
    seats = deals.shape[1]
    ways = np.empty(ALL_PATTERNS, uint32)
    rows = np.empty((4 + len(made), BOARD_PATTERNS), uint16)
    best, winners, boards, corrected = rows[0], rows[1], rows[2], rows[3]  # then each seat's unflushed boards
    numbers = np.empty((LANES + 2, len(wins)), np.int64)
    counts, held, straight_flushes = numbers[0], numbers[LANES][:seats], numbers[LANES + 1]

    for deal in range(len(deals)):
        left, weight = deck, weights[deal]
        for seat in range(seats):
            left &= ~tables.combos[deals[deal, seat], MASK]
        for lane in range(len(numbers)):
            for column in range(len(wins)):
                numbers[lane, column] = 0

        _weigh(tables.runs, left, np.int64(ANY_SUIT), ways)  # a literal would compile a second copy
        for pattern in range(BOARD_PATTERNS):
            boards[pattern] = ways[BOARDS_START + pattern]
            best[pattern] = winners[pattern] = corrected[pattern] = 0
        for seat in range(seats):
            _play(tables.values[tables.combos[deals[deal, seat], PATTERN]], seat, best, winners)
        for seat in range(len(made)):
            for pattern in range(BOARD_PATTERNS):
                rows[4 + seat, pattern] = boards[pattern]

        for suit in range(4):
            _weigh(tables.runs, left, suit, ways)
            for seat in range(seats):
                held[seat] = tables.combos[deals[deal, seat], MASK] >> 16 * suit & SUIT_RANKS
            awarded_to = _award_flushes(held, ways, best, boards, counts)
            for seat in range(len(made)):
                made[seat, FLUSH] += weight * _take_flushes(held[seat], ways, rows[4 + seat])
            for seat in range(seats):
                exceptions = tables.exceptions[tables.combos[deals[deal, seat], HOLDINGS + suit]]
                for index in range(1, exceptions[0] + 1):
                    row = exceptions[index]
                    if corrected[row] <= suit and not tables.suited[row, 0] & ~left >> 16 * suit:
                        corrected[row] = suit + 1
                        _correct(tables, row, held, awarded_to, ways, best, boards, counts, straight_flushes)

        for pattern in range(0, BOARD_PATTERNS, LANES):
            for lane in range(LANES):
                numbers[lane, winners[pattern + lane]] += boards[pattern + lane]
        for lane in range(LANES):
            for column in range(len(wins)):
                wins[column] += weight * numbers[lane, column]
        for seat in range(len(made)):
            values = tables.values[tables.combos[deals[deal, seat], PATTERN]]
            _count_categories(values, rows[4 + seat], weight, made[seat])
            made[seat, FLUSH] -= weight * straight_flushes[seat]
            made[seat, STRAIGHT_FLUSH] += weight * straight_flushes[seat]


@step
def _weigh(runs: Row, deck: int, suit: int | np.int64, ways: Ways) -> None:
    """For every pattern of up to five ranks, the ways to draw it from the deck."""
    suited = 0 if suit == ANY_SUIT else deck >> 16 * suit & SUIT_RANKS
    others = deck if suit == ANY_SUIT else deck & ~(SUIT_RANKS << 16 * suit)
    ways[0] = 1
    for run in range(len(runs)):
        start, source, length, rank = runs[run, 0], runs[run, 1], runs[run, 2], np.int64(runs[run, 3])
        left = (others >> rank & EACH_SUIT) * EACH_SUIT >> 48 & 7
        factor = WAYS[(suit != ANY_SUIT) + (suited >> rank & 1), left, runs[run, 4]]
        for i in range(uint64(length)):
            ways[start + i] = ways[source + i] * factor


@step
def _play(values: Row, seat: int, best: Row, winners: Row) -> None:
    bit = uint16(1 << seat)
    for pattern in range(BOARD_PATTERNS):
        value, lead, leaders = values[pattern], best[pattern], winners[pattern]
        winners[pattern] = bit if value > lead else uint16(leaders | bit) if value == lead else leaders
        best[pattern] = value if value > lead else lead


@step
def _flush_bytes(held: int) -> uint32:
    """Which bytes of a suit's weight count boards that give this holding a flush."""
    return uint32(0xFF | 0xFF00 * (held > 0) | 0xFF0000 * (held & held - 1 > 0))


@step
def _award_flushes(held: Integers, ways: Ways, best: Row, boards: Row, counts: Integers) -> tuple[int, int]:
    """Returns the seats that got the boards with four or five of the suit, and those with three."""
    of_four, of_three, highest, highest_of_two = (1 << len(held)) - 1, 0, 0, 0
    for seat in range(len(held)):
        if held[seat] > highest:
            highest, of_four = held[seat], 1 << seat
        if held[seat] & held[seat] - 1 and held[seat] > highest_of_two:
            highest_of_two, of_three = held[seat], 1 << seat
    live = _flush_bytes(highest_of_two if of_three else highest)
    all_fours = all_threes = int32(0)
    for pattern in range(BOARD_PATTERNS):
        split = uint32(ways[BOARDS_START + pattern] & live)
        split = split if best[pattern] < BEATS_A_FLUSH else uint32(0)
        fours, threes = uint32((split & 0xFF) + (split >> 8 & 0xFF)), uint32(split >> 16)
        boards[pattern] -= fours + threes
        all_fours, all_threes = int32(all_fours + fours), int32(all_threes + threes)
    counts[of_four] += all_fours
    counts[of_three] += all_threes
    return of_four, of_three


@step
def _take_flushes(held: int, ways: Ways, unflushed: Row) -> int32:
    live, total = _flush_bytes(held), int32(0)
    for pattern in range(BOARD_PATTERNS):
        split = uint32(ways[BOARDS_START + pattern] & live)
        flushed = uint32((split & 0xFF) + (split >> 8 & 0xFF) + (split >> 16))
        unflushed[pattern] -= flushed
        total = int32(total + flushed)
    return total


@step
def _correct(
    tables: PatternTables,
    row: int,
    held: Integers,
    awarded_to: tuple[int, int],
    ways: Ways,
    best: Row,
    boards: Row,
    counts: Integers,
    straight_flushes: Integers,
) -> None:
    """Give the boards that have one set of suited ranks to those who really win them."""
    ranks, offsuit, first = tables.suited[row, 0], tables.suited[row, 1], tables.suited[row, 2]
    flush = winners = total = awarded = regained = 0
    for seat in range(len(held)):
        value = tables.flushes[held[seat] | ranks]
        winners = winners * (value <= flush) | (value >= flush) << seat
        flush = value if value > flush else flush
    for rest in range(STARTS[offsuit + 1] - STARTS[offsuit]):
        pattern = tables.boards[first + rest]
        count = ways[STARTS[offsuit] + rest] >> 8 * offsuit & 0xFF
        total += count
        if best[pattern] < BEATS_A_FLUSH:
            awarded += count
        elif best[pattern] < flush:
            boards[pattern] -= count
            regained += count
    counts[awarded_to[offsuit // 2]] -= awarded
    counts[winners] += awarded + regained
    for seat in range(len(held)):
        straight_flushes[seat] += total * (tables.flushes[held[seat] | ranks] >= BEATS_QUADS)


@step
def _count_categories(values: Row, boards: Row, weight: float, made: Floats) -> None:
    for category in range(STRAIGHT_FLUSH):
        total, wanted = int32(0), uint16(category)
        for pattern in range(BOARD_PATTERNS):
            count = boards[pattern]
            total = int32(
                total + (count if uint16(values[pattern] >> CATEGORY_SHIFT) == wanted else uint16(0))
            )
        made[category] += weight * total
