"""What a run of cash hands adds up to. Every table adds up to the top."""

import operator
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

import numpy as np

from core.drawdown import Drawdown
from core.intervals import Interval
from core.money import round_half_up

from .played import Hands, days_of, sittings_of, span_of

Key = TypeVar("Key", bound=Hashable)

CURVE_POINTS = 300
FEWEST_FOR_AN_INTERVAL = 100
_Z_95 = 1.96
_GAMES = 256


class Sums(NamedTuple):
    """Money is in minor units. `adjusted` and `rake` are exact until they are shown."""

    hands: int = 0
    result: int = 0
    showdown: int = 0
    result_bb: float = 0
    adjusted: float = 0
    rake: float = 0

    @property
    def non_showdown(self) -> int:
        return self.result - self.showdown

    @property
    def bb_per_100(self) -> float | None:
        return 100 * self.result_bb / self.hands if self.hands else None

    @property
    def adjusted_minor(self) -> int:
        return round_half_up(Fraction(self.adjusted))

    @property
    def luck_minor(self) -> int:
        return self.result - self.adjusted_minor

    @property
    def rake_minor(self) -> int:
        return round_half_up(Fraction(self.rake))

    def plus(self, other: "Sums") -> "Sums":
        added: Any = map(operator.add, self, other)
        return Sums(*added)


class Sitting(NamedTuple):
    started_at: datetime
    ended_at: datetime
    totals: Sums

    @property
    def minutes(self) -> int:
        return round((self.ended_at - self.started_at).total_seconds() / 60)


@dataclass(frozen=True)
class Statement:
    totals: Sums
    interval: Interval | None
    """Of bb/100, at 95%."""
    drawdown: Drawdown
    by_hand: list[Sums]
    """The running totals, at up to `CURVE_POINTS` hands."""
    days: dict[date, Sums]
    by_big_blind: dict[tuple[int, int], Sums]
    """By big blind and game."""
    by_position: dict[int, Sums]
    sittings: list[Sitting]

    @property
    def seconds(self) -> float:
        return sum((each.ended_at - each.started_at).total_seconds() for each in self.sittings)

    @property
    def hours(self) -> float:
        return self.seconds / 3600

    @property
    def hourly(self) -> int | None:
        return (
            round_half_up(Fraction(self.totals.result * 3600, round(self.seconds))) if self.sittings else None
        )

    @property
    def by_day(self) -> dict[date, Sums]:
        """The running totals at the end of each day."""
        return dict(zip(self.days, accumulate(self.days.values(), Sums.plus), strict=True))

    @property
    def by_month(self) -> dict[date, Sums]:
        return _gathered((day.replace(day=1), sums) for day, sums in self.days.items())


class _Terms:
    """What each hand adds to each field of `Sums` after the first."""

    def __init__(self, hands: Hands) -> None:
        self.net = np.ascontiguousarray(hands["net"])
        self.in_bb = self.net / hands["big_blind"]
        floats = (hands[name].astype(float) for name in ("adjusted", "rake"))
        self.columns = (self.net, self.net * hands["showdown"], self.in_bb, *floats)

    def of_runs(self, starts: list[int]) -> list[Sums]:
        """Each run ends where the next starts."""
        if not starts:
            return []
        counts = np.diff([*starts, len(self.net)]).tolist()
        return list(map(Sums, counts, *(np.add.reduceat(column, starts).tolist() for column in self.columns)))

    def by(self, keys: Any) -> dict[int, Sums]:
        """There are few distinct keys."""
        found = {}
        for key in np.unique(keys).tolist():
            rows = np.flatnonzero(keys == key)
            found[key] = Sums(len(rows), *(column.take(rows).sum().item() for column in self.columns))
        return found


def add_up(hands: Hands, zone: tzinfo) -> Statement:
    terms, days, sittings = _Terms(hands), days_of(hands, zone), sittings_of(hands)
    by_day = terms.of_runs([run.start for _, run in days])
    by_stakes = terms.by(hands["big_blind"] * _GAMES + hands["game"])
    steps = list(range(0, len(hands), -(-len(hands) // CURVE_POINTS) or 1))
    return Statement(
        totals=reduce(Sums.plus, by_day, Sums()),
        interval=_interval(terms.in_bb),
        drawdown=_drawdown(terms.net),
        by_hand=list(accumulate(terms.of_runs(steps), Sums.plus)),
        days={day: sums for (day, _), sums in zip(days, by_day, strict=True)},
        by_big_blind={divmod(key, _GAMES): sums for key, sums in by_stakes.items()},
        by_position=terms.by(np.ascontiguousarray(hands["position"])),
        sittings=[
            _sitting(*span_of(hands, run), sums)
            for run, sums in zip(sittings, terms.of_runs([run.start for run in sittings]), strict=True)
        ],
    )


def _sitting(start: int, end: int, sums: Sums) -> Sitting:
    return Sitting(datetime.fromtimestamp(start, UTC), datetime.fromtimestamp(end, UTC), sums)


def _gathered(rows: Iterable[tuple[Key, Sums]]) -> dict[Key, Sums]:
    found: dict[Key, Sums] = {}
    for key, sums in rows:
        found[key] = found.get(key, Sums()).plus(sums)
    return found


def _interval(in_bb: Any) -> Interval | None:
    """By the normal limit, which a few hands are too skewed for."""
    if len(in_bb) < FEWEST_FOR_AN_INTERVAL:
        return None
    mean, margin = 100 * float(in_bb.mean()), 100 * _Z_95 * float(in_bb.std(ddof=1)) / len(in_bb) ** 0.5
    return Interval(mean - margin, mean + margin)


def _drawdown(nets: Any) -> Drawdown:
    """As `core.drawdown.drawdown`, without a step of Python for each hand."""
    totals = np.concatenate([[0], nets.cumsum()])
    falls = np.maximum.accumulate(totals) - totals
    bottom = int(falls.argmax())

    def since_peak(index: int) -> int:
        return int(falls[index::-1].argmin())

    last = len(nets)
    return Drawdown(
        int(falls[bottom]),
        since_peak(bottom),
        bottom - 1 if bottom else None,
        int(falls[last]),
        since_peak(last),
    )
