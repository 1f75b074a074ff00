"""How long push/fold takes to solve, and how close to equilibrium it gets: `python -m benchmarks.push_fold`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in a worker; it is read when NumPy loads

import random
import time
from contextlib import suppress
from statistics import median

from core.errors import Refusal
from equity.pushfold import Table, decide, solve

TRIAL_MS = {2: 23, 3: 106, 6: 535, 9: 1460}
"""What a first, plain NumPy solver took to reach a gain of 0.002, on another machine. The aim is a quarter."""
UNEVEN = (10, 18, 7, 25, 12, 5, 30, 9, 14)
PAYOUTS = {"chips": (), "ICM, 3 paid": (50, 30, 20), "ICM, 9 paid": (30, 20, 14, 10, 8, 6, 5, 4, 3)}
REPEATS, DECISIONS = 5, 50


def whole_tables() -> None:
    print(
        "| Players | Stacks | Model | CPU ms | Aim, ms | Iterations | Gain, bb a hand |\n" + "|---" * 7 + "|"
    )
    for players, trial in TRIAL_MS.items():
        for name, stacks, model in (
            ("10 bb", (10,) * players, "chips"),
            ("uneven", UNEVEN[:players], "chips"),
            ("uneven", UNEVEN[:players], "ICM, 3 paid"),
        ):
            times = []
            for _ in range(REPEATS):
                start = time.process_time()
                solution = solve(Table(stacks, ante=0.125, payouts=PAYOUTS[model]))
                times.append(1000 * (time.process_time() - start))
            print(
                f"| {players} | {name} | {model} | {median(times):.1f} | {trial / 4:.1f} "
                f"| {solution.iterations} | {solution.gain:.5f} |"
            )


def single_decisions() -> None:
    """As a review asks for them: a short stack at a full table, first in or, less often, facing a push."""
    print("| One decision, nine players | Mean CPU ms |\n|---|---|")
    for model, payouts in PAYOUTS.items():
        rng, start = random.Random(0), time.process_time()
        for _ in range(DECISIONS):
            seat = rng.randrange(8)
            stacks = tuple(rng.uniform(4, 15 if each == seat else 50) for each in range(9))
            all_in = [rng.randrange(seat)] if seat and rng.random() < 0.3 else []
            with suppress(Refusal):
                decide(Table(stacks, ante=0.125, payouts=payouts), seat, all_in)
        print(f"| {model} | {1000 * (time.process_time() - start) / DECISIONS:.0f} |")


if __name__ == "__main__":
    solve(Table((10, 10)))  # reads the match-ups
    whole_tables()
    print()
    single_decisions()
