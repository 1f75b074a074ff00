"""Small tasks whose duration and outcome must not show in the reply that caused them."""

import logging
import secrets
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import connection

logger = logging.getLogger(__name__)


def run_aside(task: Callable[[], None]) -> None:
    """On a thread, after a random pause, so that it slows neither this reply nor the next one measurably.

    A clean shutdown waits for it, but a crash loses it: work that must happen is a job.
    """

    def attempt() -> None:
        try:
            task()
        except Exception:
            logger.exception("%s failed", task.__name__)

    def on_its_own_connection() -> None:
        attempt()
        connection.close()

    if settings.ASIDE_SECONDS is None:
        attempt()
        return
    pause = secrets.SystemRandom().uniform(*settings.ASIDE_SECONDS)
    timer = threading.Timer(pause, on_its_own_connection)
    timer.daemon = False  # it would inherit that from the server's thread
    timer.start()
