"""A tournament's review, and the same figures across tournaments."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Count, QuerySet

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.sql import UnixTime
from hands.models import Hand
from hands.selectors.sums import in_big_blinds, statistics_over
from hands.tallies import Statistics
from tournaments.filters import Criteria, matching
from tournaments.models import Tournament
from tournaments.review.report import Review, Setting, review

from .hands import hero_hands, own_hands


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
    is_narrowed = any(value not in (None, "") for value in criteria.values())  # a buy-in of 0 narrows too
    return matching(owner, Criteria(**criteria)) if is_narrowed else None


def review_of(owner: User, tournament: Tournament) -> Review:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    setting = Setting(
        tournament.entries, tournament.hand_count, tournament.has_bounties, tournament.is_automatic
    )
    return review(hero_hands(tournament), setting)


def statistics_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> Statistics:
    """Over all the owner's tournaments, or those of them that are given."""
    return statistics_over(_counted(owner, tournaments))


def luck_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> LuckOverTime:
    """By the day on which each tournament ended, in the owner's time zone, as in the statement."""
    by_tournament = (
        _counted(owner, tournaments)
        .filter(equity__isnull=False)
        .values_list(UnixTime("tournament__ended_at"))
        .annotate(all_ins=Count("*"), expected=in_big_blinds("expected_net"), actual=in_big_blinds("net"))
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
    return own_hands(owner, tournaments)
