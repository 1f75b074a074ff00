"""Two ways for one level's decisions to improve, told again and again by how much all-in beats folding.

That edge is the one at a decision that has come up, not weighted by how often it does. So a decision that
the equilibrium all but never reaches is solved as well as any other.
"""

from abc import ABC, abstractmethod

import numpy as np

from equity.cards import CLASSES

from .matchups import Floats
from .showdowns import Ranges
from .tree import Level


class Learner(ABC):
    answer: Floats
    """By [decision, class]: its best guess at the equilibrium so far."""

    def __init__(self, level: Level, start: Floats) -> None:
        self._obliged = np.flatnonzero(~level.has_choice)
        self._play(start.copy())
        self.answer = self.playing.all_in

    @abstractmethod
    def learn(self, edge: Floats) -> None: ...

    def _play(self, all_in: Floats) -> None:
        all_in[self._obliged] = 1
        self.playing = Ranges(all_in)


class RegretMatching(Learner):
    """CFR+, weighing the regrets of iteration t by t, and its ranges by t to the fourth power."""

    FIRST_GUESS = 0.3

    def __init__(self, level: Level) -> None:
        super().__init__(level, np.full((len(level.lines), len(CLASSES)), self.FIRST_GUESS, np.float32))
        self._all_in = self._fold = np.zeros_like(self.answer)
        self._iteration = self._weights = 0

    def learn(self, edge: Floats) -> None:
        self._iteration += 1
        self._weights += self._iteration**4
        discount, earned = 1 - 1 / self._iteration, edge * self.playing.all_in
        self._all_in = np.maximum(self._all_in * discount + (edge - earned), 0)
        self._fold = np.maximum(self._fold * discount - earned, 0)
        total = self._all_in + self._fold
        # Without any regret, what was played is the best reply.
        self._play(np.divide(self._all_in, total, out=self.playing.all_in.copy(), where=total > 0))
        self.answer = self.answer + self._iteration**4 / self._weights * (self.playing.all_in - self.answer)


class OptimisticAscent(Learner):
    """Small steps along the edge as it is expected to be next, shorter for hands whose edge has swung.

    Under ICM two players can both lose by meeting, and regret matching may then circle an equilibrium.
    Looking ahead damps that.
    """

    STEP = 0.1
    FORESIGHT = 1.5

    def __init__(self, level: Level, start: Floats) -> None:
        super().__init__(level, start)
        self._last_edge: Floats | None = None
        self._swings = np.full_like(start, 1e-4)

    def learn(self, edge: Floats) -> None:
        change = edge - (edge if self._last_edge is None else self._last_edge)
        self._last_edge = edge
        self._swings += change**2
        step = self.STEP * (edge + self.FORESIGHT * change) / np.sqrt(self._swings)
        self._play(np.clip(self.playing.all_in + step, 0, 1))
        self.answer = self.playing.all_in
