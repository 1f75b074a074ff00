"""What kind of event a tournament is, only as far as its files show."""

import re

_BONUS = re.compile(r"\bcash ?drop\b|\bflip[ -]?outs?\b", re.IGNORECASE)
_FLIP_STAGE = re.compile(r"\bflip stage\b", re.IGNORECASE)


def is_automatic(name: str) -> bool:
    """The room puts every stack in and nobody decides anything, so the hands say nothing about the player.

    >>> [is_automatic(name) for name in ("Daily Flipout", "Flip & Go $5 [Flip Stage]", "Flip & Go $5 [Go Stage]")]
    [True, True, False]
    """
    return bool(_BONUS.search(name) or _FLIP_STAGE.search(name))
