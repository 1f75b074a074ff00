"""Where the total of some all-ins stands among all the totals that their cards could have given.

The all-ins that can swing most are added up outcome by outcome, on a fine grid. Any others are many and
small beside them, and are taken from the normal limit. Nothing is sampled, so the answer never varies.
"""

from collections.abc import Sequence
from itertools import chain
from math import erfc, sqrt

import numpy as np
from numpy.typing import NDArray

Outcomes = Sequence[Sequence[float]]
"""Each net that an all-in could have had, with its probability."""
Floats = NDArray[np.float64]

MOST_ADDED_UP = 300
_CELLS = 2**15


def percentile(
    all_ins: Sequence[Outcomes], nets: Sequence[float], units: Sequence[float] | None = None
) -> float | None:
    """From 0 to 100: the chance of a worse total than that of `nets`, plus half the chance of the same.

    Each all-in is divided by its own unit, such as its big blind. None where no all-in could have gone two ways.

    >>> flip = [[-100, 0.5], [100, 0.5]]
    >>> percentile([flip, flip], [-100, -100]), percentile([flip, flip], [-100, 100])
    (12.5, 50.0)
    """
    if not all_ins:
        return None
    values, chances = np.fromiter(chain.from_iterable(chain.from_iterable(all_ins)), float).reshape(-1, 2).T
    sizes = np.fromiter(map(len, all_ins), np.int64)
    starts, owner = sizes.cumsum() - sizes, np.repeat(np.arange(len(sizes)), sizes)
    chances = chances / np.add.reduceat(chances, starts)[owner]  # they are stored rounded

    # A real net can be an odd chip away from its outcome, and must still tie with it.
    distances = np.abs(values - np.asarray(nets, float)[owner])
    is_nearest = distances == np.minimum.reduceat(distances, starts)[owner]
    happened = np.maximum.reduceat(np.where(is_nearest, values, -np.inf), starts)
    gains = (values - happened[owner]) / (1 if units is None else np.asarray(units, float)[owner])

    means = np.add.reduceat(gains * chances, starts)
    variances = np.add.reduceat((gains - means[owner]) ** 2 * chances, starts)
    if not variances.any():
        return None
    by_swing = np.argsort(variances, kind="stable")
    small, large = by_swing[:-MOST_ADDED_UP], by_swing[-MOST_ADDED_UP:]
    rows = [slice(starts[each], starts[each] + sizes[each]) for each in large]
    totals, weights = _add_up([(gains[own], chances[own]) for own in rows])
    share = weights @ _chances_below_zero(totals + means[small].sum(), sqrt(variances[small].sum()))
    return round(100 * float(share), 4)


def _add_up(all_ins: Sequence[tuple[Floats, Floats]]) -> tuple[Floats, Floats]:
    """From each all-in's gains and their chances: each possible total, and its chance."""
    step = sum(float(np.ptp(gains)) for gains, _ in all_ins) / _CELLS
    lowest, weights = 0, np.ones(1)
    for gains, chances in all_ins:
        # The smallest gain is still a cell, so that it breaks a tie between the large all-ins.
        cells = (np.sign(gains) * np.maximum(np.rint(np.abs(gains) / step), 1)).astype(int)
        earlier, weights = weights, np.zeros(len(weights) + np.ptp(cells))
        for shift, chance in zip((cells - cells.min()).tolist(), chances.tolist(), strict=True):
            weights[shift : shift + len(earlier)] += chance * earlier
        lowest += cells.min()
    (possible,) = weights.nonzero()
    return (lowest + possible.astype(float)) * step, weights[possible]


def _chances_below_zero(means: Floats, deviation: float) -> Floats:
    """Of normal variables. Without any deviation, zero itself counts half."""
    if not deviation:
        return np.heaviside(-means, 0.5)
    return np.array([erfc(score) / 2 for score in (means / deviation / sqrt(2)).tolist()])
