"""A Celery worker: on Redis in production, or on an in-memory broker fed from the queue's rows."""

import gc
import logging
import os
import threading
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import django
from celery import signals
from celery.exceptions import SecurityWarning
from django.conf import settings
from django.db import close_old_connections, connection

from core.housekeeping import do_chores

from .celery import app
from .processes import end_with_parent
from .warm_up import warm_up

logger = logging.getLogger(__name__)

# An embedded worker looks for work this often, and more slowly the longer it has had none.
QUICKEST_POLL_SECONDS, SLOWEST_POLL_SECONDS = 0.04, 0.25


def run_worker() -> None:
    # Containers often run as root; Celery's warning about that is for pickled messages, and ours are JSON.
    os.environ.setdefault("C_FORCE_ROOT", "1")
    warnings.simplefilter("ignore", SecurityWarning)
    django.setup()
    logging.captureWarnings(True)
    end_with_parent()
    warm_up()
    # An import holds a hundred thousand small objects at a time. Between turns there is nothing to rescan.
    gc.set_threshold(200_000, 10)
    signals.task_postrun.connect(lambda **_: gc.collect(generation=1), weak=False)
    signals.task_prerun.connect(lambda **_: close_old_connections(), weak=False)

    _keep_doing(_sweep, pause=settings.JOB_STALE_SECONDS / 4)
    _keep_doing(do_chores, pause=settings.JOB_STALE_SECONDS * 5)
    if settings.EMBEDDED_WORKERS:
        _keep_doing(_feeder(), pause=0)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # a receiver keeps Celery from changing ours
    signals.worker_ready.connect(lambda **_: logger.info("Worker ready"), weak=False)
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.start(["--quiet", "worker", "--pool=solo", "--concurrency=1", *quiet])


def _sweep() -> None:
    from core.jobs.heartbeat import sweep  # models can be imported only once Django is set up

    sweep()
    if settings.PULSE_FILE:
        Path(settings.PULSE_FILE).touch()


def _feeder() -> Callable[[], None]:
    """Hands this process's worker the next slice whenever it is idle.

    Celery's brokers that need no server lose tasks when a process is killed. The rows do not.
    """
    from core.jobs.queue import next_in_line
    from core.tasks import take_turn

    idle = threading.Event()
    signals.task_postrun.connect(lambda **_: idle.set(), weak=False)
    pause = QUICKEST_POLL_SECONDS

    def feed() -> None:
        nonlocal pause
        while (slice_id := next_in_line()) is not None:
            idle.clear()
            take_turn.delay(slice_id)
            idle.wait()
            pause = QUICKEST_POLL_SECONDS
        time.sleep(pause)
        pause = min(pause * 1.005, SLOWEST_POLL_SECONDS)  # it gets there in about forty seconds

    return feed


def _keep_doing(step: Callable[[], None], *, pause: float) -> None:
    def loop() -> None:
        while True:
            try:
                close_old_connections()
                step()
            except Exception:
                logger.exception("The worker's %s failed, and will run again", step.__name__)
                connection.close()
                time.sleep(1)
            time.sleep(pause)

    threading.Thread(target=loop, name=step.__name__, daemon=True).start()
