"""Learning until the best replies gain little. With three or more players, nothing guarantees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from .game import Appraisal, Game
from .learners import Learner, OptimisticAscent, RegretMatching
from .matchups import Floats
from .showdowns import Ranges

DIGITS = 3
RARE_ALLOWANCE = 10
"""How many times the target any one decision may lose, counted over the hands in which it comes up."""

_ITERATIONS_A_CHECK = 5
_MATCHING_CHECKS, _ASCENT_CHECKS = 8, 16


@dataclass(frozen=True)
class Profile:
    """Ranges for every level, measured just as they are returned."""

    ranges: list[Floats]
    appraisals: list[Appraisal]
    gain: float
    """What all seats together would add in a hand, each changing alone to its best reply."""
    distance: float
    """The lowest target that this profile meets."""


def equilibrium(game: Game, target: float, most_iterations: int) -> tuple[Profile, int]:
    """The first profile that meets the target, or else the best one seen; and the iterations that it took."""
    seen = []
    for profile in islice(_profiles(game), most_iterations // _ITERATIONS_A_CHECK):
        seen.append(profile)
        if profile.distance < target:
            break
    return min(seen, key=lambda profile: profile.distance), len(seen) * _ITERATIONS_A_CHECK


def _profiles(game: Game) -> Iterator[Profile]:
    """Most tables end within the first stretch of regret matching."""
    matching = [RegretMatching(level) for level in game.levels]
    while True:
        yield from (_advance(game, matching) for _ in range(_MATCHING_CHECKS))
        ascent = [
            OptimisticAscent(level, own.answer) for level, own in zip(game.levels, matching, strict=True)
        ]
        yield from (_advance(game, ascent) for _ in range(_ASCENT_CHECKS))


def _advance(game: Game, learners: Sequence[Learner]) -> Profile:
    for _ in range(_ITERATIONS_A_CHECK):
        folds = game.fold_values([learner.playing for learner in learners])
        # Each level answers the newest ranges of those after it, which takes fewer iterations.
        for depth in reversed(range(len(learners))):
            all_in = game.all_in_values(depth, [learner.playing for learner in learners])
            learners[depth].learn(all_in - folds[depth][:, None])

    ranges = [learner.answer.round(DIGITS) for learner in learners]
    appraisals = game.appraise([Ranges(level) for level in ranges])
    gain = sum(float(level.reach @ level.gain) for level in appraisals)
    worst = max(float(level.gain.max()) for level in appraisals)
    return Profile(ranges, appraisals, gain, max(gain, worst / RARE_ALLOWANCE))
