"""The same totals, cut by time and by kind of event."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from tournaments.terms import Format

from .days import split_by_day
from .figures import Line, Totals

NOTABLE_BUY_INS = 5

Key = TypeVar("Key", bound=Hashable)
Part = TypeVar("Part")
Kind: TypeAlias = tuple[str, int | None, int | None]
"""Format, buy-in and table size."""

_WITHOUT_TIME: Callable[[Line], Any] = itemgetter(slice(-1))


class Point(NamedTuple):
    date: date
    result: int
    cumulative: int


class Day(NamedTuple):
    date: date
    totals: Totals
    buy_ins: float | None
    """Its result, in the ABI of the whole statement, so that days can be compared."""

    @property
    def flagged(self) -> bool:
        return abs(self.buy_ins or 0) >= NOTABLE_BUY_INS


@dataclass(frozen=True)
class Tables:
    """Those by time add up to the result. Those by kind leave bonuses out, and add up to the rest of it."""

    totals: Totals
    curve: list[Point]
    days: list[Day]
    by_week: dict[date, Totals]
    """By its Monday."""
    by_month: dict[date, Totals]
    by_format: dict[str, Totals]
    by_buy_in: dict[int | None, Totals]
    by_table_size: dict[int | None, Totals]
    """The `sit_and_go` row of `by_format`, in detail."""


def tabulate(parts: Iterable[Sequence[Line]], zone: tzinfo) -> Tables:
    """The lines come a part at a time, in the order in which they ended, and none is kept."""
    days: dict[date, Totals] = {}
    repeats: Counter[Any] = Counter()
    for lines in parts:
        for day, run in split_by_day([line[-1] for line in lines], zone):
            its = Totals.of(lines[run])
            days[day] = Totals.adding([days[day], its]) if day in days else its
        repeats.update(map(_WITHOUT_TIME, lines))
    totals = Totals.adding(days.values())
    results = [each.result for each in days.values()]

    kinds = {kind: its for kind, its in _by_kind(repeats).items() if kind[0] != Format.BONUS}
    single_tables = {kind: its for kind, its in kinds.items() if kind[0] == Format.SIT_AND_GO}
    by_format = _grouped(kinds.items(), itemgetter(0))

    return Tables(
        totals=totals,
        curve=list(map(Point, days, results, accumulate(results))),
        days=[Day(day, its, totals.in_buy_ins(its.result)) for day, its in days.items()],
        by_week=_grouped(days.items(), lambda day: day - timedelta(days=day.weekday())),
        by_month=_grouped(days.items(), lambda day: day.replace(day=1)),
        by_format={each.value: by_format[each] for each in Format if each in by_format},
        by_buy_in=_rising(_grouped(kinds.items(), itemgetter(1))),
        by_table_size=_rising(_grouped(single_tables.items(), itemgetter(2))),
    )


def _by_kind(repeats: Counter[Any]) -> dict[Kind, Totals]:
    """Most lines differ only in their time, as the same buy-in lost again. Those are counted, and added once."""
    alike: dict[tuple[Kind, int], list[Any]] = defaultdict(list)
    for line, times in repeats.items():
        alike[line[5:8], times].append((*line, 0))
    return _grouped(((key, Totals.of(its).times(key[1])) for key, its in alike.items()), itemgetter(0))


def _grouped(parts: Iterable[tuple[Part, Totals]], key: Callable[[Part], Key]) -> dict[Key, Totals]:
    groups: dict[Key, list[Totals]] = defaultdict(list)
    for part, totals in parts:
        groups[key(part)].append(totals)
    return {name: Totals.adding(group) for name, group in groups.items()}


def _rising(rows: dict[int | None, Totals]) -> dict[int | None, Totals]:
    """The unknown comes last."""
    return dict(sorted(rows.items(), key=lambda row: (row[0] is None, row[0] or 0)))
