"""A tournament's review, and the same figures across tournaments."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Case, Count, F, FloatField, IntegerField, Q, QuerySet, Sum, When
from django.db.models.functions import Cast

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.sql import UnixTime
from tournaments.filters import Criteria, matching
from tournaments.models import Hand, Tournament
from tournaments.review.positions import Position
from tournaments.review.report import Review, Setting, review
from tournaments.review.stats import Cell, Statistics, statistics
from tournaments.review.zones import Zone

from .hands import hero_hands

_ZONES = tuple(Zone)
_POSITIONS = (*reversed(Position), None)


@dataclass(frozen=True, slots=True)
class LuckyDay:
    date: date
    all_ins: int
    luck_bb: float
    cumulative_bb: float


@dataclass(frozen=True, slots=True)
class LuckOverTime:
    all_ins: int
    expected_bb: float
    actual_bb: float
    curve: list[LuckyDay]

    @property
    def luck_bb(self) -> float:
        return self.actual_bb - self.expected_bb


def chosen_tournaments(owner: User, **criteria: Any) -> QuerySet[Tournament] | None:
    """By the fields of `Criteria`, as the tournament list chooses them. None stands for all."""
    return matching(owner, Criteria(**criteria)) if any(criteria.values()) else None


def review_of(owner: User, tournament: Tournament) -> Review:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    setting = Setting(
        tournament.entries, tournament.hand_count, tournament.has_bounties, tournament.is_automatic
    )
    return review(hero_hands(tournament), setting)


def statistics_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> Statistics:
    """Over all the owner's tournaments, or those of them that are given."""
    # SQLite sorts to group, and sorts one integer much faster than three columns.
    key = (Cast("flags", IntegerField()) * len(_ZONES) + _index_in("zone", _ZONES)) * len(
        _POSITIONS
    ) + _index_in("position", _POSITIONS)
    groups = (
        _counted(owner, tournaments)
        .filter(stack__isnull=False)
        .values_list(key)
        .annotate(hands=Count("*"), net_bb=_in_big_blinds("net"))
    )
    cells = []
    for packed, hands, net_bb in groups:
        rest, position = divmod(packed, len(_POSITIONS))
        flags, zone = divmod(rest, len(_ZONES))
        cells.append(Cell(_ZONES[zone], _POSITIONS[position], flags, hands, net_bb))
    return statistics(cells)


def luck_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> LuckOverTime:
    """By the day on which each tournament ended, in the owner's time zone, as in the statement."""
    by_tournament = (
        _counted(owner, tournaments)
        .filter(equity__isnull=False)
        .values_list(UnixTime("tournament__ended_at"))
        .annotate(all_ins=Count("*"), expected=_in_big_blinds("expected_net"), actual=_in_big_blinds("net"))
    )
    zone = owner.zone
    counts: Counter[date] = Counter()
    luck: dict[date, float] = defaultdict(float)
    expected_bb = actual_bb = cumulative = 0.0
    for ended_at, all_ins, expected, actual in by_tournament:
        day = datetime.fromtimestamp(ended_at, zone).date()
        counts[day] += all_ins
        luck[day] += actual - expected
        expected_bb, actual_bb = expected_bb + expected, actual_bb + actual
    curve = []
    for day in sorted(luck):
        cumulative += luck[day]
        curve.append(LuckyDay(day, counts[day], luck[day], cumulative))
    return LuckOverTime(counts.total(), expected_bb, actual_bb, curve)


def _counted(owner: User, tournaments: QuerySet[Tournament] | None) -> QuerySet[Hand]:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    hands = Hand.objects.filter(tournament__owner=owner, tournament__is_automatic=False)
    return hands if tournaments is None else hands.filter(tournament__in=tournaments.values("pk"))


def _in_big_blinds(column: str) -> Sum:
    return Sum(Cast(column, FloatField()) / F("big_blind"), output_field=FloatField())


def _index_in(column: str, values: Sequence[str | None]) -> Case:
    """The last value stands for anything else."""
    known = (When(Q(**{column: str(value)}), then=index) for index, value in enumerate(values[:-1]))
    return Case(*known, default=len(values) - 1)
