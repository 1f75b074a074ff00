"""Rooms are named in free text."""

import unicodedata
from functools import lru_cache

from tournaments.terms import Room

NETWORKS = {room.value: room.network.value for room in Room}


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What is left of a name without its case, accents and spacing.

    >>> name_key(" Clube  São João") == name_key("clube sao joao")
    True
    """
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


def room_label(room: str) -> str:
    return Room(room).label if room in NETWORKS else room
