"""A month against the limits that the player has set."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from math import inf

from core.money import Money
from core.remarks import Remark


@dataclass(frozen=True)
class LossLimit:
    currency: str
    amount: int
    lost: int

    @property
    def passed(self) -> bool:
        return self.lost > self.amount


@dataclass(frozen=True)
class Month:
    first_day: date
    minutes: int | None
    minutes_played: int
    losses: list[LossLimit]

    @property
    def minutes_passed(self) -> bool:
        return self.minutes is not None and self.minutes_played > self.minutes

    @property
    def warnings(self) -> list[Remark]:
        remarks = [
            Remark(
                "loss_limit_passed",
                "You have lost %(lost)s this month, past the limit of %(limit)s that you set. "
                "Consider a break.",
                lost=Money(limit.lost, limit.currency),
                limit=Money(limit.amount, limit.currency),
            )
            for limit in self.losses
            if limit.passed
        ]
        if self.minutes_passed:
            remarks.append(
                Remark(
                    "time_limit_passed",
                    "You have played %(played)s h this month, past the limit of %(limit)s h that you set. "
                    "Consider a break.",
                    played=round(self.minutes_played / 60, 2),
                    limit=round((self.minutes or 0) / 60, 2),
                )
            )
        return remarks


def minutes_covered(spans: Iterable[tuple[float, float]]) -> int:
    """Four tables for an hour are one hour.

    >>> minutes_covered([(0, 3600), (1800, 5400), (7200, 7260)])
    91
    """
    seconds, reached = 0.0, -inf
    for start, end in sorted(spans):
        seconds += max(0.0, end - max(start, reached))
        reached = max(reached, end)
    return round(seconds / 60)
