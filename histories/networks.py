"""Rooms, their networks, and what each network's files can prove. Other code asks these, never which room it has."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from core.tables import heading_key


class Network(StrEnum):
    """Who numbers the hands and tournaments. One network can serve several rooms."""

    POKERSTARS = "pokerstars"
    GGPOKER = "ggpoker"
    COINPOKER = "coinpoker"
    WINAMAX = "winamax"
    EIGHT88 = "888poker"
    IPOKER = "ipoker"
    WPN = "wpn"
    PARTYPOKER = "partypoker"

    @property
    def traits(self) -> "Traits":
        return _TRAITS[self]

    @property
    def rooms(self) -> list["Room"]:
        return [room for room in Room if room.network is self]

    def room_for(self, currency: str) -> "Room":
        """The likeliest, where nothing else tells."""
        return next((room for room in self.rooms if room.currency == currency), self.rooms[0])


class Room(StrEnum):
    POKERSTARS_COM = "pokerstars.com"
    POKERSTARS_ES = "pokerstars.es"
    POKERSTARS_IT = "pokerstars.it"
    BETFAIR = "betfair"
    GGPOKER = "ggpoker"
    COINPOKER = "coinpoker"
    WINAMAX = "winamax"
    EIGHT88 = "888poker"
    IPOKER = "ipoker"
    WPN = "wpn"
    PARTYPOKER = "partypoker"

    @property
    def network(self) -> Network:
        return _SITES[self].network

    @property
    def label(self) -> str:
        return _SITES[self].label

    @property
    def currency(self) -> str:
        """What its accounts are usually in."""
        return _SITES[self].currency


@dataclass(frozen=True, kw_only=True)
class Traits:
    label: str
    names: tuple[str, ...]
    """How other programs' names for it begin, without case, spaces or punctuation."""
    has_summaries: bool = False
    hands_show_winnings: bool = False
    """Its hands state the prizes and bounties won, so none stated means none won."""
    summaries_list_everyone: bool = False
    """And the pool is what they all paid in. Otherwise a summary has the hero's row alone."""
    total_includes_bounties: bool = False
    """A summary gives one figure for prize and bounties."""
    omits_bounties: bool = False
    """No file says all that the hero won in bounties."""
    omits_rebuys: bool = False
    has_stable_names: bool = True
    stand_in: str = ""
    """At its anonymous tables, each seat is called this and a number."""
    numbers_follow_play: bool = False
    """Hand numbers rise with time, and so order hands even in the hour that a clock repeats each autumn."""
    has_fixed_zone: bool = False
    buy_in_is_from_name: bool = False
    returns_unposted_blinds: bool = False
    """It prints the whole blind of a player who lacks it, and then "returns" the part that was never there."""
    drops_are_paid_apart: bool = False
    """What it adds to a pot reaches the winners without being in what they are said to collect."""
    spins_are_unnamed: bool = False
    spin_name: str = ""
    """Its own name for a three-handed game whose prize is drawn by lot."""
    only_currency: str = ""

    def identifies(self, name: str) -> bool:
        """Whether a player's name stands for the same person in other hands."""
        word, _, number = name.partition(" ")
        return self.has_stable_names and bool(name) and not (word == self.stand_in and number.isdigit())


_TRAITS = {
    Network.POKERSTARS: Traits(
        label="PokerStars",
        names=("pokerstars",),
        has_summaries=True,
        hands_show_winnings=True,
        summaries_list_everyone=True,
        numbers_follow_play=True,
        has_fixed_zone=True,
        spins_are_unnamed=True,
    ),
    Network.GGPOKER: Traits(
        label="GGPoker",
        names=("gg", "natural8"),
        has_summaries=True,
        total_includes_bounties=True,
        has_stable_names=False,
        returns_unposted_blinds=True,
        spin_name="Spin & Gold",
    ),
    Network.COINPOKER: Traits(
        label="CoinPoker",
        names=("coinpoker",),
        has_stable_names=False,
        buy_in_is_from_name=True,
        drops_are_paid_apart=True,
        only_currency="USDT",
    ),
    Network.WINAMAX: Traits(
        label="Winamax",
        names=("winamax",),
        has_summaries=True,
        has_fixed_zone=True,
        spin_name="Expresso",
        stand_in="Incognito",
    ),
    Network.EIGHT88: Traits(
        label="888poker", names=("888", "pacific"), has_summaries=True, omits_bounties=True, spin_name="BLAST"
    ),
    Network.IPOKER: Traits(
        label="iPoker",
        names=("ipoker",),
        has_summaries=True,
        omits_bounties=True,
        spin_name="Twister",
        stand_in="Player",
    ),
    Network.WPN: Traits(
        label="WPN",
        names=("wpn", "winning", "americascardroom"),
        has_summaries=True,
        summaries_list_everyone=True,
        omits_bounties=True,
        omits_rebuys=True,
        has_fixed_zone=True,
        only_currency="USD",
    ),
    Network.PARTYPOKER: Traits(
        label="partypoker",
        names=("party",),
        omits_bounties=True,
        omits_rebuys=True,
        has_stable_names=False,
        spin_name="SPINS",
    ),
}


