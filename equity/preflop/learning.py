"""The equilibrium of a tree, by regret matching. With three or more players, nothing guarantees that it is found.

Each array is indexed by position. Those about a move (`played`, `held`, `regrets`) use the position that it leads to.
A player's *slot* is their place among those who entered the pot.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from equity.cards import CLASSES
from equity.kernels import regrets as kernels
from equity.pushfold.matchups import DEALT, Floats
from equity.pushfold.table import Table

from .betting import FOLD, MOST_IN_THE_POT
from .endings import Endings, fold_values
from .hands import meetings, overlap, realisation, strength
from .tree import Tree

SLIP = 1e-4
"""Any move is sometimes made by mistake, and with a hand that tempts, so that every position has ranges."""
LEAST_REACH = 0.01
"""A decision is learned as if it came up at least so often: a real line may have a fold that the model never makes."""
_ROUNDS_A_CHECK = 15
_ELSEWHERE = 4
"""How many times the target all the decisions together may gain in a hand."""
_FIRST_IN, _THE_REST, _EVERYONE = np.array([(0, 1), (1, MOST_IN_THE_POT), (0, MOST_IN_THE_POT)])


class Layout:
    """A tree as arrays. It serves any prizes and bounties for the same stacks."""

    def __init__(self, tree: Tree) -> None:
        self.tree, positions = tree, tree.positions
        # Nobody meets the range of a fold, so only the other moves get a row of results.
        self.met = np.array([index for index, each in enumerate(positions) if not index or each.move != FOLD])
        self.links = links = np.zeros((len(positions), kernels.FOLDS + 1), np.int64)
        links[self.met, kernels.ROW] = range(len(self.met))
        for index, position in enumerate(positions):
            if children := position.children:
                seat, entrants = position.betting.seat, position.betting.entrants
                slot = entrants.index(seat) if seat in entrants else len(entrants)
                folds = positions[children[0]].move == FOLD
                links[index, kernels.FIRST_CHILD :] = children[0], len(children), slot, len(entrants), folds
                links[children.start : children.stop, : kernels.ROW] = index, position.latest.get(seat, 0)
        self.endings = Endings.of(positions)
        self.ending_rows = self.endings.rows.copy()
        self.ending_rows[:, 2:4] = links[self.endings.rows[:, 2:4], kernels.ROW]


@dataclass(frozen=True)
class Profile:
    """A strategy for everyone, measured just as it is returned."""

    layout: Layout
    played: Floats
    """By [position, class]: the chance of making the move that leads there."""
    held: Floats
    """The mover's range after that move."""
    evs: Floats
    """What that move is worth to them."""
    chance: Floats
    """How often the position comes up."""

    @cached_property
    def gains(self) -> Floats:
        """By decision: what its best move would add, once it has come up."""
        links = self.layout.links
        decisions = np.flatnonzero(links[:, kernels.CHILDREN])
        starts = links[decisions, kernels.FIRST_CHILD]
        lost = np.maximum.reduceat(self.evs, starts) - np.add.reduceat(self.played * self.evs, starts)
        ranges = self.held[links[starts, kernels.PREVIOUS]] * DEALT
        gains = np.zeros(len(links), np.float32)
        gains[decisions] = (ranges * lost).sum(axis=1) / ranges.sum(axis=1)
        return gains

    @property
    def gain(self) -> float:
        """In big blinds a hand: what all decisions together would add, each changing alone to its best move."""
        return float(self.chance @ self.gains)


class Learner:
    def __init__(self, layout: Layout, table: Table, *, is_checked_down: bool) -> None:
        self.layout, shape = layout, (len(layout.links), len(CLASSES))
        self._terms = layout.endings.terms(table, is_checked_down=is_checked_down)
        self._folding = fold_values(table, layout.tree.positions)
        self._values = np.zeros((shape[0], MOST_IN_THE_POT, shape[1]), np.float32)
        self._held = np.ones(shape, np.float32)
        self._played = np.ones(shape, np.float32) / self._siblings(np.ones(shape, np.float32))
        self._regrets, self._average = np.zeros((2, *shape), np.float32)
        self._slips = (SLIP * (strength() / strength().max()) ** 6).astype(np.float32)
        self.rounds = 0

    def equilibrium(self, target: float, most_rounds: int) -> Profile:
        """The first profile that meets the target at each decision of the real line, and roughly elsewhere."""
        while True:
            for _ in range(_ROUNDS_A_CHECK):
                self._learn()
            profile = self.measure(self._average / self._siblings(self._average))
            distance = max(profile.gain / _ELSEWHERE, *profile.gains[self.layout.tree.line])
            if self.rounds >= most_rounds or distance < target:
                return profile

    def measure(self, played: Floats) -> Profile:
        self._evaluate(played, _EVERYONE)
        links = self.layout.links
        evs = self._values[np.arange(len(links)), links[links[:, kernels.PARENT], kernels.SLOT]]
        return Profile(
            self.layout, played, self._held.copy(), evs, kernels.chances(links, self._held @ DEALT)
        )

    def followed_up(self, profile: Profile) -> Floats:
        """The EVs when the seat asked about makes the best of its later decisions.

        A profile says little of how to go on with a hand that it never plays that way, and a real player may.
        """
        positions, asked = self.layout.tree.positions, self.layout.tree.line[-1]
        seat, later = positions[asked].betting.seat, defaultdict(list)
        for position in positions[asked + 1 :]:
            if position.children and position.betting.seat == seat:
                later[position.betting.raises].append(position.children)
        played, evs = profile.played.copy(), profile.evs
        for raises in sorted(later, reverse=True):
            for moves in later[raises]:
                is_best = np.eye(len(moves))[:, evs[moves].argmax(axis=0)]
                played[moves] = (is_best + SLIP) / (1 + SLIP * len(moves))
            evs = self.measure(played).evs
        return evs

    def _learn(self) -> None:
        """The first in and the rest take turns, which needs fewer rounds than learning together."""
        self.rounds += 1
        links, discounts = self.layout.links, np.array([1 - 1 / (1 + self.rounds**1.5), 0.4], np.float32)
        for slots in (_THE_REST, _FIRST_IN):
            self._evaluate(self._played, slots)
            share = self._held @ DEALT
            by_rivals = (
                kernels.chances(links, share) / share[links[links[:, kernels.FIRST_CHILD], kernels.PREVIOUS]]
            )
            np.maximum(by_rivals, LEAST_REACH, out=by_rivals)
            kernels.learn(
                links, self._values, by_rivals, self._slips, discounts, slots, self._regrets, self._played
            )
        self._average += np.float32(self.rounds**3) * self._held

    def _evaluate(self, played: Floats, slots: kernels.Indexes) -> None:
        layout = self.layout
        kernels.follow(layout.links, played, self._held)
        met, beaten = self._held[layout.met] @ meetings()
        kernels.value_endings(
            layout.ending_rows, self._terms, realisation(), beaten / met, overlap(), slots, self._values
        )
        kernels.back_up(layout.links, played, self._folding, met, slots, self._values)

    def _siblings(self, weights: Floats) -> Floats:
        """For each move, the sum over all the moves of its decision."""
        links = self.layout.links
        starts = np.append(0, links[links[:, kernels.CHILDREN] > 0, kernels.FIRST_CHILD])
        return np.repeat(np.add.reduceat(weights, starts), np.diff(starts, append=len(links)), axis=0)
