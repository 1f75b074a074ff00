"""Child processes that come back when they die, and never outlive their parent."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

logger = logging.getLogger(__name__)

GRACE_SECONDS = 8


def end_with_parent() -> None:
    """A parent that is killed outright cannot stop its children, so each watches for that itself."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()


@contextmanager
def supervised(target: Callable[[], None], count: int) -> Iterator[None]:
    stopping = threading.Event()

    def start() -> BaseProcess:
        child = multiprocessing.get_context("spawn").Process(target=target)
        child.start()
        return child

    def supervise() -> None:
        while not stopping.wait(1):
            for index, child in enumerate(children):
                if not child.is_alive():
                    logger.warning("A worker ended with status %s; starting another", child.exitcode)
                    children[index] = start()

    children = [start() for _ in range(count)]
    supervisor = threading.Thread(target=supervise, name="supervisor", daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        for child in children:
            child.terminate()
        for child in children:
            child.join(GRACE_SECONDS)
            child.kill()
            child.join()
