"""The spellings that mean the same online room for everybody."""

from functools import lru_cache

from core.tables import heading_key

from .terms import Room

_ALIASES = {
    Room.POKERSTARS_COM: "pokerstarscom starscom pscom",
    Room.POKERSTARS_ES: "pokerstarses starses pses pokerstarsespana pokerstarsespanha pokerstarsfrespt",
    Room.GGPOKER: "ggpoker gg ggpokercom ggnetwork ggpokerbr",
    Room.COINPOKER: "coinpoker coin coinpokercom",
}
_ONLINE = {alias: room for room, aliases in _ALIASES.items() for alias in aliases.split()}
_EITHER_STARS = {"pokerstars", "pokerstar", "stars", "ps"}


@lru_cache(maxsize=1024)
def online_room(name: str, currency: str = "") -> str | None:
    """A bare "PokerStars" is the Spanish room when it pays in euros, as for imported tournaments.

    >>> online_room("GG"), online_room("Poker Stars", "EUR"), online_room("Clube")
    ('ggpoker', 'pokerstars.es', None)
    """
    letters = heading_key(name)
    if letters in _EITHER_STARS:
        return (Room.POKERSTARS_ES if currency == "EUR" else Room.POKERSTARS_COM).value
    return _ONLINE[letters].value if letters in _ONLINE else None


def is_either_stars(name: str) -> bool:
    return heading_key(name) in _EITHER_STARS
