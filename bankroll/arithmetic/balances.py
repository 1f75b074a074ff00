"""A balance is its movements, taken in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from math import inf
from operator import itemgetter
from typing import NamedTuple

from bankroll.terms import Part

# Results alone do not say what was in the account before them.
_ANCHORS = {Part.OPENING, Part.DEPOSITS, Part.ADJUSTMENTS}


class Movement(NamedTuple):
    """An `OPENING` one is the balance seen at the room. Any other adds `amount - entry_cost`."""

    at: float
    part: Part
    amount: int
    entry_cost: int = 0
    entered_at: float = inf
    """When the room took `entry_cost`. A balance stated since then is already without it."""
    number: str = ""
    """Of the tournament that a logged session names."""
    is_sum_of_hands: bool = False


class Day(NamedTuple):
    date: date
    change: int
    balance: int
    stated: bool


@dataclass(frozen=True)
class Balance:
    parts: dict[str, int]
    is_known: bool
    stated_at: float | None

    @property
    def total(self) -> int:
        return sum(self.parts.values())


class _Tally:
    def __init__(self) -> None:
        self.parts = dict.fromkeys(Part, 0)
        self.stated_at = -inf

    def add(self, movement: Movement) -> None:
        at, part, amount, entry_cost, entered_at, _, _ = movement
        if part is Part.OPENING:
            self.parts, self.stated_at = dict.fromkeys(Part, 0), at
        self.parts[part] += amount - entry_cost if entered_at > self.stated_at else amount


def balance(movements: Sequence[Movement]) -> Balance:
    """
    >>> running = Movement(at=30, part=Part.TOURNAMENTS, amount=7, entry_cost=5, entered_at=10)
    >>> balance([Movement(1, Part.DEPOSITS, 500), Movement(20, Part.OPENING, 100), running]).total
    107
    """
    anchors = [movement for movement in movements if movement.part in _ANCHORS]
    tally = _Tally()
    if stated := [movement for movement in anchors if movement.part is Part.OPENING]:
        tally.add(_in_order(stated)[-1])
    for movement in movements:  # after the last stated balance, their order does not matter
        if movement.at > tally.stated_at:
            tally.add(movement)
    return Balance(
        parts={part.value: amount for part, amount in tally.parts.items()},
        is_known=bool(anchors),
        stated_at=None if tally.stated_at == -inf else tally.stated_at,
    )


def history(movements: Iterable[Movement], zone: tzinfo) -> list[Day]:
    """The balance at the end of each day on which it moved."""
    by_day: dict[date, list[Movement]] = {}
    for movement in _in_order(movements):
        by_day.setdefault(datetime.fromtimestamp(movement.at, zone).date(), []).append(movement)
    tally, days, before = _Tally(), [], 0
    for day, some in by_day.items():
        for movement in some:
            tally.add(movement)
        total = sum(tally.parts.values())
        days.append(Day(day, total - before, total, stated=tally.stated_at >= some[0].at))
        before = total
    return days


def _in_order(movements: Iterable[Movement]) -> list[Movement]:
    """A stated balance includes whatever happened at its own moment. Other ties keep their order."""
    return sorted(sorted(movements, key=lambda movement: movement.part is Part.OPENING), key=itemgetter(0))
