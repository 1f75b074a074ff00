"""Counting what the hero did. Counts and chances are kept apart, and divided last."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .positions import Position
from .statistics import CHANCE, STATS, TAKEN
from .zones import Zone

FEWEST_CHANCES = 30
"""With fewer, a rate's 95% margin can pass 18 points."""


class Cell(NamedTuple):
    """Hands that are alike in all that is counted."""

    zone: Zone
    position: Position | None
    flags: int
    hands: int
    net_bb: float


@dataclass(frozen=True, slots=True)
class Count:
    count: int
    chances: int

    @property
    def rate(self) -> float | None:
        return self.count / self.chances if self.chances else None

    @property
    def is_thin(self) -> bool:
        return self.chances < FEWEST_CHANCES


@dataclass(frozen=True, slots=True)
class Tally:
    hands: int
    share: float | None
    """Of all the hands counted."""
    net_bb: float
    stats: dict[str, Count]
    """By the names in `statistics.STATS`."""


@dataclass(frozen=True, slots=True)
class Statistics:
    total: Tally
    by_zone: dict[Zone, Tally]
    """Every zone, from green down."""
    by_position: dict[Position, Tally]
    """The positions played, in order of action."""


def statistics(cells: Sequence[Cell]) -> Statistics:
    """
    >>> steal = CHANCE["steal"] | TAKEN["steal"]
    >>> cells = [Cell(Zone.RED, Position.CO, steal, 2, 3.0), Cell(Zone.RED, Position.SB, CHANCE["steal"], 1, -0.5)]
    >>> statistics(cells).by_zone[Zone.RED].stats["steal"]
    Count(count=2, chances=3)
    """
    hands = sum(cell.hands for cell in cells)
    groups: dict[Zone | Position | None, list[Cell]] = defaultdict(list)
    for cell in cells:
        groups[cell.zone].append(cell)
        groups[cell.position].append(cell)
    return Statistics(
        _tally(cells, hands),
        {zone: _tally(groups[zone], hands) for zone in Zone},
        {position: _tally(groups[position], hands) for position in Position if position in groups},
    )


def _tally(cells: Iterable[Cell], of_all: int) -> Tally:
    by_flags: Counter[int] = Counter()
    net_bb = 0.0
    for cell in cells:
        by_flags[cell.flags] += cell.hands
        net_bb += cell.net_bb

    def having(flag: int) -> int:
        return sum(hands for flags, hands in by_flags.items() if flags & flag)

    hands = by_flags.total()
    stats = {name: Count(having(TAKEN[name]), having(CHANCE[name])) for name in STATS}
    return Tally(hands, hands / of_all if of_all else None, net_bb, stats)
