"""Reading game nights, groups and tabs."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.http import Http404

from .models import Game, Group, Member, Player, Tab, Transfer
from .names import name_key


def games_in_full() -> QuerySet[Game]:
    """With everything that `sheets.sheet_of` reads, in a fixed number of queries. Filter it by owner."""
    return Game.objects.defer("ledger").prefetch_related(
        "players__member", "non_players__member", "transfers", "tab__transfers"
    )


def tabs_in_full() -> QuerySet[Tab]:
    return Tab.objects.prefetch_related(
        "transfers", "games__players", "games__non_players", "games__transfers", "group__members"
    )


def shared_by(token: str) -> Game | Tab:
    """What a share link opens."""
    if token.isascii() and token.isprintable():
        for found in (games_in_full(), tabs_in_full()):
            if shared := found.filter(share_token=token, owner__is_active=True).first():
                return shared
    raise Http404


def link_version(token: str) -> str:
    """Changes whenever what the link shows does, for one small query (two for a tab). Empty if it opens nothing.

    A tab shows payment details from its group and its nights, so their changes count too.
    """
    link = Q(share_token=token, owner__is_active=True)
    night = Game.objects.filter(link).values_list("updated_at", "tab__updated_at")
    tab = (
        Tab.objects.filter(link)
        .values_list("updated_at", "group__updated_at")
        .annotate(Max("games__updated_at"))
    )
    changed = list(night) or list(tab)
    return hashlib.sha256(repr(changed).encode()).hexdigest()[:16] if changed else ""


def open_games(group: Group) -> QuerySet[Game]:
    """The nights that a new tab can take: with something unpaid, and in no tab yet."""
    return group.games.filter(Exists(Transfer.objects.filter(game=OuterRef("pk"), paid_at=None)), tab=None)


def nights_of(member: Member) -> QuerySet[Game]:
    """Those on which they played, or paid or shared a cost."""
    played, paid = member.players.values("game"), member.non_players.values("game")
    return Game.objects.filter(Q(pk__in=played) | Q(pk__in=paid))


def aliases_of(group: Group | None) -> dict[str, str]:
    """For the key of each name and alias in a group, the member's name."""
    members = Member.objects.filter(group=group).values_list("name", "aliases") if group else ()
    return {name_key(each): name for name, aliases in members for each in (name, *aliases)}


@dataclass(frozen=True)
class Point:
    date: date
    result_minor: int
    cumulative_minor: int


@dataclass
class Standing:
    member: Member
    buy_in_minor: int = 0
    curve: list[Point] = field(default_factory=list)
    """A point for each night that they played."""

    @property
    def nights(self) -> int:
        return len(self.curve)

    @property
    def nights_won(self) -> int:
        return sum(point.result_minor > 0 for point in self.curve)

    @property
    def result_minor(self) -> int:
        return self.curve[-1].cumulative_minor if self.curve else 0

    @property
    def best_minor(self) -> int:
        return max(point.result_minor for point in self.curve)

    @property
    def worst_minor(self) -> int:
        return min(point.result_minor for point in self.curve)


@dataclass(frozen=True)
class Standings:
    currency: str | None
    currencies: list[str]
    rows: list[Standing]


def standings(group: Group, currency: str = "", since: date = date.min, until: date = date.max) -> Standings:
    """The best result first, in one currency: by default, that of most nights."""
    games = group.games.filter(played_on__range=(since, until))
    counts: dict[str, int] = defaultdict(int)
    for each in games.values_list("currency", flat=True):
        counts[each] += 1
    currencies = sorted(counts, key=lambda each: (-counts[each], each))
    currency = currency or next(iter(currencies), "")
    rows = {member.pk: Standing(member) for member in group.members.all()}
    nights = Player.objects.filter(game__in=games.filter(currency=currency)).order_by(
        "game__played_on", "game__created_at"
    )
    for member_id, day, buy_in, cash_out, adjustment in nights.values_list(
        "member_id", "game__played_on", "buy_in_minor", "cash_out_minor", "adjustment_minor"
    ):
        if row := rows.get(member_id):
            result = cash_out - buy_in + adjustment
            row.buy_in_minor += buy_in
            row.curve.append(Point(day, result, row.result_minor + result))
    ranked = sorted((row for row in rows.values() if row.curve), key=lambda row: -row.result_minor)
    return Standings(currency or None, currencies, ranked)
