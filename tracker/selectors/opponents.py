"""The people whom an owner has played against, as that owner's own hands show them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.db.models import Max, Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from accounts.models import User
from core.folding import name_key
from hands.models import Appearance, player_key
from histories.hand import Hand
from histories.networks import Network, Room
from imports.filing import CASH, TOURNAMENT
from notes.models import Colour, PlayerNote
from notes.selectors import player_notes
from tracker.tallies import Tally, tally

from .samples import Scope, appearances_in, sample_of

_ROOM = Coalesce("dossier__tournament__room", "dossier__cash_day__room")


@dataclass(frozen=True)
class Opponent:
    key: int
    network: Network
    room: Room
    """Of its network's, the one where you met most."""
    name: str
    hands: int
    last_played_at: datetime
    kinds: set[str]
    note: str
    colour: str

    @property
    def id(self) -> str:
        return f"{self.key:016x}"

    @property
    def colour_label(self) -> str:
        return str(Colour(self.colour).label) if self.colour else ""


@dataclass(frozen=True)
class SeatedOpponent:
    seat: int
    opponent: Opponent
    tally: Tally
    """Over the kind of game that the hand is of."""


def ranked_keys(
    owner: User,
    *,
    search: str = "",
    room: str = "",
    kind: str = "",
    colour: str = "",
    ordering: str = "-hands",
) -> QuerySet[Appearance, Any]:
    """For paging. `opponents` makes values of them."""
    met = appearances_in(owner).exclude(player=player_key(owner.pk))
    conditions = [Q(name_key__contains=name_key(search))] * bool(search) + [Q(dossier__kind=kind)] * bool(
        kind
    )
    if room:
        conditions.append(Q(dossier__tournament__room=room) | Q(dossier__cash_day__room=room))
    if colour:
        marked = PlayerNote.objects.filter(owner=owner, colour=colour).values_list("network", "name")
        conditions.append(Q(player__in=[player_key(owner.pk, *each) for each in marked]))
    ranked = (
        met.filter(*conditions)
        .values("player")
        .annotate(hands=Sum("hand_count"), last_played_at=Max("last_at"))
    )
    return ranked.order_by(ordering, "player").values_list("player", flat=True)


def opponents(owner: User, keys: Iterable[int]) -> list[Opponent]:
    """Those that the owner has met, in the order given."""
    keys = list(keys)
    met = appearances_in(owner).filter(player__in=keys).exclude(name="")
    rows = met.values("player", "name", "dossier__kind", room=_ROOM).annotate(
        hands=Sum("hand_count"), last_at=Max("last_at")
    )
    by_player, names = defaultdict(list), defaultdict(set)
    for row in rows.order_by("-hands", "room"):
        by_player[row["player"]].append(row)
        names[Room(row["room"]).network].add(row["name"])
    notes = {network: player_notes(owner, network, own) for network, own in names.items()}
    return [_opponent(by_player[key], notes) for key in keys if key in by_player]


def find_opponent(owner: User, public_id: str) -> Opponent | None:
    keys = [int(public_id, 16)] if re.fullmatch("[0-3][0-9a-f]{15}", public_id) else []
    return next(iter(opponents(owner, keys)), None)


def seated_opponents(owner: User, hand: Hand) -> list[SeatedOpponent]:
    seats = {player_key(owner.pk, hand.event.network, player.name): player.seat for player in hand.players}
    scope = Scope(kind=CASH if hand.event.stakes else TOURNAMENT)
    return [
        SeatedOpponent(seats[each.key], each, tally(sample_of(owner, each.key, scope).records))
        for each in opponents(owner, seats)
    ]


def _opponent(rows: list[Any], notes: dict[Network, dict[str, PlayerNote]]) -> Opponent:
    """`rows` are one player's, for each room and kind, the most played first."""
    room, name = Room(rows[0]["room"]), rows[0]["name"]
    noted = notes[room.network].get(name) or PlayerNote()
    return Opponent(
        key=rows[0]["player"],
        network=room.network,
        room=room,
        name=name,
        hands=sum(row["hands"] for row in rows),
        last_played_at=datetime.fromtimestamp(max(row["last_at"] for row in rows), UTC),
        kinds={row["dossier__kind"] for row in rows},
        note=noted.note,
        colour=noted.colour,
    )
