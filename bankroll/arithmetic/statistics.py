"""What a run of sessions adds up to."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from fractions import Fraction
from typing import NamedTuple, TypeVar

from bankroll.rooms import name_key
from core.drawdown import Drawdown, drawdown
from core.money import round_half_up

from .uncertainty import Sample, Uncertainty, uncertainty

K = TypeVar("K", bound=Hashable)


class Played(NamedTuple):
    started_at: float
    is_cash: bool
    room: str
    game: str
    stakes: str
    minutes: int | None
    cost: int
    other_costs: int
    result: int
    itm: bool
    field: int | None


@dataclass(frozen=True)
class Totals:
    """Every field is a sum, so a table's rows add up to the top."""

    sessions: int = 0
    invested: int = 0
    result: int = 0
    tournaments: int = 0
    cashes: int = 0
    paid_cost: int = 0
    paid_result: int = 0
    cash_minutes: int = 0
    cash_result: int = 0

    @property
    def returned(self) -> int:
        return self.invested + self.result

    @property
    def roi(self) -> float | None:
        return self.paid_result / self.paid_cost if self.paid_cost else None

    @property
    def itm(self) -> float | None:
        return self.cashes / self.tournaments if self.tournaments else None

    @property
    def hourly(self) -> int | None:
        return (
            round_half_up(Fraction(self.cash_result * 60, self.cash_minutes)) if self.cash_minutes else None
        )


class Group(NamedTuple):
    key: str
    totals: Totals


class Point(NamedTuple):
    """The end of a day played. `drawdown` is how far that is below the best moment so far."""

    date: date
    result: int
    cumulative: int
    drawdown: int


@dataclass(frozen=True)
class Statistics:
    totals: Totals
    drawdown: Drawdown
    uncertainty: Uncertainty
    curve: list[Point]
    by_room: list[Group]
    by_game: list[Group]
    by_stakes: list[Group]
    by_month: list[Group]
    by_weekday: list[Group]
    """Keys run from "1", Monday, to "7"."""


def statistics(played: Sequence[Played], zone: tzinfo) -> Statistics:
    """Over sessions in time order. A session belongs to the day on which it started."""
    terms = [_terms(session) for session in played]
    days = [datetime.fromtimestamp(session.started_at, zone).date() for session in played]
    results = [session.result for session in played]
    months = _grouped(((day.year, day.month) for day in days), terms)
    weekdays = _grouped(map(date.isoweekday, days), terms)
    by_weekday = [Group(str(day), _add(weekdays[day])) for day in sorted(weekdays)]
    return Statistics(
        totals=_add([tuple(vars(group.totals).values()) for group in by_weekday]),
        drawdown=drawdown(results),
        uncertainty=uncertainty(sample(played)),
        curve=_curve(days, results),
        by_room=_by_name((session.room for session in played), terms),
        by_game=_by_name((session.game for session in played), terms),
        by_stakes=_by_name((session.stakes for session in played), terms),
        by_month=[Group(f"{year}-{month:02}", _add(months[year, month])) for year, month in sorted(months)],
        by_weekday=by_weekday,
    )


def sample(played: Sequence[Played]) -> Sample:
    cash = [session for session in played if session.is_cash]
    paid = [session for session in played if not session.is_cash and _is_paid(session)]
    return Sample(
        tournaments=len(played) - len(cash),
        paid_results=[session.result for session in paid],
        paid_costs=[session.cost for session in paid],
        fields=[session.field for session in paid if session.field],
        cash_results=[session.result for session in cash],
        cash_minutes=[session.minutes or 0 for session in cash],
    )


def _is_paid(tournament: Played) -> bool:
    """The taxi to a freeroll does not make it a paid tournament."""
    return tournament.cost > tournament.other_costs


def _terms(session: Played) -> tuple[int, ...]:
    """What one session adds to each field of `Totals`."""
    cost, result = session.cost, session.result
    if session.is_cash:
        return 1, cost, result, 0, 0, 0, 0, session.minutes or 0, result
    if _is_paid(session):
        return 1, cost, result, 1, session.itm, cost, result, 0, 0
    return 1, cost, result, 1, session.itm, 0, 0, 0, 0


def _add(terms: list[tuple[int, ...]]) -> Totals:
    return Totals(*map(sum, zip(*terms, strict=True)))


def _grouped(keys: Iterable[K], terms: list[tuple[int, ...]]) -> dict[K, list[tuple[int, ...]]]:
    groups = defaultdict(list)
    for key, term in zip(keys, terms, strict=True):
        groups[key].append(term)
    return groups


def _by_name(names: Iterable[str], terms: list[tuple[int, ...]]) -> list[Group]:
    """Most played first. "NLH" and "nlh" are one row, under the spelling used first."""
    groups: dict[str, tuple[str, list[tuple[int, ...]]]] = {}
    for name, some in _grouped(names, terms).items():
        groups.setdefault(name_key(name), (name, []))[1].extend(some)
    rows = [Group(name, _add(some)) for name, some in groups.values()]
    return sorted(rows, key=lambda row: (-row.totals.sessions, row.key))


def _curve(days: list[date], results: list[int]) -> list[Point]:
    ends: dict[date, tuple[int, int]] = {}
    total = peak = 0
    for day, result in zip(days, results, strict=True):
        total += result
        if total > peak:
            peak = total
        ends[day] = total, peak
    points, before = [], 0
    for day, (total, peak) in ends.items():
        points.append(Point(day, total - before, total, peak - total))
        before = total
    return points
