"""The geometry of charts. Every position is a percentage of the plot, so that any width suits it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    """A vertical axis that holds zero and ends on round numbers.

    >>> scale = Scale.covering([-30, 170])
    >>> scale.ticks, scale.y(200), scale.y(-50)
    ([-50, 0, 50, 100, 150, 200], 0.0, 100.0)
    """

    ticks: list[float]

    @classmethod
    def covering(cls, values: Sequence[float]) -> "Scale":
        low, high = min([0, *values]), max([0, *values])
        rough = (high - low or 4) / 5
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
        first, last = math.floor(low / step), math.ceil(high / step)
        return cls([index * step for index in range(first, max(last, first + 1) + 1)])

    def y(self, value: float) -> float:
        return 100 * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0])


def path(points: Iterable[Point]) -> str:
    """
    >>> path([(0, 50), (100, 12.345)])
    'M0.00 50.00L100.00 12.35'
    """
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def thinned(values: Sequence[float], buckets: int) -> list[int]:
    """Which values to draw: the ends, and each bucket's extremes, so that no peak or trough is lost.

    >>> thinned([0, 1, 9, 2, 3, 4, -5, 6], 1)
    [0, 2, 6, 7]
    """
    kept = {0, len(values) - 1}
    for start, end in pairwise(len(values) * index // buckets for index in range(buckets + 1)):
        if bucket := range(start, end):
            kept |= {min(bucket, key=values.__getitem__), max(bucket, key=values.__getitem__)}
    return sorted(kept)


def peak_line(points: Sequence[Point]) -> list[Point]:
    """The highest level so far (the least y), rising only from where the curve passes it.

    >>> peak_line([(0, 50), (10, 70), (20, 30)])
    [(0, 50), (15.0, 50), (20, 30)]
    """
    line = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        peak = line[-1][1]
        if y1 < peak:
            line += [(x0 + (x1 - x0) * (y0 - peak) / (y0 - y1), peak), (x1, y1)]
    return line if line[-1][0] == points[-1][0] else [*line, (points[-1][0], line[-1][1])]


def spread(positions: Sequence[float], gap: float) -> list[float]:
    """Ordered positions, moved until they are `gap` apart or as near to that as the plot allows.

    >>> spread([10, 11, 99, 100], 5)
    [10, 15, 95, 100]
    """
    gap, moved = min(gap, 100 / max(len(positions) - 1, 1)), list(positions)
    for index in range(1, len(moved)):
        moved[index] = max(moved[index], moved[index - 1] + gap)
    return [min(position, 100 - gap * (len(moved) - 1 - index)) for index, position in enumerate(moved)]
