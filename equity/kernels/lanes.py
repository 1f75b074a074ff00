"""A second evaluator, for a batch of deals side by side.

Look-ups do not vectorise, so this one uses only logic on sets of ranks, and a processor plays sixteen deals
in each instruction. Two habits keep it so, and `benchmarks.equity` shows at once if one is lost. Numba widens
all arithmetic to 64 bits, so results are cast back. A branch stops the vectoriser, so both sides are worked
out and `_either` picks one.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy import uint16
from numpy.typing import NDArray

from .evaluator import SUIT_RANKS
from .jit import inlined, step
from .values import CATEGORY_SHIFT, FLUSH, FULL_HOUSE, STRAIGHT, STRAIGHT_FLUSH, TRIPS

BATCH = 1024

Cards = NDArray[np.uint8]
Lanes = NDArray[np.uint16]
Word: TypeAlias = Any  # sixteen bits; the checker cannot follow numba's promotions

# Where each row of the state starts. At fixed distances in one array, the compiler sees that none overlap.
(
    HELD,  # the ranks on the board at least once,
    PAIRS,  # twice,
    TRIPLES,  # three times
    FOURS,  # and four times
    SUIT,  # the only suit that can make a flush,
    SUITED,  # the board's ranks in it,
    SUITED_COUNT,  # and how many they are
    BEST,
    BEST_KICKERS,
    WINNERS,
    CATEGORY,  # of the seat played last
    STATE_SIZE,
) = range(0, 12 * BATCH, BATCH)


@step
def lay_boards(board: Cards, state: Lanes) -> None:
    """Start the showdowns. `board` has a row of `BATCH` lanes for each of its five cards."""
    for i in range(BATCH):
        held = pairs = triples = fours = suits = suited = count = uint16(0)
        for row in range(5):
            bit = _bit(board[row * BATCH + i] >> 2)
            fours, triples = uint16(fours | triples & bit), uint16(triples | pairs & bit)
            pairs, held = uint16(pairs | held & bit), uint16(held | bit)
            suits = uint16(suits + _bit(board[row * BATCH + i] << 2))  # four bits count each suit
        three = uint16(suits + 0x5555 & 0x8888)  # three or more carry into a count's top bit
        suit = uint16((three > 0x8) + (three > 0x80) + (three > 0x800))
        for row in range(5):
            card = uint16(board[row * BATCH + i])
            if uint16(card & 3) == suit:
                suited, count = uint16(suited | _bit(card >> 2)), uint16(count + 1)
        state[HELD + i], state[PAIRS + i], state[TRIPLES + i], state[FOURS + i] = held, pairs, triples, fours
        state[SUIT + i], state[SUITED + i], state[SUITED_COUNT + i] = suit, suited, count
        state[BEST + i] = state[BEST_KICKERS + i] = state[WINNERS + i] = 0


@step
def play_seat(hand: Cards, seat: int, state: Lanes) -> None:
    """Show one more hand on each board. `hand` has a row for each of its two cards."""
    own = uint16(1 << seat)
    for i in range(BATCH):
        held, pairs, triples, fours = state[HELD + i], state[PAIRS + i], state[TRIPLES + i], state[FOURS + i]
        suit, suited, count = state[SUIT + i], state[SUITED + i], state[SUITED_COUNT + i]
        for row in range(2):
            card = uint16(hand[row * BATCH + i])
            bit = _bit(card >> 2)
            fours, triples = uint16(fours | triples & bit), uint16(triples | pairs & bit)
            pairs, held = uint16(pairs | held & bit), uint16(held | bit)
            if uint16(card & 3) == suit:
                suited, count = uint16(suited | bit), uint16(count + 1)

        category, ranks, kickers = _rank(held, pairs, triples, fours, suited, count)
        # Within a category `ranks` has a fixed number of bits, so the deuce's is implied by the rest.
        value = uint16(category << CATEGORY_SHIFT | ranks >> 1)
        best, best_kickers, winners = state[BEST + i], state[BEST_KICKERS + i], state[WINNERS + i]
        if (value == best) & (kickers == best_kickers):
            winners = uint16(winners | own)
        if (value > best) | (value == best) & (kickers > best_kickers):
            best, best_kickers, winners = value, kickers, own
        state[BEST + i], state[BEST_KICKERS + i], state[WINNERS + i] = best, best_kickers, winners
        state[CATEGORY + i] = category


@inlined
def _rank(held: Word, pairs: Word, triples: Word, fours: Word, suited: Word, count: Word) -> tuple[Word, ...]:
    """The category of seven cards, the ranks that decide within it, and those that break a tie."""
    upper_pairs = _without_lowest(pairs)
    three_pairs = _without_lowest(upper_pairs) != 0
    category = _either(triples != 0, uint16(TRIPS), uint16(uint16(pairs != 0) + uint16(upper_pairs != 0)))
    ranks = _either(three_pairs, upper_pairs, pairs)
    kickers = _without_lowest(uint16(held ^ ranks))
    kickers = _either(three_pairs, kickers, _without_lowest(kickers))

    flush = count >= 5
    run = _either(flush, suited, held)
    run = uint16(run << 1 | run >> 12)  # the ace also plays low
    run = uint16(run & run >> 1)
    run = uint16(run & run >> 2)
    run = uint16(run & run >> 1)
    straight = run != 0
    suited = _either(count > 5, _without_lowest(suited), suited)
    suited = _either(count > 6, _without_lowest(suited), suited)
    category = _either(flush, uint16(FLUSH), category)
    category = _either(straight, _either(flush, uint16(STRAIGHT_FLUSH), uint16(STRAIGHT)), category)
    ranks = _either(flush | straight, uint16(0), ranks)
    kickers = _either(straight, uint16(run & ~(run >> 1)), _either(flush, suited, kickers))

    quads = fours != 0
    full = quads | (triples != 0) & (upper_pairs != 0)
    most = _either(quads, fours, _higher(triples))
    category = _either(full, uint16(FULL_HOUSE + quads), category)
    kickers = _either(full, _higher(_higher(uint16(_either(quads, held, pairs) ^ most))), kickers)
    return category, _either(full, most, ranks), kickers


@inlined
def _either(condition: bool, this: Word, that: Word) -> Word:
    return this if condition else that


@inlined
def _without_lowest(ranks: Word) -> Word:
    # `ranks - 1` would become a subtraction with overflow, which does not vectorise.
    return uint16(ranks & ranks + SUIT_RANKS)


@inlined
def _higher(ranks: Word) -> Word:
    """Drop the lowest rank, unless it is the only one."""
    rest = _without_lowest(ranks)
    return rest if rest else ranks


@inlined
def _bit(place: Word) -> Word:
    return np.left_shift(uint16(1), uint16(place & 15))  # unlike `<<`, it stays in sixteen bits
