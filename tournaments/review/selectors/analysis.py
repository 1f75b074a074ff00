"""A tournament's review, and the same figures across tournaments."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from typing import Any

from django.db.models import Count, QuerySet

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.remarks import Remark
from core.sql import UnixTime
from hands.lines import HandLine
from hands.models import Hand
from hands.selectors.luck import count_and_percentile, luckiest, measured
from hands.selectors.sums import in_big_blinds, statistics_over
from hands.tallies import Statistics
from imports.upgrading import incomplete, read_by_earlier_rules
from tournaments.filters import Criteria, matching
from tournaments.models import Tournament
from tournaments.review.report import BOUNTIES, Review, Setting, review

from .hands import hero_hands, own_hands

HANDS_LISTED = 5


@dataclass(frozen=True, slots=True)
class LuckyDay:
    date: date
    all_ins: int
    luck_bb: float
    cumulative_bb: float


@dataclass(frozen=True)
class LuckCurve:
    all_ins: int
    expected_bb: float
    actual_bb: float
    curve: list[LuckyDay]

    @property
    def luck_bb(self) -> float:
        return self.actual_bb - self.expected_bb


@dataclass(frozen=True)
class EveryAllIn(LuckCurve):
    percentile: float | None
    in_bounty_events: int
    luckiest: list[HandLine]
    unluckiest: list[HandLine]


@dataclass(frozen=True)
class LuckOverTime(LuckCurve):
    """Its own figures are of Hold'em all-ins against one opponent, with no bounty at stake."""

    adjusted: EveryAllIn | None = None
    notes: list[Remark] = field(default_factory=list)


def chosen_tournaments(owner: User, **criteria: Any) -> QuerySet[Tournament] | None:
    """By the fields of `Criteria`, as the tournament list chooses them. None stands for all."""
    is_narrowed = any(value not in (None, "") for value in criteria.values())  # a buy-in of 0 narrows too
    return matching(owner, Criteria(**criteria)) if is_narrowed else None


def review_of(owner: User, tournament: Tournament) -> Review:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    setting = Setting(
        tournament.entries, tournament.hand_count, tournament.has_bounties, tournament.is_automatic
    )
    found = review(hero_hands(tournament), setting)
    if found.adjusted and read_by_earlier_rules().filter(pk=tournament.dossier_id).exists():
        return replace(found, is_incomplete=True, notes=[*incomplete(owner), *found.notes])
    return found


def statistics_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> Statistics:
    """Over all the owner's tournaments, or those of them that are given."""
    return statistics_over(_counted(owner, tournaments))


def luck_of(owner: User, tournaments: QuerySet[Tournament] | None = None) -> LuckOverTime:
    """By the day on which each tournament ended, in the owner's time zone, as in the statement."""
    hands = _counted(owner, tournaments)
    with_bounties = measured(hands).filter(tournament__has_bounties=True).count()
    adjusted = EveryAllIn(
        **vars(_by_day(measured(hands), "adjusted_net", owner.zone)),
        percentile=count_and_percentile(hands, in_big_blinds=True)[1],
        in_bounty_events=with_bounties,
        luckiest=luckiest(hands, HANDS_LISTED),
        unluckiest=luckiest(hands, HANDS_LISTED, sign=-1),
    )
    return LuckOverTime(
        **vars(_by_day(hands.filter(equity__isnull=False), "expected_net", owner.zone)),
        adjusted=adjusted,
        notes=incomplete(owner) + [BOUNTIES] * bool(with_bounties),
    )


def _by_day(all_ins: QuerySet[Hand], expected_column: str, zone: tzinfo) -> LuckCurve:
    by_tournament = all_ins.values_list(UnixTime("tournament__ended_at")).annotate(
        all_ins=Count("*"), expected=in_big_blinds(expected_column), actual=in_big_blinds("net")
    )
    counts: Counter[date] = Counter()
    luck: dict[date, float] = defaultdict(float)
    expected_bb = actual_bb = cumulative = 0.0
    for ended_at, count, expected, actual in by_tournament:
        day = datetime.fromtimestamp(ended_at, zone).date()
        counts[day] += count
        luck[day] += actual - expected
        expected_bb, actual_bb = expected_bb + expected, actual_bb + actual
    curve = []
    for day in sorted(luck):
        cumulative += luck[day]
        curve.append(LuckyDay(day, counts[day], luck[day], cumulative))
    return LuckCurve(counts.total(), expected_bb, actual_bb, curve)


def _counted(owner: User, tournaments: QuerySet[Tournament] | None) -> QuerySet[Hand]:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    return own_hands(owner, tournaments)
