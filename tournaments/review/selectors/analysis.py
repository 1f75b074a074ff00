"""A tournament's review, and the same figures across tournaments."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Count, F, FloatField, IntegerField, QuerySet, Sum
from django.db.models.functions import Cast

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.sql import UnixTime
from tournaments.filters import Criteria, matching
from tournaments.models import Hand, Tournament
from tournaments.models.hands import POSITION, ZONE
from tournaments.review.positions import Position
from tournaments.review.report import Review, Setting, review
from tournaments.review.stats import Cell, Statistics, statistics
from tournaments.review.zones import Zone

from .hands import hero_hands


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
    flags, zone, position = (Cast(column, IntegerField()) for column in ("flags", "zone", "position"))
    key = (flags * len(ZONE.words) + zone) * len(POSITION.words) + position
    groups = (
        _counted(owner, tournaments)
        .filter(stack__isnull=False)
        .values_list(key)
        .annotate(hands=Count("*"), net_bb=_in_big_blinds("net"))
    )
    return statistics([_cell(*group) for group in groups])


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


def _cell(key: int, hands: int, net_bb: float) -> Cell:
    rest, position = divmod(key, len(POSITION.words))
    flags, zone = divmod(rest, len(ZONE.words))
    seat = POSITION.words[position]
    return Cell(Zone(ZONE.words[zone]), Position(seat) if seat else None, flags, hands, net_bb)
