"""Independent random deals, a batch at a time.

Each card of a deal has a row, with a lane for every deal of the batch: five rows for the board, then two for
each seat. A random card is drawn as its place among the cards that are left. A deal's places form a Lehmer
code, which is decoded row against row, with no shuffled deck and no second tries.

The random numbers are SplitMix64's. The n-th does not depend on the one before, so drawing vectorises, and
a run goes on from nothing more than its counter.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint16, uint32, uint64
from numpy.typing import NDArray

from .jit import inlined, kernel, step
from .lanes import BATCH, CATEGORY, WINNERS, Cards, Lanes, lay_boards, play_seat
from .values import HERO_SHARES, Floats, Integers

GOLDEN_GAMMA, MIX_1, MIX_2 = (
    uint64(0x9E3779B97F4A7C15),
    uint64(0xBF58476D1CE4E5B9),
    uint64(0x94D049BB133111EB),
)
SPARE_ROW = 5 + 2 * 9  # cards are drawn in twos, and an odd one out goes here
LANES = 4  # counting into several rows in turn, no addition waits for the one before it


class Choices(NamedTuple):
    """What the seats with ranges may hold. Each group of them has a list of the ways to deal it."""

    groups: Integers
    """Where each group's entries start, how many they are, the seats in each, and whether weights differ."""
    masks: Integers
    cards: Cards
    bounds: Floats
    """The weights added up, on a scale where a group's total is its number of entries."""
    guide: NDArray[np.uint32]
    """For each whole number on that scale: the first entry whose bound is above it."""


@kernel
def choose(
    choices: Choices, counter: int, tries: int, wanted: int, picks: NDArray[np.uint32], chosen: Cards
) -> tuple[int, int]:
    """Deal the ranges into the rows of `chosen`. Returns the counter and the number of deals made.

    After a clash every hand is drawn again: keeping any would favour the seats that drew first. A batch of
    tries goes through one short loop after another, so that drawing vectorises and a clash is not a branch.
    """
    groups, made = len(choices.groups), 0
    used, clashes, kept = np.empty(BATCH, np.int64), np.empty(BATCH, np.int64), np.empty(BATCH, uint16)
    while made < wanted and tries > 0:
        size = min(BATCH, tries)
        for i in range(size):
            used[i] = clashes[i] = 0
        for group in range(groups):
            entries = picks[group][:size]
            _pick(choices, group, counter + group, entries)
            for i in range(size):
                mask = choices.masks[entries[i]]
                clashes[i], used[i] = clashes[i] | used[i] & mask, used[i] | mask

        tried = fitting = 0
        while tried < size and made + fitting < wanted:
            kept[uint64(fitting)] = tried
            fitting += clashes[uint64(tried)] == 0
            tried += 1
        _write_cards(choices, picks, kept[:fitting], made, chosen)
        counter, tries, made = counter + tried * groups, tries - tried, made + fitting
    return counter, made


@step
def _pick(choices: Choices, group: int, counter: int, entries: NDArray[np.uint32]) -> None:
    """Draw one of a group's entries for each try. Its point on the group's scale has 47 binary places."""
    start, count, stride = choices.groups[group, 0], choices.groups[group, 1], len(choices.groups)
    for i in range(len(entries)):
        point = np.int64(random_word(counter + i * stride) >> uint64(17)) * count
        entries[i] = start + (point >> 47)
    for i in range(len(entries) if choices.groups[group, 3] else 0):
        point = np.int64(random_word(counter + i * stride) >> uint64(17)) * count
        entry = choices.guide[entries[i]]
        while choices.bounds[entry] <= point * 2.0**-47:
            entry = uint32(entry + 1)
        entries[i] = entry


@step
def _write_cards(choices: Choices, picks: NDArray[np.uint32], kept: Lanes, start: int, chosen: Cards) -> None:
    """Copy the cards of the tries in `kept` to the rows of `chosen`, from the lane `start` on."""
    row = 0
    for group in range(len(choices.groups)):
        for seat in range(choices.groups[group, 2]):
            entries, first, second = picks[group], chosen[row][start:], chosen[row + 1][start:]
            for i in range(len(kept)):
                entry = entries[kept[i]]
                first[i], second[i] = choices.cards[entry, 2 * seat], choices.cards[entry, 2 * seat + 1]
            row += 2


