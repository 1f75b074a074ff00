"""The blind clock. Its last line says where it stood and when, so any screen can tell where it is now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from .lines import Kind, Line

_BIG_BLINDS = (
    50,
    100,
    150,
    200,
    300,
    400,
    600,
    800,
    1000,
    1500,
    2000,
    3000,
    4000,
    6000,
    8000,
    10_000,
    15_000,
    20_000,
)
_LEVEL_MINUTES, _BREAK_MINUTES, _LEVELS_TO_A_BREAK = 15, 10, 6


class Action(StrEnum):
    START = "start"
    PAUSE = "pause"
    NEXT = "next"
    PREVIOUS = "previous"
    RESET = "reset"
    """To the start of the level."""


class Level(NamedTuple):
    minutes: int
    small_blind: int = 0
    big_blind: int = 0
    """Zero in a break."""
    ante: int = 0


@dataclass(frozen=True)
class Clock:
    levels: Sequence[Level]
    index: int
    seconds: float
    """Into that level. The last one never ends."""
    running: bool
    at: datetime

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def seconds_left(self) -> float:
        return max(0, 60 * self.level.minutes - self.seconds)

    def line(self, action: str) -> Line:
        """What to log for an action now. With none, it only pins the clock to where it is."""
        step = {Action.NEXT.value: 1, Action.PREVIOUS.value: -1, Action.RESET.value: 0}.get(action)
        index = min(max(self.index + (step or 0), 0), len(self.levels) - 1)
        running = {Action.START.value: True, Action.PAUSE.value: False}.get(action, self.running)
        seconds = round(self.seconds) if step is None else 0
        return Line(kind=Kind.CLOCK, at=self.at, action=action, level=index, seconds=seconds, running=running)


def usual_levels() -> list[Level]:
    """For stacks of about 10,000."""
    levels = []
    for count, big_blind in enumerate(_BIG_BLINDS):
        levels += [Level(_BREAK_MINUTES)] * (count > 0 and count % _LEVELS_TO_A_BREAK == 0)
        levels.append(Level(_LEVEL_MINUTES, big_blind // 2, big_blind))
    return levels


def clock_at(moment: datetime, levels: Sequence[Level], lines: Iterable[Line]) -> Clock:
    """
    >>> start = Line(kind=Kind.CLOCK, at=datetime(2026, 3, 1, 20), running=True)
    >>> clock = clock_at(datetime(2026, 3, 1, 20, 40), usual_levels(), [start])
    >>> clock.level.big_blind, clock.seconds_left
    (150, 300.0)
    """
    clock = Clock(levels, 0, 0, running=False, at=moment)
    if not (set_by := [line for line in lines if line.kind is Kind.CLOCK and line.at <= moment]):
        return clock
    last = set_by[-1]
    index = min(last.level, len(levels) - 1)
    seconds = last.seconds + (moment - last.at).total_seconds() * last.running
    while index < len(levels) - 1 and seconds >= 60 * levels[index].minutes:
        index, seconds = index + 1, seconds - 60 * levels[index].minutes
    return replace(clock, index=index, seconds=seconds, running=last.running)
