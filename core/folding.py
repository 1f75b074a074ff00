"""Comparing names as people do. The databases disagree on case, and neither ignores accents."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What is left of a name without its case, accents and spacing.

    >>> name_key(" Clube  São João") == name_key("clube sao joao")
    True
    >>> name_key("Main™")
    'maintm'
    """
    letters = unicodedata.normalize("NFKD", name).casefold()  # in this order: "™" unfolds into capitals
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())
