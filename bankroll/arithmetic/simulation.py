"""What more sessions like the player's own could bring. It shows a spread, and predicts nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.errors import Refusal
from core.intervals import FEWEST_ROWS, Floats

PATHS = 2000
STEPS_SHOWN = 50
PERCENTILES = (5, 25, 50, 75, 95)


class Band(NamedTuple):
    """Percentiles of the total result after so many sessions."""

    sessions: int
    p5: int
    p25: int
    median: int
    p75: int
    p95: int


@dataclass(frozen=True)
class Outlook:
    bands: list[Band]
    chance_of_loss: float
    risk_of_ruin: float | None
    """The share of paths that lose the whole bankroll at some point within the horizon."""


@dataclass(frozen=True)
class Simulation:
    as_played: Outlook
    break_even: Outlook
    """The same swings for a player whose true result is zero."""
    long_run_risk_of_ruin: float | None


def simulate(results: Sequence[int], *, horizon: int, bankroll: int | None, seed: int) -> Simulation:
    """
    >>> simulate([-10] * 10, horizon=5, bankroll=50, seed=0).as_played.risk_of_ruin
    1.0
    """
    if len(results) < FEWEST_ROWS:
        raise Refusal(
            "too_few_sessions",
            "A simulation needs at least %(count)s sessions or tournaments. Log or import more, or widen the filter.",
            count=FEWEST_ROWS,
        )
    history, random = np.asarray(results, np.float64), np.random.default_rng(seed)
    centred = history - history.mean()

    def as_played() -> Floats:
        # The true win rate is the larger unknown, so each path starts from a history that might have been.
        return random.choice(random.choice(history, len(history)), horizon)

    return Simulation(
        as_played=_outlook(as_played, horizon, bankroll),
        break_even=_outlook(lambda: random.choice(centred, horizon), horizon, bankroll),
        long_run_risk_of_ruin=None if bankroll is None else long_run_risk(history, bankroll),
    )


def long_run_risk(history: Floats, bankroll: int) -> float:
    """Lundberg's bound, `exp(-r * bankroll)` where `mean(exp(-r * result)) = 1`, taking the history as true.

    >>> round(long_run_risk(np.array([1.0, 1.0, -1.0]), 3), 3)  # the gambler's ruin: (1/2) ** 3
    0.125
    """
    if history.min() >= 0:
        return 0.0
    if history.mean() <= 0:
        return 1.0
    low, high = 0.0, np.log(len(history)) / -history.min()  # there, the worst loss alone brings the mean to 1
    for _ in range(50):
        rate = (low + high) / 2
        low, high = (rate, high) if np.expm1(-rate * history).mean() < 0 else (low, rate)
    return float(np.exp(-low * bankroll))


def _outlook(draw: Callable[[], Floats], horizon: int, bankroll: int | None) -> Outlook:
    steps = np.unique(np.ceil(np.arange(1, STEPS_SHOWN + 1) * horizon / STEPS_SHOWN).astype(int))
    totals, lows = np.empty((PATHS, len(steps))), np.empty(PATHS)
    for index in range(PATHS):
        path = draw().cumsum()
        totals[index], lows[index] = path[steps - 1], path.min()
    levels = np.percentile(totals, PERCENTILES, axis=0).T
    return Outlook(
        bands=[Band(int(step), *map(round, row.tolist())) for step, row in zip(steps, levels, strict=True)],
        chance_of_loss=float((totals[:, -1] < 0).mean()),
        risk_of_ruin=None if bankroll is None else float((lows <= -bankroll).mean()),
    )
