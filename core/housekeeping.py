"""Chores that the workers do about once a minute. Each app declares its own in a `chores` module."""

import logging
from collections.abc import Callable

logger = logging.getLogger(__name__)

Chore = Callable[[], int]
CHORES: list[Chore] = []


def chore(function: Chore) -> Chore:
    """It returns how many things it dealt with, and must be safe to run from several workers at once."""
    CHORES.append(function)
    return function


def do_chores() -> None:
    for each in CHORES:
        try:
            if count := each():
                logger.info("%s dealt with %s", each.__name__, count)
        except Exception:
            logger.exception("%s failed, and will run again", each.__name__)
