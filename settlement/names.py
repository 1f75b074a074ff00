"""Players are known by name, whatever its case and spacing."""

import re
import unicodedata

from core.errors import Refusal

from .limits import NAME_LENGTH

# Controls, and the marks that could make a name reorder the amount printed beside it.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", " ".join(name.split())).split()))


def name_key(name: str) -> str:
    """
    >>> name_key(" JOÃO  Lima") == name_key("joão lima")
    True
    """
    return tidy(name).casefold()


def valid_name(name: str) -> str:
    if not (name := tidy(name)):
        raise Refusal("missing_name", "A name is missing.")
    NAME_LENGTH.check(len(name))
    return name
