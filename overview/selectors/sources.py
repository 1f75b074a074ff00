"""Where results come from. What counts is the bankroll's decision, and a result's day is its statement's."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from bankroll.limits import MINUTES
from bankroll.rooms import NETWORKS, RoomNames
from bankroll.selectors.imported_cash import ImportedCash, given_way, imported_cash
from bankroll.selectors.records import counted_sessions
from bankroll.selectors.rooms import room_names
from cash.played import between, days_of, sittings_of, span_of
from core.currencies import PLAY_MONEY
from core.sql import UnixTime, plain_rows
from overview.arithmetic.results import Result, Total, grouped
from tournaments.models import Tournament
from tournaments.statement.days import split_by_day
from tournaments.terms import Format, Status

_EARLIEST, _LATEST = date(1969, 1, 1), date(2200, 1, 1)


class Period:
    """One player's days, both ends included. An end that is None is open."""

    def __init__(self, owner: User, first_day: date | None = None, last_day: date | None = None) -> None:
        self.owner = owner
        self.first_day = min(max(first_day or _EARLIEST, _EARLIEST), _LATEST)
        self.last_day = min(max(last_day or _LATEST, _EARLIEST), _LATEST)
        self.opens = datetime.combine(self.first_day, time.min, owner.zone)
        self.closes = datetime.combine(self.last_day + timedelta(days=1), time.min, owner.zone)

    @cached_property
    def names(self) -> RoomNames:
        return room_names(self.owner)

    @cached_property
    def cash(self) -> dict[tuple[str, str], ImportedCash]:
        """With the hands just after the period, to which one of its sessions may have given way."""
        until = self.closes + timedelta(minutes=MINUTES.maximum)
        near = Q(last_at__gte=self.opens.timestamp(), first_at__lt=until.timestamp())
        return imported_cash(self.owner, near, self.names)


class Play(NamedTuple):
    """Something that was played, in Unix time and minor units."""

    dated_at: float
    room: str
    currency: str
    played: int
    amount: int


Span = tuple[float, float]
Reading = tuple[Sequence[Play], Sequence[Span]]
"""What has a result, in time order, and when the player was at a table."""


def _logged(period: Period, *, of_nights: bool) -> Reading:
    sessions = (
        counted_sessions(period.owner, period.names)
        .filter(started_at__gte=period.opens, started_at__lt=period.closes, game_night__isnull=not of_nights)
        .exclude(pk__in=[each.pk for each in given_way(period.cash)])
        .order_by("started_at")
    )
    rows = plain_rows(
        sessions.values_list(UnixTime("started_at"), "minutes", "room", "currency", "result_minor")
    )
    plays = [Play(start, room, currency, 1, result) for start, _minutes, room, currency, result in rows]
    return plays, [(start, start + 60 * minutes) for start, minutes, *_rest in rows if minutes]


def _sessions(period: Period) -> Reading:
    return _logged(period, of_nights=False)


def _nights(period: Period) -> Reading:
    """A night has a result only through the host's session, so it cannot count twice."""
    return _logged(period, of_nights=True)


def _tournaments(period: Period) -> Reading:
    """As in the statement: a ticket counts when it is won, and a room's bonus is money but not a tournament."""
    ended = Tournament.objects.filter(
        owner=period.owner, ended_at__gte=period.opens, ended_at__lt=period.closes
    )
    columns = (
        UnixTime("started_at"),
        UnixTime("ended_at"),
        "status",
        "format",
        "room",
        "currency",
        "result_minor",
    )
    rows = plain_rows(ended.order_by().values_list(*columns))
    booked_as = {room: period.names.booked_as(room) for room in NETWORKS}
    final, bonus = Status.FINAL.value, Format.BONUS.value
    plays = [
        Play(end, booked_as[room], currency, its_format != bonus, result)
        for _start, end, status, its_format, room, currency, result in rows
        if status == final
    ]
    return sorted(plays), [row[:2] for row in rows]


def _cash(period: Period) -> Reading:
    plays, spans = [], []
    for (room, currency), found in period.cash.items():
        hands = found.hands[between(found.hands, period.opens.timestamp(), period.closes.timestamp() - 1)]
        for _day, run in days_of(hands, period.owner.zone):
            at, net = int(hands["at"][run.start]), int(hands["net"][run].sum())
            plays.append(Play(at, room, currency, run.stop - run.start, net))
        spans += [span_of(hands, run) for run in sittings_of(hands)]
    return sorted(plays), spans


@dataclass(frozen=True)
class Source:
    label: StrOrPromise
    read: Callable[[Period], Reading]


SOURCES = {
    "sessions": Source(_("Logged sessions"), _sessions),
    "nights": Source(_("Game nights"), _nights),
    "tournaments": Source(_("Imported tournaments"), _tournaments),
    "cash": Source(_("Imported cash"), _cash),
}


def read_sources(period: Period) -> tuple[list[Result], list[Span]]:
    results: list[Result] = []
    spans: list[Span] = []
    for name, source in SOURCES.items():
        plays, its_spans = source.read(period)
        results += _by_day(name, plays, period)
        spans += its_spans
    return results, spans


def totals_of(results: Sequence[Result]) -> list[Total]:
    """The currency with most days of play first, and play money last."""
    totals = [Total(code, own) for code, own in grouped(results, lambda each: each.currency).items()]
    return sorted(
        totals,
        key=lambda its: (its.currency == PLAY_MONEY, -len({each.day for each in its.results}), its.currency),
    )


def _by_day(source: str, plays: Sequence[Play], period: Period) -> Iterator[Result]:
    for day, run in split_by_day([each.dated_at for each in plays], period.owner.zone):
        counts: Counter[tuple[str, str]] = Counter()
        amounts: Counter[tuple[str, str]] = Counter()
        for _at, room, currency, played, amount in plays[run]:
            counts[room, currency] += played
            amounts[room, currency] += amount
        yield from (Result(day, source, *place, counts[place], amount) for place, amount in amounts.items())
