"""Results by the day, and their sums. Amounts are minor units."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)


class Result(NamedTuple):
    """What one source made at one room on one day."""

    day: date
    source: str
    room: str
    currency: str
    played: int
    """How many sessions, nights, tournaments or hands."""
    amount: int

    @property
    def month(self) -> date:
        return self.day.replace(day=1)


class Point(NamedTuple):
    date: date
    result: int
    cumulative: int


class SourceTotal(NamedTuple):
    source: str
    played: int
    result: int


@dataclass(frozen=True)
class Total:
    """Results in one currency.

    >>> won, lost = (Result(date(2026, 3, day), "cash", "gg", "USD", 40, net) for day, net in ((1, 9), (2, -4)))
    >>> total = Total("USD", [lost, won])
    >>> total.result, [point.cumulative for point in total.curve], total.by_source
    (5, [9, 5], [SourceTotal(source='cash', played=80, result=5)])
    """

    currency: str
    results: Sequence[Result]

    @property
    def result(self) -> int:
        return sum_of(self.results)

    @property
    def by_source(self) -> list[SourceTotal]:
        return [
            SourceTotal(source, sum(each.played for each in own), sum_of(own))
            for source, own in grouped(self.results, attrgetter("source")).items()
        ]

    @property
    def curve(self) -> list[Point]:
        by_day = grouped(sorted(self.results), attrgetter("day"))
        amounts = [sum_of(own) for own in by_day.values()]
        return list(map(Point, by_day, amounts, accumulate(amounts)))


def sum_of(results: Iterable[Result]) -> int:
    return sum(each.amount for each in results)


def grouped(results: Iterable[Result], key: Callable[[Result], K]) -> dict[K, list[Result]]:
    """In order of first appearance."""
    groups: dict[K, list[Result]] = defaultdict(list)
    for each in results:
        groups[key(each)].append(each)
    return dict(groups)
