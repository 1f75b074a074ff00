"""Reading live nights."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from settlement.models import Game, Group, Player
from settlement.names import name_key
from settlement.selectors import aliases_of

from .models import ChipSet, Event, LiveGame
from .table import base
from .table.clock import Clock, clock_at
from .table.lines import Kind, Line
from .table.tournament import TournamentTable

RECENT_NIGHTS = 10
MOST_REGULARS = 24
SETTINGS = ("chip_value", "buy_in_minor", "rebuy_minor", "add_on_minor", "bounty_minor", "levels")


@dataclass(frozen=True)
class Board:
    """A night as it stands."""

    night: LiveGame
    events: list[Event]
    """In time order, those struck out too."""
    now: datetime

    @cached_property
    def lines(self) -> list[Line]:
        return [event.line for event in self.events if not event.struck_at]

    @cached_property
    def table(self) -> base.Table:
        return self.night.table_after(self.lines)

    @property
    def players(self) -> list[base.Player]:
        return list(self.table.players.values())

    @property
    def tournament(self) -> TournamentTable | None:
        return self.table if isinstance(self.table, TournamentTable) else None

    @property
    def clock(self) -> Clock | None:
        return clock_at(self.now, self.night.blind_levels, self.lines) if self.night.is_tournament else None

    @property
    def is_counting(self) -> bool:
        """Nobody is left, or the last two moves were cash-outs. One alone is someone leaving early."""
        kinds = [line.kind for line in self.lines if line.kind in (Kind.BUY_IN, Kind.CASH_OUT)]
        return bool(kinds) and (not self.table.seated or kinds[-2:] == [Kind.CASH_OUT] * 2)

    @property
    def last_number(self) -> int:
        return len(self.events)

    @cached_property
    def colours(self) -> list[tuple[str, int]]:
        return list(colours_of(self.night.group_id).items())


def board_of(night: LiveGame) -> Board:
    return Board(night, list(night.events.all()), timezone.now())


def linked_by(field: str, token: str) -> LiveGame:
    """What a `share_token` or a `co_host_token` opens."""
    nights = LiveGame.objects.filter(owner__is_active=True)
    if token.isascii() and token.isprintable() and (night := nights.filter(**{field: token}).first()):
        return night
    raise Http404


def log_shared_by(token: str) -> LiveGame | None:
    """The live night that became the saved night with this link, if one did."""
    return LiveGame.objects.filter(game__share_token=token).select_related("owner").first()


def colours_of(group_id: Any) -> dict[str, int]:
    """In the order in which the set lists them."""
    chip_set = ChipSet.objects.filter(group=group_id).first() if group_id else None
    return dict(chip_set.colours) if chip_set else {}


def regulars(board: Board) -> list[str]:
    """Who usually plays and has not yet tonight, the most frequent first."""
    night = board.night
    recent = list(_nights(night.owner_id, night.group_id).values_list("pk", flat=True)[:RECENT_NIGHTS])
    nights = Counter(Player.objects.filter(game__in=recent).values_list("name", flat=True))
    members = night.group.members.values_list("name", flat=True) if night.group else ()
    aliases = aliases_of(night.group)
    present = {name_key(aliases.get(name_key(name), name)) for name in board.table.players}
    absent = {name_key(name): name for name in (*nights, *members) if name_key(name) not in present}
    return sorted(absent.values(), key=lambda name: (-nights[name], name_key(name)))[:MOST_REGULARS]


def usual_currency(owner: User, group: Group | None) -> str | None:
    latest = (owner.live_games.filter(group=group), _nights(owner.pk, group and group.pk), owner.games.all())
    return next(filter(None, (nights.values_list("currency", flat=True).first() for nights in latest)), None)


def usual_settings(owner: User, group: Group | None, kind: str, currency: str) -> dict[str, Any]:
    """Those of the group's last live night of this kind, or else the commonest buy-in of its last saved one."""
    if (
        settings := owner.live_games.filter(group=group, kind=kind, currency=currency)
        .values(*SETTINGS)
        .first()
    ):
        return dict(settings)
    last = _nights(owner.pk, group and group.pk).filter(currency=currency, live_game=None).first()
    paid = Counter(
        last.players.filter(buy_in_minor__gt=0).values_list("buy_in_minor", flat=True) if last else ()
    )
    return {"buy_in_minor": min(paid, key=lambda minor: (-paid[minor], minor), default=None)}


def _nights(owner_id: Any, group_id: Any) -> QuerySet[Game]:
    return Game.objects.filter(owner_id=owner_id, group=group_id).defer("ledger")
