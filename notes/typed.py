"""Tags and notes as they are typed, and as they are kept."""

import re
from collections.abc import Iterable

from core.folding import name_key

from .limits import NOTE_LENGTH, TAG_LENGTH, TAGS

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def tags_by_key(typed: Iterable[str]) -> dict[str, str]:
    """A comma always separates tags, so that a list of them can be written on one line.

    >>> tags_by_key(["Bolha,  pós  flop", "BOLHA", ""])
    {'bolha': 'Bolha', 'pos flop': 'pós flop'}
    """
    tags: dict[str, str] = {}
    for part in _CONTROLS.sub("", ",".join(typed)).split(","):
        name = " ".join(part.split())
        TAG_LENGTH.check(len(name))
        if key := name_key(name):
            tags.setdefault(key, name)
            TAGS.check(len(tags))
    return tags


def note_text(typed: str) -> str:
    r"""A browser sends two characters for each line end, and the player counts one.

    >>> note_text(" Fold.\r\nAlways. ")
    'Fold.\nAlways.'
    """
    text = _CONTROLS.sub("", typed).replace("\r\n", "\n").strip()
    NOTE_LENGTH.check(len(text))
    return text