@kernel
def play_samples(
    known: Cards,
    rows: Integers,
    chosen: Cards,
    counter: int,
    samples: int,
    cards: Cards,
    state: Lanes,
    words: NDArray[np.uint64],
    halves: NDArray[np.uint32],
    wins: Integers,
    made: Floats,
    by_card: Floats,
) -> int:
    """Complete and play so many deals, and return the counter.

    `known` are the cards out of the deck, from low to high, and already in their rows of `cards`. `rows` are
    the other rows in use, then `SPARE_ROW`. The first of them are filled from `chosen`, which counts its cards
    as places in the deck without the known ones. `words` and `halves` are one piece of memory.
    """
    unknown = len(rows) - 1
    for start in range(0, samples, BATCH):
        size = min(BATCH, samples - start)
        for index in range(len(chosen)):
            target, source = cards[rows[index] * BATCH :], chosen[index][start:]
            for i in range(size):
                target[i] = source[i]
        for index in range(len(chosen), unknown, 2):
            for i in range(BATCH // 2):
                words[i] = random_word(counter + i)
            counter += BATCH // 2
            draw(
                halves,
                52 - len(known) - index,
                cards[rows[index] * BATCH :],
                cards[rows[index + 1] * BATCH :],
            )
        decode(known, rows, len(chosen), cards)

        lay_boards(cards, state)
        for seat in range(len(made)):
            play_seat(cards[(5 + 2 * seat) * BATCH :], seat, state)
            for category in range(9):
                made[seat, category] += _count(state, size, uint16(category))
        for i in range(size):
            wins[i & LANES - 1, state[WINNERS + i]] += 1
        for index in range(unknown if len(by_card) else 0):
            for i in range(size if rows[index] < 5 else 0):
                card, share = cards[rows[index] * BATCH + i], HERO_SHARES[state[WINNERS + i]]
                by_card[card, 0] += 1
                by_card[card, 1] += share
                by_card[card, 2] += share * share
    return counter


@inlined
def random_word(counter: int) -> uint64:
    mixed = uint64(counter) * GOLDEN_GAMMA
    mixed = (mixed ^ mixed >> uint64(30)) * MIX_1
    mixed = (mixed ^ mixed >> uint64(27)) * MIX_2
    return mixed ^ mixed >> uint64(31)


@step
def draw(fractions: NDArray[np.uint32], left: int, first: Cards, second: Cards) -> None:
    """Two places from 32 bits, which favours no pair of cards by as much as one part in a million."""
    many, fewer = uint64(uint32(left)), uint64(uint32(left - 1))
    for i in range(BATCH):
        scaled = fractions[i] * many
        first[i] = scaled >> uint64(32)
        second[i] = uint32(scaled) * fewer >> uint64(32)


@step
def decode(known: Cards, rows: Integers, chosen: int, cards: Cards) -> None:
    """Turn places into cards. The chosen rows join the code first, as if they too had been drawn."""
    unknown = len(rows) - 1
    for earlier in range(chosen):
        for later in range(earlier + 1, chosen):
            source, target = cards[rows[earlier] * BATCH :], cards[rows[later] * BATCH :]
            for i in range(BATCH):
                target[i] -= target[i] > source[i]
    for earlier in range(unknown - 2, -1, -1):
        for later in range(earlier + 1, unknown):
            source, target = cards[rows[earlier] * BATCH :], cards[rows[later] * BATCH :]
            for i in range(BATCH):
                target[i] += target[i] >= source[i]
    for row in range(unknown):
        for index in range(len(known)):
            card, target = known[index], cards[rows[row] * BATCH :]
            for i in range(BATCH):
                target[i] += target[i] >= card


@step
def _count(state: Lanes, size: int, category: uint16) -> uint16:
    total = uint16(0)
    for i in range(size):
        total = uint16(total + (state[CATEGORY + i] == category))
    return total
