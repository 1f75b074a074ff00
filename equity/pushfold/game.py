"""What going all-in and folding are worth at every decision, given everyone's ranges.

The cards of players who have folded are ignored. So whether a later seat comes in depends on the hero's
hand and on the ranges already all-in, and what folding is worth does not depend on the hand folded.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from equity.cards import CLASSES

from .matchups import DEALT, Floats
from .payoffs import payoffs
from .showdowns import Ranges, ThreeWay, TwoWay
from .table import Table
from .tree import grow

PUSH, CALL, OVERCALL = range(3)


@dataclass(frozen=True)
class Appraisal:
    """One level's decisions under the ranges given."""

    all_in: Floats
    """By [decision, class]: the value of going all-in."""
    fold: Floats
    chance: Floats
    """How often the seat goes all-in, once the decision has come up."""
    reach: Floats
    gain: Floats
    """What the best reply would add, once the decision has come up."""


class Game:
    def __init__(self, table: Table, first_in: Collection[int]) -> None:
        self.table = table
        self.levels = grow(table, first_in)
        pushes, calls, *overcalls = self.levels
        self._alone = payoffs(table, pushes.seats, np.zeros((1, 1), np.intp))[:, 0].astype(np.float32)
        own = self._alone[np.arange(len(pushes.lines)), pushes.seats[:, 0], None]
        self._uncalled = own.repeat(len(CLASSES), axis=1)
        self._two_way = TwoWay(table, calls.seats)
        self._three_way = None
        for level in overcalls:
            rows = [calls.parents[level.parents], level.parents, np.arange(len(level.lines))]
            self._three_way = ThreeWay(table, level.seats, rows)
        posted = np.array(table.posted, np.float32)
        self._posts_lost = [0 - posted[level.seats[:, -1]] for level in self.levels]  # never a negative zero

    def all_in_values(self, depth: int, ranges: list[Ranges]) -> Floats:
        """By [decision, class], for one level."""
        calls = self.levels[CALL]
        if depth == OVERCALL:
            assert self._three_way
            return self._three_way.value(OVERCALL, ranges)[1]

        rival, rows = (ranges[PUSH], calls.parents) if depth == CALL else (ranges[CALL], slice(None))
        value = self._two_way.value(depth, rival, rows)
        if self._three_way:
            overcalls = self.levels[OVERCALL]
            met, three_way = self._three_way.value(depth, ranges)
            overcalled = np.minimum(met / rival.met[rows][overcalls.parents], 1)
            value = overcalls.back_up(value, overcalled, three_way)
        return value if depth == CALL else calls.back_up(self._uncalled, rival.met, value)

    def fold_values(self, ranges: list[Ranges]) -> list[Floats]:
        """In chips a fold loses what was posted. Under ICM it also matters what the others go on to do."""
        if not self.table.payouts:
            return self._posts_lost
        chances, endings = self._averages(ranges)
        value, folds = endings[-1], []
        for depth in reversed(range(len(self.levels))):
            # Someone is always left to take the pot, so above the pushes there is no ending to weigh.
            if_all_fold = endings[depth - 1] if depth else np.zeros_like(value[:1])
            value, fold = self.levels[depth].back_up_seats(if_all_fold, chances[depth], value)
            folds.append(fold)
        return folds[::-1]

    def appraise(self, ranges: list[Ranges]) -> list[Appraisal]:
        """A seat decides at most once in a hand, so its best reply is the better action at each decision."""
        appraisals = []
        entered = np.ones(1, np.float32)
        for depth, (level, fold) in enumerate(zip(self.levels, self.fold_values(ranges), strict=True)):
            held, played = self._held(depth, ranges), ranges[depth].all_in
            value = self.all_in_values(depth, ranges)
            edge = value - fold[:, None]
            gain = (held * (np.maximum(edge, 0) - played * edge)).sum(axis=1) * level.has_choice
            chance = np.minimum((held * played).sum(axis=1), 1)
            reach = level.reach(entered, chance)
            entered = reach * chance
            appraisals.append(Appraisal(value, fold, chance, reach, gain))
        return appraisals

    def crowding(self, appraisals: list[Appraisal]) -> list[Floats]:
        """By level: how often, after a decision goes all-in, the model shuts out a fourth player.

        A fourth is taken to want in as often as they would have overcalled.
        """
        crowding = [np.zeros_like(level.chance) for level in appraisals]
        if self._three_way:
            by_seat = np.ones((len(crowding[OVERCALL]), len(self.table.stacks)), np.float32)
            _, crowding[OVERCALL] = self.levels[OVERCALL].back_up_seats(
                crowding[CALL][:, None] * by_seat[0], appraisals[OVERCALL].chance, by_seat
            )
            for depth in (OVERCALL, CALL):
                chance = appraisals[depth].chance
                crowding[depth - 1] = self.levels[depth].back_up(crowding[depth - 1], chance, crowding[depth])
        return crowding

    def _held(self, depth: int, ranges: list[Ranges]) -> Floats:
        """By [decision, class]: how likely the seat is to hold it, given the ranges already all-in."""
        if depth == PUSH:
            return DEALT[None]
        if depth == CALL:
            held = ranges[PUSH].met[self.levels[CALL].parents] * DEALT
        else:
            assert self._three_way
            held = self._three_way.value(OVERCALL, ranges)[0] * DEALT
        return np.asarray(held / held.sum(axis=1, keepdims=True))

    def _averages(self, ranges: list[Ranges]) -> tuple[list[Floats], list[Floats]]:
        """By level: how often each decision goes all-in, and every seat's value if nobody follows."""
        pushers = self.levels[CALL].parents
        called, two_way = self._two_way.average(ranges[PUSH], pushers, ranges[CALL])
        chances, endings = [ranges[PUSH].share, called], [self._alone, two_way]
        if self._three_way:
            met, three_way = self._three_way.average(ranges)
            both_in = (ranges[PUSH].share[pushers] * called)[self.levels[OVERCALL].parents]
            chances.append(np.minimum(met / both_in, 1))
            endings.append(three_way)
        return chances, endings
