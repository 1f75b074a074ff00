"""Finding the equilibrium: CFR+ with alternating updates, and early iterations discounted.

Regrets are those of a decision that has come up, not weighted by how often it does. So a decision that the
equilibrium all but never reaches is solved as well as any other.
"""

from dataclasses import dataclass

import numpy as np

from equity.cards import CLASSES

from .game import Appraisal, Game
from .matchups import Floats
from .showdowns import Ranges

MOST_ITERATIONS = 400
DIGITS = 3
RARE_ALLOWANCE = 10
"""How many times the target any one decision may lose, counted over the hands in which it comes up."""

_FIRST_GUESS = 0.3
_AVERAGING_POWER = 4
_ITERATIONS_A_CHECK = 5


@dataclass(frozen=True)
class Profile:
    """Ranges for every level, measured just as they are returned."""

    ranges: list[Floats]
    appraisals: list[Appraisal]
    gain: float
    """What all seats together would add in a hand, each changing alone to its best reply."""
    distance: float
    """The lowest target that this profile meets."""
    iterations: int


class _Learner:
    """One level's regrets, for going all-in and for folding, and the average of its ranges so far."""

    def __init__(self, has_choice: Floats) -> None:
        self._obliged = np.flatnonzero(has_choice == 0)
        self._all_in, self._fold, self.average = np.zeros((3, len(has_choice), len(CLASSES)), np.float32)
        self.playing = self._play(np.full_like(self.average, _FIRST_GUESS))

    def learn(self, edge: Floats, discount: float, weight: float) -> None:
        """`edge` is by how much going all-in beats folding."""
        earned = edge * self.playing.all_in
        self._all_in = np.maximum(self._all_in * discount + (edge - earned), 0)
        self._fold = np.maximum(self._fold * discount - earned, 0)
        total = self._all_in + self._fold
        # Without any regret, what was played is the best reply.
        self.playing = self._play(
            np.divide(self._all_in, total, out=self.playing.all_in.copy(), where=total > 0)
        )
        self.average += weight * (self.playing.all_in - self.average)

    def _play(self, all_in: Floats) -> Ranges:
        all_in[self._obliged] = 1
        return Ranges(all_in)


def equilibrium(game: Game, target: float) -> Profile:
    """With three or more players nothing guarantees convergence, so the best profile measured is returned."""
    learners = [_Learner(level.has_choice) for level in game.levels]
    best, weights = None, 0
    for iteration in range(1, MOST_ITERATIONS + 1):
        weights += iteration**_AVERAGING_POWER
        folds = game.fold_values([learner.playing for learner in learners])
        for depth in reversed(range(len(learners))):
            edge = (
                game.all_in_values(depth, [learner.playing for learner in learners]) - folds[depth][:, None]
            )
            learners[depth].learn(edge, 1 - 1 / iteration, iteration**_AVERAGING_POWER / weights)
        if iteration % _ITERATIONS_A_CHECK == 0 and iteration > _ITERATIONS_A_CHECK:
            profile = _measure(game, [learner.average.round(DIGITS) for learner in learners], iteration)
            if best is None or profile.distance < best.distance:
                best = profile
            if best.distance < target:
                break
    assert best
    return best


def _measure(game: Game, ranges: list[Floats], iterations: int) -> Profile:
    appraisals = game.appraise([Ranges(level) for level in ranges])
    gain = sum(float(level.reach @ level.gain) for level in appraisals)
    worst = max(float(level.gain.max()) for level in appraisals)
    return Profile(ranges, appraisals, gain, max(gain, worst / RARE_ALLOWANCE), iterations)
