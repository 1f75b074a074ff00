"""The ways to deal several seats together: listing them, and sizing them up without listing them."""

from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import or_

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from equity.kernels.tables import COMBO_MASKS
from equity.kernels.values import Floats
from equity.kernels.walk import FINISHED, walk
from equity.spots import Spot

Deals = NDArray[np.uint16]

SHORT_LIST = 1 << 15
PROBES = 256


class Walk:
    """Lists deals a piece at a time. `weights` has a row for each seat, and so a column of the deals."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.options = weights.nonzero()[1].astype(np.uint16)
        self.starts = np.concatenate([[0], np.count_nonzero(weights, axis=1).cumsum()])
        self.path = np.zeros(len(weights) + 1, np.int64)

    @property
    def is_finished(self) -> bool:
        return bool(self.path[-1] == FINISHED)

    def take(self, most: int, steps: int) -> Deals:
        deals = np.empty((most, len(self.weights)), np.uint16)
        return deals[: walk(self.options, self.starts, self.path, steps, deals)]


def weigh(deals: Deals, weights: Floats) -> Floats:
    product = np.ones(len(deals))
    for combos, row in zip(deals.T, weights, strict=True):
        if row[row > 0].min() < 1:
            product *= row[combos]
    return product


def short_list(weights: Floats, steps: int = 10**6) -> Deals | None:
    """All the deals, if they are few and soon found."""
    listing = Walk(weights)
    deals = listing.take(SHORT_LIST, steps)
    return deals if listing.is_finished else None


@dataclass(frozen=True)
class Survey:
    """The seats that have ranges, narrowest first. The figures are close estimates where deals are many."""

    seats: list[int]
    counts: list[float]
    """The number of deals of none of those seats, of the first, of the first two, and so on."""
    weight: float
    """Of all their deals."""


def survey(spot: Spot) -> Survey:
    """Refuses ranges that cannot be dealt together, in a bounded time."""
    seats = [index for index, seat in enumerate(spot.seats) if seat.range]
    if not seats:
        return Survey([], [1.0], 1.0)
    seats.sort(key=spot.combos.__getitem__)
    weights = spot.weights[seats]
    _refuse_too_few_cards(seats, weights)
    counts = _probe((weights > 0).astype(float))
    weight = counts[-1] if np.isin(weights, (0, 1)).all() else _probe(weights)[-1]
    deals = short_list(weights, 10**6 if counts[-1] and weight else 2 * 10**7)
    if deals is not None:
        if not len(deals):
            raise _impossible(seats)
        return Survey(seats, [*counts[:-1], len(deals)], float(weigh(deals, weights).sum()))
    if not counts[-1]:
        raise too_tight(seats)
    return Survey(seats, counts, weight)


def too_tight(seats: list[int]) -> Refusal:
    return Refusal(
        "ranges_too_tight",
        "The ranges of players %(players)s need the same cards, and can seldom or never be dealt together. "
        "Widen some of them.",
        players=_numbers(seats),
    ).about("hands")


def _impossible(seats: list[int]) -> Refusal:
    return Refusal(
        "impossible_ranges",
        "The ranges of players %(players)s cannot be dealt together: they need the same cards. Widen one of "
        "them.",
        players=_numbers(seats),
    ).about("hands")


def _numbers(seats: list[int]) -> str:
    return ", ".join(str(seat + 1) for seat in sorted(seats))


def _refuse_too_few_cards(seats: list[int], weights: Floats) -> None:
    """The usual clash, which a search could take very long to prove: some seats share too few cards."""
    cards = {
        seat: int(np.bitwise_or.reduce(COMBO_MASKS[row > 0]))
        for seat, row in zip(seats, weights, strict=True)
    }
    for size in range(2, len(seats) + 1):
        for group in combinations(seats, size):
            if reduce(or_, (cards[seat] for seat in group)).bit_count() < 2 * size:
                raise _impossible(list(group))


def _probe(weights: Floats) -> list[float]:
    """Knuth's estimate of a search tree: go down at random, multiplying the choices open at each level.

    Unlike trying whole deals, it also measures ranges that fit together once in a billion tries.
    """
    random = np.random.default_rng(0)
    used, products, totals = np.zeros(PROBES, np.int64), np.ones(PROBES), [1.0]
    for row in weights:
        masks = COMBO_MASKS[row > 0]
        open_weight = ((used[:, None] & masks == 0) * row[row > 0]).cumsum(axis=1)
        products *= open_weight[:, -1]
        totals.append(float(products.mean()))
        used |= masks[(open_weight > random.random((PROBES, 1)) * open_weight[:, -1:]).argmax(axis=1)]
    return totals
