"""How the 169 classes of starting hand fare against each other, two and three at a time.

Every chance here includes card removal: it is the chance, given the hero's class, that the others hold
hands of their ranges *and* that the showdown ends in a certain way.

A full three-way table would take 19 MB for each result. It is kept as a sum of products instead,
`sum(first[a] * second[b] * third[c])` over a few hundred components, so that a range is reduced once and a
showdown then costs one multiplication for each component.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from equity.cards import CLASS_COMBOS, CLASSES

Floats = NDArray[np.float32]

FILE = Path(__file__).with_name("matchups.npz")

COMBINATIONS = np.array([len(CLASS_COMBOS[hand]) for hand in CLASSES])
DEALT: Floats = (COMBINATIONS / COMBINATIONS.sum()).astype(np.float32)

TWO_WAY_PLACES = np.array([(0, 1), (0, 0), (1, 0)])
THREE_WAY_PLACES = np.array(
    [places for places in product(range(3), repeat=3) if len(set(places)) == max(places) + 1]
)

SHAPES = ((0, 1, 2), (0, 0, 1), (0, 1, 1), (0, 0, 0))
"""The places of the first, second and third hand in each of the three-way tables.

The first table breaks ties by lot, which is all that chips need. The others say how often each tie occurs.
"""
SEATINGS = tuple(permutations(range(3)))
"""The ways to read a table: which of its three hands each of the three players holds."""


@dataclass(frozen=True)
class Matchups:
    two_way: Floats
    """By [villain's class, result × hero's class]: the chance of each row of `TWO_WAY_PLACES`."""
    factors: Floats
    """By [class, first, second or third hand, component]."""
    shapes: NDArray[np.intp]
    """The table to which each component belongs, in ascending order."""


@cache
def matchups() -> Matchups:
    with np.load(FILE) as stored:
        wins, ties = stored["wins"], stored["ties"]
        factors, shapes = stored["factors"], stored["shapes"]
    two_way = np.hstack([wins.T, ties.T, wins]) * DEALT[:, None]
    return Matchups(two_way.astype(np.float32), factors.astype(np.float32), shapes.astype(np.intp))


@cache
def readings() -> NDArray[np.float64]:
    """By [shape, seating, row of `THREE_WAY_PLACES`]: what each reading of a table adds to each result.

    A tie adds to its own result, and takes back what the drawing of lots gave to the others.
    """
    results = [tuple(places) for places in THREE_WAY_PLACES.tolist()]
    weights = np.zeros((len(SHAPES), len(SEATINGS), len(results)))
    for (row, shape), (column, seating) in product(enumerate(SHAPES), enumerate(SEATINGS)):
        places = tuple(shape[hand] for hand in seating)
        weights[row, column, results.index(places)] = 1
        if row:
            lots = [lot for lot in SEATINGS if [places[lot.index(place)] for place in range(3)] == [*shape]]
            weights[row, column, [results.index(lot) for lot in lots]] = -1 / len(lots)
    return weights
