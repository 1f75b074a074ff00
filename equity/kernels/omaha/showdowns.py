"""Showdowns on complete boards, a batch at a time.

Each card has a row, with a lane for every showdown. Look-ups and comparisons have loops of their own: look-ups do
not vectorise, and a comparison beside them would become a branch that the processor cannot predict.
"""

import numpy as np
from numpy import uint16, uint64

from equity.kernels.evaluator import SUIT_RANKS
from equity.kernels.jit import kernel, step
from equity.kernels.tables import CARD_MASKS
from equity.kernels.values import CATEGORY_SHIFT, HERO_SHARES, Floats

from .seats import take_lead
from .tables import BOARDS_START, Cards, Row, Tables

BATCH = 512

# Where each row of the state starts.
(
    PATTERN,  # of the board's ranks
    SUIT,  # the only suit that can make a flush,
    SUITED,  # and the board's ranks in it, as a place in `Tables.suited`
    PLAIN,  # what the two cards being tried make without a flush,
    FLUSH,  # and what they would if both were of that suit
    VALUE,  # of the seat being played
    BEST,
    WINNERS,
    STATE_SIZE,
) = range(0, 9 * BATCH, BATCH)


@kernel
def play_showdowns(tables: Tables, cards: Cards, wins: Floats, made: Floats, by_card: Floats) -> None:
    """Count each lane for its set of winners, and for each seat's category.

    The rows of `cards` are the board's five, and then each seat's four or five. If `by_card` has rows, the turn
    and the river each gather a count, the hero's share, and that squared.
    """
    size, state = (len(cards) - 5) // len(made), np.empty(STATE_SIZE, np.uint16)
    for start in range(0, cards.shape[1], BATCH):
        lanes = min(BATCH, cards.shape[1] - start)
        values, winners = state[VALUE : VALUE + lanes], state[WINNERS : WINNERS + lanes]
        _lay_boards(tables, cards, start, lanes, state)
        for seat in range(len(made)):
            first = 5 + size * seat
            for one in range(first + 1, first + size):
                for other in range(first, one):
                    _try_two(tables, cards[one][start:], cards[other][start:], lanes, state)
            take_lead(values, seat, state[BEST:], winners)
            for i in range(lanes):
                made[seat, uint64(values[i] >> CATEGORY_SHIFT)] += 1
                values[i] = 0
        for i in range(lanes):
            wins[winners[i]] += 1
        for row in range(3, 5 if len(by_card) else 0):
            for i in range(lanes):
                card, share = cards[row, start + i], HERO_SHARES[winners[i]]
                by_card[card, 0] += 1
                by_card[card, 1] += share
                by_card[card, 2] += share * share


@step
def _lay_boards(tables: Tables, cards: Cards, start: int, lanes: int, state: Row) -> None:
    for i in range(lanes):
        pattern, mask, suit, suited = uint16(0), 0, 0, 0
        for row in range(5):
            card = cards[row, uint64(start + i)]
            pattern, mask = tables.grown[pattern, card >> uint64(2)], mask | CARD_MASKS[card]
        for each in range(4):
            place = tables.suited_places[uint64(mask >> 16 * each & SUIT_RANKS)]
            suit, suited = suit + each * (place > 0), suited + place
        state[PATTERN + i], state[SUIT + i], state[SUITED + i] = pattern - BOARDS_START, suit, suited
        state[VALUE + i] = state[BEST + i] = state[WINNERS + i] = 0


@step
def _try_two(tables: Tables, one: Cards, other: Cards, lanes: int, state: Row) -> None:
    """Raise each lane's `VALUE` to what two cards of the hand make."""
    for i in range(lanes):
        two = tables.twos[one[i], other[i]]
        state[PLAIN + i] = tables.plain[two, state[PATTERN + i]]
        state[FLUSH + i] = tables.flushes[two, state[SUITED + i]]
    for i in range(lanes):
        in_suit = uint16((one[i] ^ state[SUIT + i] | other[i] ^ state[SUIT + i]) & 3) == 0
        state[VALUE + i] = max(state[VALUE + i], state[PLAIN + i], uint16(state[FLUSH + i] * in_suit))
