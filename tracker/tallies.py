"""Adding up a player's records. Counts and chances are kept apart, and divided last."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.intervals import Interval, mean_interval
from hands.records import Records
from hands.statistics import ALL_STATS, CHANCE, TAKEN
from hands.tallies import Count
from histories.chips import CHIP

_FLAGS = [flag for name in ALL_STATS for flag in (CHANCE[name], TAKEN[name])]
_SUMS = np.dtype(
    [(name, float) for name in ("hands", "net", "net_squared", "adjusted", "adjusted_squared")]
    + [(name, float) for name in ("bets", "calls", "folds")]
    + [("flags", float, len(_FLAGS))]
)


@dataclass(frozen=True)
class Winnings:
    """In big blinds, each hand by its own."""

    hands: int
    total: float
    squares: float

    @property
    def per_100(self) -> float | None:
        return 100 * self.total / self.hands if self.hands else None

    @property
    def interval(self) -> Interval | None:
        """Of `per_100`."""
        return mean_interval(self.hands, 100 * self.total, 100**2 * self.squares)


@dataclass(frozen=True)
class Tally:
    hands: int
    net: Winnings
    adjusted: Winnings
    """With each all-in at what it was worth."""
    stats: Mapping[str, Count]
    """By the names in `ALL_STATS`. Each counts hands, but `aggression` counts actions."""
    aggression_factor: float | None
    """Bets and raises for each call, after the flop."""


@dataclass(frozen=True)
class Spins:
    """In chips, which in a Spin are all worth the same."""

    games: int
    chips_per_game: float
    adjusted_per_game: float
    interval: Interval | None
    """Of the adjusted figure."""


class Totals:
    """Records summed in numbered groups, any of which can then be read as one tally."""

    def __init__(self, records: Records, groups: NDArray[Any], size: int) -> None:
        groups = groups.astype(np.intp)
        net = records["net"] / records["big_blind"]
        adjusted = net - records["luck"] / records["big_blind"]
        columns = (
            None,
            net,
            net**2,
            adjusted,
            adjusted**2,
            records["bets"],
            records["calls"],
            records["folds"],
        )
        sums = [np.bincount(groups, column, size) for column in columns]
        self._sums = np.column_stack([*sums, _flag_counts(records["flags"], groups, size)])

    def of(self, groups: Sequence[int] | slice = slice(None)) -> Tally:
        sums = self._sums[groups].sum(axis=0).view(_SUMS)[0]
        hands, bets, calls, folds = (int(sums[name]) for name in ("hands", "bets", "calls", "folds"))
        pairs = sums["flags"].astype(int).reshape(-1, 2).tolist()
        stats = {name: Count(taken, chances) for name, (chances, taken) in zip(ALL_STATS, pairs, strict=True)}
        return Tally(
            hands,
            Winnings(hands, float(sums["net"]), float(sums["net_squared"])),
            Winnings(hands, float(sums["adjusted"]), float(sums["adjusted_squared"])),
            stats | {"aggression": Count(bets, bets + calls + folds)},
            bets / calls if calls else None,
        )


def tally(records: Records) -> Tally:
    return Totals(records, np.zeros(len(records)), 1).of()


def spins(records: Records, games: NDArray[Any], count: int) -> Spins:
    """`games` says which each record is of. Of the `count` played, those with no record here won nothing."""
    _, game = np.unique(games, return_inverse=True)
    adjusted = np.bincount(game, records["net"] - records["luck"].astype(float)) / CHIP
    total, squares = float(adjusted.sum()), float(adjusted @ adjusted)
    return Spins(
        count, int(records["net"].sum()) / CHIP / count, total / count, mean_interval(count, total, squares)
    )


def _flag_counts(flags: NDArray[Any], groups: NDArray[Any], size: int) -> NDArray[Any]:
    """Hands that are alike are counted first, which leaves a few thousand rows of a million."""
    alike, hands = np.unique(flags.astype(np.int64) * size + groups, return_counts=True)
    kinds, groups = np.divmod(alike, size)
    return np.column_stack([np.bincount(groups, hands * (kinds & flag > 0), size) for flag in _FLAGS])
