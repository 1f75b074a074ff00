"""The full tables: two hands exactly, and three by sampling.

A table holds *room* times the chance of a result. Room is how much likelier some classes are to be dealt
together than if each came from a deck of its own: about 1, and 0 for three pairs of aces.
"""

from functools import cache
from itertools import permutations
from math import comb

import numpy as np
from numpy.typing import NDArray

from equity.cards import CLASS_COMBOS, CLASSES, COMBOS, Combo, hand_class
from equity.kernels.evaluator import evaluate
from equity.kernels.jit import kernel
from equity.kernels.tables import CARD_KEYS, CARD_MASKS, COMBO_MASKS, Tables, tables
from equity.pushfold.matchups import COMBINATIONS, SEATINGS, SHAPES, Floats
from equity.showdown import showdown

Integers = NDArray[np.int64]

HANDS_A_BOARD = 23
_BOARDS_A_BATCH = 20_000
_CLASS_OF = np.array(
    [[CLASSES.index(hand_class(first, second)) for second in range(52)] for first in range(52)]
)


def two_way_result(hero: str, villain: str) -> tuple[float, float, float]:
    """The hero's win, tie and loss, each times the room for the two classes."""
    own = CLASS_COMBOS[hero][0]
    rivals = [_plainest(own, combo) for combo in CLASS_COMBOS[villain] if not set(own) & set(combo)]
    results = {rival: showdown([own, rival]) for rival in set(rivals)}
    total = np.sum([(results[r].win[0], results[r].tie[0], results[r].win[1]) for r in rivals], axis=0)
    win, tie, loss = total / len(CLASS_COMBOS[villain]) * comb(52, 2) / comb(50, 2)
    return win, tie, loss


def two_way_tables() -> tuple[Floats, Floats]:
    """Wins and ties, by [hero, villain]."""
    wins, ties = np.zeros((2, len(CLASSES), len(CLASSES)), np.float32)
    for a, b in zip(*np.triu_indices(len(CLASSES)), strict=True):
        wins[a, b], ties[a, b], wins[b, a] = two_way_result(CLASSES[a], CLASSES[b])
        ties[b, a] = ties[a, b]
    return wins, ties


def three_way_tables(boards: int, rng: np.random.Generator) -> Floats:
    """By [shape, class, class, class], so scaled that reading every seating counts each result once."""
    counts = np.zeros((len(SHAPES), *[len(CLASSES)] * 3), np.uint32)
    for dealt in range(0, boards, _BOARDS_A_BATCH):
        decks = rng.permuted(np.tile(np.arange(52), (min(_BOARDS_A_BATCH, boards - dealt), 1)), axis=1)
        _count_results(tables(), CARD_KEYS, CARD_MASKS, _CLASS_OF, decks, counts)

    results = counts.astype(np.float32)
    for index, shape in enumerate(SHAPES):
        alike = [seating for seating in SEATINGS if tuple(shape[hand] for hand in seating) == shape]
        results[index] = np.mean([results[index].transpose(seating) for seating in alike], axis=0)
    results[0] = results.sum(axis=0)
    seen = sum(results[0].transpose(seating) for seating in SEATINGS)
    results *= three_way_room() / np.maximum(seen, 1)
    return results


def three_way_room() -> Floats:
    apart = (COMBO_MASKS[:, None] & COMBO_MASKS == 0).astype(np.float32)
    classes = np.array([_CLASS_OF[combo] for combo in COMBOS])
    spread = (np.eye(len(CLASSES)) / COMBINATIONS)[classes].astype(np.float32)
    room = []
    for hand in CLASSES:
        left = spread * apart[COMBOS.index(CLASS_COMBOS[hand][0]), :, None]
        room.append(left.T @ apart @ left)
    return np.array(room, np.float32) * (comb(52, 2) ** 2 / (comb(50, 2) * comb(48, 2)))


def _plainest(own: Combo, rival: Combo) -> Combo:
    """One rival hand stands for all that differ from it only in the names of suits."""
    return min(
        (max(renamed), min(renamed))
        for names in _renamings(own)
        for renamed in [[names[card] for card in rival]]
    )


@cache
def _renamings(own: Combo) -> list[list[int]]:
    every = ([card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4)))
    return [names for names in every if {names[card] for card in own} == set(own)]


@kernel
def _count_results(
    lookup: Tables,
    keys: Integers,
    masks: Integers,
    class_of: Integers,
    decks: Integers,
    counts: NDArray[np.uint32],
) -> None:
    """Deal each deck out, and count every three of its hands, from the best to the worst."""
    values, classes = np.empty(HANDS_A_BOARD, np.int64), np.empty(HANDS_A_BOARD, np.int64)
    for deck in decks:
        key, mask = keys[deck[-5:]].sum(), masks[deck[-5:]].sum()
        for hand in range(HANDS_A_BOARD):
            one, other = deck[2 * hand], deck[2 * hand + 1]
            values[hand] = evaluate(lookup, key + keys[one] + keys[other], mask + masks[one] + masks[other])
            classes[hand] = class_of[one, other]
        order = np.argsort(-values)
        ranked, held = values[order], classes[order]
        for a in range(HANDS_A_BOARD):
            for b in range(a + 1, HANDS_A_BOARD):
                for c in range(b + 1, HANDS_A_BOARD):
                    shape = (ranked[a] == ranked[b]) + 2 * (ranked[b] == ranked[c])
                    counts[shape, held[a], held[b], held[c]] += 1
