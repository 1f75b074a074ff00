"""Carrying on without a server that has stopped answering."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")
REST_SECONDS = 3


class Breaker:
    """After a failure it makes no calls for a while, so that not every request waits for a time-out."""

    def __init__(self, consequence: str, *errors: type[Exception]) -> None:
        self._consequence, self._errors = consequence, errors
        self._resting_until = 0.0

    def attempt(self, call: Callable[[], T]) -> T | None:
        if time.monotonic() < self._resting_until:
            return None
        try:
            return call()
        except self._errors as error:
            self._resting_until = time.monotonic() + REST_SECONDS
            logger.warning("%s: %s", self._consequence, error)
            return None