@dataclass(frozen=True)
class _Site:
    network: Network
    label: str
    currency: str = "USD"
    aliases: str = ""
    """The spellings that mean this room for everybody."""


_SITES = {
    Room.POKERSTARS_COM: _Site(Network.POKERSTARS, "PokerStars.com", aliases="pokerstarscom starscom pscom"),
    Room.POKERSTARS_ES: _Site(
        Network.POKERSTARS,
        "PokerStars.es",
        "EUR",
        aliases="pokerstarses starses pses pokerstarsespana pokerstarsespanha pokerstarsfrespt",
    ),
    Room.GGPOKER: _Site(Network.GGPOKER, "GGPoker", aliases="ggpoker gg ggnetwork"),
    Room.COINPOKER: _Site(Network.COINPOKER, "CoinPoker", "USDT", aliases="coinpoker coin"),
    Room.POKERSTARS_IT: _Site(
        Network.POKERSTARS, "PokerStars.it", "EUR", aliases="pokerstarsit starsit psit pokerstarsitalia"
    ),
    Room.BETFAIR: _Site(Network.POKERSTARS, "Betfair", aliases="betfair betfairpoker"),
    Room.WINAMAX: _Site(Network.WINAMAX, "Winamax", "EUR", aliases="winamax wina winamaxpoker"),
    Room.EIGHT88: _Site(Network.EIGHT88, "888poker", aliases="888poker 888 poker888 pacificpoker"),
    Room.IPOKER: _Site(Network.IPOKER, "iPoker", "EUR", aliases="ipoker ipokernetwork"),
    Room.WPN: _Site(
        Network.WPN,
        "WPN",
        aliases="wpn winningpoker winningpokernetwork acr acrpoker americascardroom blackchip blackchippoker "
        "yapoker truepoker",
    ),
    Room.PARTYPOKER: _Site(Network.PARTYPOKER, "partypoker", aliases="partypoker party"),
}
_DOMAINS = (
    "com",
    "net",
    "eu",
    "ag",
    "es",
    "it",
    "fr",
    "pt",
    "de",
    "dk",
    "se",
    "ro",
    "br",
    "combr",
    "uk",
    "couk",
)
"""Where a network has one room, its name may end in any of these."""
_ROOM_ALIASES = {
    alias + domain: room
    for room, site in _SITES.items()
    for alias in site.aliases.split()
    for domain in ("", *(_DOMAINS if len(site.network.rooms) == 1 else ()))
}
_NETWORK_ALIASES = dict.fromkeys(["pokerstars", "pokerstar", "stars", "ps"], Network.POKERSTARS)


@lru_cache(maxsize=1024)
def online_room(name: str, currency: str = "") -> str | None:
    """A bare "PokerStars" is the Spanish room when it pays in euros, as for imported tournaments.

    >>> online_room("GG"), online_room("Poker Stars", "EUR"), online_room("Clube")
    ('ggpoker', 'pokerstars.es', None)
    """
    letters = heading_key(name)
    if letters in _NETWORK_ALIASES:
        return _NETWORK_ALIASES[letters].room_for(currency).value
    return _ROOM_ALIASES[letters].value if letters in _ROOM_ALIASES else None


def names_several_rooms(name: str) -> bool:
    return heading_key(name) in _NETWORK_ALIASES


def network_named(name: str) -> Network | None:
    """
    >>> network_named("888 Poker"), network_named("Clube")
    (<Network.EIGHT88: '888poker'>, None)
    """
    letters = heading_key(name)
    return next((network for network in Network if letters.startswith(network.traits.names)), None)


def room_of_folders(network: Network, folders: Iterable[str]) -> Room | None:
    """A client that is not the network's main one has the room in its folder's name, as in `PokerStars.ES`."""
    names, (main, *others) = {folder.lower() for folder in folders}, network.rooms
    named = (room for room in others if any(room in name for name in names))
    return next(named, main if main in names else None)
