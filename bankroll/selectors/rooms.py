from typing import Any

from django.db.models import Q

from accounts.models import User
from bankroll.models import Entry, ReserveRule, RoomName, RunningSession, Session
from bankroll.rooms import NETWORKS, RoomNames
from cash.models import CashDay
from core.folding import name_key
from histories.networks import online_room
from tournaments.models import Tournament


def room_names(owner: User) -> RoomNames:
    return RoomNames(dict(RoomName.objects.filter(owner=owner).order_by("pk").values_list("key", "room")))


def find_room(owner: User, name: str, currency: str = "") -> str | None:
    """The room that a name means to this player, if they have used it."""
    return room_names(owner).find(name, currency)


def in_room(owner: User, name: str) -> Q:
    """A filter by any of a room's names. A bare "PokerStars" finds both of its rooms."""
    return Q(room__in=_meanings(room_names(owner), name))


def imported_in_room(owner: User, name: str) -> Q:
    """`in_room`, for imported tournaments and cash, which carry the online room's own name."""
    names = room_names(owner)
    own = {names.booked_as(room) if room in NETWORKS else room for room in _meanings(names, name)}
    return Q(room__in=[online for room in own for online in names.imported_into(room)])


def _meanings(names: RoomNames, name: str) -> set[str]:
    return {names.find(name) or name, online_room(name, "EUR") or name}


def places(owner: User) -> list[tuple[str, str]]:
    """The room and currency of each bankroll: one appears with whatever first uses it."""
    tables: list[Any] = [
        model.objects.exclude(currency="")
        for model in (Session, RunningSession, Entry, ReserveRule, Tournament)
    ]
    tables.append(CashDay.objects.filter(hand_count__gt=0))
    first, *others = (rows.filter(owner=owner).order_by().values_list("room", "currency") for rows in tables)
    names = room_names(owner)
    found = {
        (names.booked_as(room) if room in NETWORKS else room, currency)
        for room, currency in first.union(*others)
    }
    return sorted(found, key=lambda place: (place[1], name_key(place[0])))


def rooms(owner: User) -> list[str]:
    return sorted({room for room, _ in places(owner)}, key=name_key)
