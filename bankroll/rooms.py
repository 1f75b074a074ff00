"""Rooms are named in free text. These are the spellings that mean the same one for everybody."""

import unicodedata
from functools import lru_cache

from tournaments.terms import Room

_ALIASES = {
    Room.POKERSTARS_COM: "pokerstarscom starscom pscom",
    Room.POKERSTARS_ES: "pokerstarses starses pses pokerstarsespana pokerstarsespanha pokerstarsfrespt",
    Room.GGPOKER: "ggpoker gg ggpokercom ggnetwork ggpokerbr",
    Room.COINPOKER: "coinpoker coin coinpokercom",
}
_ONLINE = {alias: room for room, aliases in _ALIASES.items() for alias in aliases.split()}
_EITHER_STARS = {"pokerstars", "pokerstar", "stars", "ps"}

NETWORKS = {room.value: room.network.value for room in Room}


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What is left of a name without its case, accents and spacing.

    >>> name_key(" Clube  São João") == name_key("clube sao joao")
    True
    """
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


@lru_cache(maxsize=1024)
def online_room(name: str, currency: str = "") -> str | None:
    """A bare "PokerStars" is the Spanish room when it pays in euros, as for imported tournaments.

    >>> online_room("GG"), online_room("Poker Stars", "EUR"), online_room("Clube")
    ('ggpoker', 'pokerstars.es', None)
    """
    letters = "".join(filter(str.isalnum, name_key(name)))
    if letters in _EITHER_STARS:
        return (Room.POKERSTARS_ES if currency == "EUR" else Room.POKERSTARS_COM).value
    return _ONLINE[letters].value if letters in _ONLINE else None


def room_label(room: str) -> str:
    return Room(room).label if room in NETWORKS else room
