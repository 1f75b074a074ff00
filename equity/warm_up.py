"""Loading the kernels before a process takes work, and compiling each of them only once.

A service's processes start together. On a cold cache they share the kernels out by taking locks, and each
then loads what the others compiled.
"""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from django.core.files import locks

from .questions import Method, Question


def cache_folder() -> Path:
    return Path(os.environ["NUMBA_CACHE_DIR"])


def load_kernels() -> None:
    from .calculator import answer
    from .showdown import showdown

    aces_and_deuces = [(51, 50), (1, 0)]
    jobs: dict[str, Callable[[], object]] = {  # the slowest to compile come first
        "boards": partial(showdown, aces_and_deuces),
        "samples": partial(answer, Question(["AsAh", "22"], method=Method.MONTE_CARLO, samples=1)),
        "run_outs": partial(showdown, aces_and_deuces, (10, 20, 30)),
    }
    run_each_alone(jobs)


def run_each_alone(jobs: dict[str, Callable[[], object]]) -> None:
    postponed = [name for name in jobs if not _alone(name, jobs[name], wait=False)]
    for name in postponed:
        _alone(name, jobs[name], wait=True)


def _alone(name: str, job: Callable[[], object], *, wait: bool) -> bool:
    """Run the job under its lock. Without `wait`, leave it for later if another process has the lock."""
    with ExitStack() as stack:
        try:
            cache_folder().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            cache_folder().mkdir(exist_ok=True)
            lock = stack.enter_context((cache_folder() / f"{name}.lock").open("ab"))
            if not locks.lock(lock, locks.LOCK_EX | (0 if wait else locks.LOCK_NB)) and not wait:
                return False
        except OSError:  # a read-only folder: numba finds another place for its cache
            pass
        job()
    return True
