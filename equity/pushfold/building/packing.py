"""From the full tables to the file that is shipped."""

from pathlib import Path

import numpy as np

from equity.pushfold.matchups import DEALT, Floats

from .factoring import factor

COMPONENTS = (192, 40, 16, 8)
"""For each of `SHAPES`. Ties are rare, and only ICM tells them from a draw by lot, so they get few."""


def pack(file: Path, wins: Floats, ties: Floats, three_way: Floats, sweeps: int) -> None:
    weights, rng = _importance(wins, ties), np.random.default_rng(0)
    factors = [
        factor(table, weights, components, sweeps, rng)
        for table, components in zip(three_way, COMPONENTS, strict=True)
    ]
    with file.open("wb") as output:
        np.savez_compressed(
            output,
            wins=wins,
            ties=ties,
            factors=np.concatenate(factors, axis=2).astype(np.float16),
            shapes=np.repeat(np.arange(len(COMPONENTS), dtype=np.uint8), COMPONENTS),
        )


def _importance(wins: Floats, ties: Floats) -> Floats:
    """A strong class is a large part of a tight range, where little else averages its error away."""
    strongest_first = np.argsort(-(wins + ties / 2) @ DEALT)
    tightest_range = np.cumsum(DEALT[strongest_first])[np.argsort(strongest_first)]
    part = DEALT / (tightest_range + 0.03)
    return np.asarray(np.sqrt(part / part.mean()), np.float32)
