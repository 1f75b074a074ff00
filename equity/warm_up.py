"""Loading the kernels, and compiling each of them only once.

A service's processes start together. On a cold cache they share the kernels out by taking locks, and each
then loads what the others compiled.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from django.core.files import locks

from .kernels.cache import cache_folder, drop_other_versions
from .questions import Game, Method, Question

_FINISHED = "finished"


def are_compiled() -> bool:
    return (cache_folder() / _FINISHED).exists()


def load_kernels() -> None:
    from .calculator import answer
    from .omaha.showdown import showdown as omaha_showdown
    from .showdown import showdown

    aces_and_deuces = [(51, 50), (1, 0)]
    four_of_each = [(51, 50, 49, 48), (3, 2, 1, 0)]
    jobs: dict[str, Callable[[], object]] = {  # the slowest to compile come first
        "boards": partial(showdown, aces_and_deuces),
        "samples": partial(answer, Question(["AsAh", "22"], method=Method.MONTE_CARLO, samples=1)),
        "omaha_boards": partial(omaha_showdown, four_of_each),
        "omaha_showdowns": partial(omaha_showdown, four_of_each, (10, 20, 30)),
        "omaha_samples": partial(answer, Question(["AsAhKsKh", ""], samples=1, game=Game.OMAHA)),
        "run_outs": partial(showdown, aces_and_deuces, (10, 20, 30)),
    }
    run_each_alone(jobs)
    if not are_compiled():
        drop_other_versions()
        with suppress(OSError):  # a read-only folder
            (cache_folder() / _FINISHED).touch()


def run_each_alone(jobs: dict[str, Callable[[], object]]) -> None:
    postponed = [name for name in jobs if not _alone(name, jobs[name], wait=False)]
    for name in postponed:
        _alone(name, jobs[name], wait=True)


def _alone(name: str, job: Callable[[], object], *, wait: bool) -> bool:
    """Run the job under its lock. Without `wait`, leave it for later if another process has the lock."""
    with ExitStack() as stack:
        try:
            cache_folder().parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the data folder
            cache_folder().mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context((cache_folder() / f"{name}.lock").open("ab"))
            if not locks.lock(lock, locks.LOCK_EX | (0 if wait else locks.LOCK_NB)) and not wait:
                return False
        except OSError:  # a read-only folder: numba finds another place for its cache
            pass
        job()
    return True
