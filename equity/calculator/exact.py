"""Every deal with every board."""

from functools import cache
from itertools import permutations
from math import comb
from typing import Any

import numpy as np

from equity.kernels.patterns import pattern_tables
from equity.kernels.preflop import play_all_boards
from equity.kernels.run_outs import play_run_outs
from equity.kernels.tables import COMBO_CARDS, DECK_MASK, mask_of, tables
from equity.kernels.values import Floats, Integers
from equity.spots import Spot

from . import costs
from .deals import Deals, Survey, Walk, weigh
from .tally import Tally


class Enumeration:
    def __init__(self, spot: Spot, ranges: Survey) -> None:
        self.spot = spot
        seats = len(spot.seats)
        known = [index for index, seat in enumerate(spot.seats) if len(seat.cards) == 2]
        random = [index for index in range(seats) if index not in known + ranges.seats]
        order = known + ranges.seats + random
        self.walk, self.columns = Walk(spot.weights[order]), np.argsort(order)

        counts = [1.0] * len(known) + ranges.counts
        left = 52 - len(spot.known) - 2 * len(ranges.seats)
        for index in random:
            missing = 2 - len(spot.seats[index].cards)
            counts.append(counts[-1] * comb(left, missing))
            left -= missing
        steps = float(np.diff(self.walk.starts) @ counts[:-1])
        self.scenarios = counts[-1] * spot.run_outs

        one_by_one = costs.run_outs(seats, spot.run_outs)
        self.by_patterns = not spot.board and costs.all_boards(seats) < one_by_one
        self.symmetries = _symmetries(spot) if self.by_patterns and counts[-1] > 1 else _suit_changes()[1][:1]
        deal_seconds = costs.all_boards(seats) if self.by_patterns else one_by_one
        # Deals that are their own mirror images gain less from the symmetries.
        distinct = min(1, 2 / len(self.symmetries))
        self.seconds = steps * costs.STEP + counts[-1] * deal_seconds * distinct
        self.chunk = int(min(costs.CHUNK / deal_seconds, 1 << 16))

    @property
    def position(self) -> Any:
        return self.walk.path.tolist()

    @position.setter
    def position(self, path: Any) -> None:
        self.walk.path[:] = path

    def progress(self, tally: Tally) -> float:
        return 1.0 if self.walk.is_finished else min(tally.scenarios / self.scenarios, 0.99)

    def advance(self, tally: Tally) -> None:
        spot = self.spot
        deals = self.walk.take(self.chunk, int(costs.CHUNK / costs.STEP))
        deals = np.ascontiguousarray(deals[:, self.columns])
        tally.scenarios += len(deals) * spot.run_outs
        deck = DECK_MASK - mask_of(spot.board + spot.dead)
        if self.by_patterns:
            deals, copies = _one_of_each(deals, self.symmetries)
            weights = weigh(deals, spot.weights) * copies
            play_all_boards(pattern_tables(), deals, weights, deck, tally.wins, tally.made)
        else:
            weights, board = weigh(deals, spot.weights), mask_of(spot.board)
            play_run_outs(tables(), deals, weights, deck, board, tally.wins, tally.made, tally.by_card)


@cache
def _suit_changes() -> tuple[Integers, Deals]:
    """What each card and each combo becomes under the 24 ways to exchange suits, starting with no change."""
    cards = np.arange(52) // 4 * 4 + np.tile(list(permutations(range(4))), 13)
    low, high = np.sort(cards[:, COMBO_CARDS]).transpose(2, 0, 1)
    return cards, (high * (high - 1) // 2 + low).astype(np.uint16)


def _symmetries(spot: Spot) -> Deals:
    """The exchanges of suits that leave the question as it is."""
    cards, combos = _suit_changes()
    dead = np.zeros(52, bool)
    dead[list(spot.dead)] = True
    kept: Deals = combos[(dead[cards] == dead).all(axis=1)]
    for row in spot.weights:
        kept = kept[(row[kept] == row).all(axis=1)]
    return kept


def _one_of_each(deals: Deals, symmetries: Deals) -> tuple[Deals, Floats]:
    """The deals that sort first among their mirror images, and how many each stands for."""
    same = np.ones((len(symmetries), len(deals)), bool)
    for seat in range(deals.shape[1]):
        images = symmetries[:, deals[:, seat]]
        first = ~(same & (images < deals[:, seat])).any(axis=0)
        deals, same = deals[first], (same & (images == deals[:, seat]))[:, first]
    return deals, len(symmetries) / same.sum(axis=0)
