"""How far a running total has fallen from its best."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate


@dataclass(frozen=True, slots=True)
class Drawdown:
    """Depths are never negative. A length counts the results from the peak to the bottom, or to the end."""

    largest: int = 0
    length: int = 0
    bottom: int | None = None
    """The index of the result with which the largest fall reached its bottom."""
    current: int = 0
    current_length: int = 0


def drawdown(results: Iterable[int]) -> Drawdown:
    """Over results in time order. The peak starts at zero, so a first loss is already a fall.

    >>> drawdown([140, -80, -60, -44, 5, 78])
    Drawdown(largest=184, length=3, bottom=3, current=101, current_length=5)
    """
    peak = total = largest = length = 0
    peak_index = index = -1
    bottom = None
    for index, total in enumerate(accumulate(results)):
        if total >= peak:
            peak, peak_index = total, index
        elif peak - total > largest:
            largest, length, bottom = peak - total, index - peak_index, index
    return Drawdown(largest, length, bottom, peak - total, index - peak_index)
