"""The one set of formulas behind every table of the statement."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import accumulate, groupby
from typing import NamedTuple

from core.money import round_half_up


class Line(NamedTuple):
    day: date
    investment: int
    cash: int
    tickets: int
    itm: bool | None


@dataclass(slots=True)
class Totals:
    """In minor units."""

    tournaments: int = 0
    investment: int = 0
    cash: int = 0
    tickets: int = 0
    in_the_money: int = 0
    itm_unknown: int = 0

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Totals":
        totals = cls()
        for line in lines:
            totals.tournaments += 1
            totals.investment += line.investment
            totals.cash += line.cash
            totals.tickets += line.tickets
            totals.in_the_money += line.itm is True
            totals.itm_unknown += line.itm is None
        return totals

    @property
    def returned(self) -> int:
        return self.cash + self.tickets

    @property
    def result(self) -> int:
        return self.returned - self.investment

    @property
    def roi(self) -> float | None:
        return self.result / self.investment if self.investment else None

    @property
    def itm(self) -> float | None:
        known = self.tournaments - self.itm_unknown
        return self.in_the_money / known if known else None

    @property
    def abi(self) -> int | None:
        return round_half_up(Fraction(self.investment, self.tournaments)) if self.tournaments else None


class Point(NamedTuple):
    date: date
    result: int
    cumulative: int


def curve(lines: Iterable[Line]) -> list[Point]:
    """A point for each day played. The lines must be in time order."""
    days = {day: Totals.of(played).result for day, played in groupby(lines, key=lambda line: line.day)}
    return [Point(*point) for point in zip(days, days.values(), accumulate(days.values()), strict=True)]
