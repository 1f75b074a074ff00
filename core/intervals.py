"""How sure a mean is, or a ratio of sums such as profit over cost or profit over hours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

CONFIDENCE = 0.95
FEWEST_ROWS = 10
RESAMPLES = 2000
ROWS_DRAWN_SINGLY = 400
FEWEST_FOR_A_MEAN = 100
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Interval:
    low: float
    high: float


def mean_interval(count: int, total: float, squares: float) -> Interval | None:
    """95%, from the sum of some values and of their squares, by the normal limit. A few are too skewed for it.

    >>> interval = mean_interval(400, total=0, squares=39_900)
    >>> round(interval.low, 2), round(interval.high, 2)
    (-0.98, 0.98)
    """
    if count < FEWEST_FOR_A_MEAN:
        return None
    mean = total / count
    margin = _Z_95 * (max(0.0, squares - total * mean) / (count - 1) / count) ** 0.5
    return Interval(mean - margin, mean + margin)


def ratio_interval(
    numerators: Sequence[int] | NDArray[Any],
    denominators: Sequence[int] | NDArray[Any],
    *,
    floor: float = -np.inf,
    seed: int = 0,
) -> Interval | None:
    """The 95% bootstrap-t interval for `sum(numerators) / sum(denominators)`, resampling whole rows.

    `floor` is the least that the ratio can be: -1 for a return on investment. The answer is `None` where the
    rows cannot bound the ratio: there are too few, or so few differ that resamples often have no spread.

    >>> interval = ratio_interval([-10, -10, 35, -10] * 100, [10] * 400, floor=-1)
    >>> round(interval.low, 1), round(interval.high, 1)
    (-0.1, 0.3)
    """
    top, bottom = np.asarray(numerators, np.float64), np.asarray(denominators, np.float64)
    if len(top) < FEWEST_ROWS or bottom.sum() <= 0:
        return None
    ratio = top.sum() / bottom.sum()
    residual, weight = (top - ratio * bottom) / bottom.mean(), bottom / bottom.mean()
    # A resample's ratio and standard error need only the sums of these five columns.
    terms = np.column_stack([residual, weight, residual**2, residual * weight, weight**2])
    spread = terms[:, 2].sum()
    if spread < 1e-18:
        return None

    residuals, weights, squares, products, weight_squares = _resampled_sums(terms, seed).T
    with np.errstate(divide="ignore", invalid="ignore"):
        shift = residuals / weights
        spreads = squares - 2 * shift * products + shift**2 * weight_squares
        pivots = residuals / np.sqrt(np.where(spreads > spread * 1e-12, spreads, 0))
    tail = (1 - CONFIDENCE) / 2
    pivots = pivots[~np.isnan(pivots)]
    # The factor n / (n - 1) is in both standard errors, and cancels.
    high, low = ratio - np.quantile(pivots, [tail, 1 - tail], method="nearest") * np.sqrt(spread) / len(top)
    low = max(low, floor)
    return Interval(float(low), float(high)) if np.isfinite([low, high]).all() else None


def _resampled_sums(terms: Floats, seed: int) -> Floats:
    """The column sums of each resample, in a time that hardly grows with the rows.

    The rows that weigh most, the large prizes among them, are what makes the sums skewed, and are drawn one
    by one. The rest are many and small, so their sum is drawn from its normal limit.
    """
    random, count = np.random.default_rng(seed), len(terms)
    influence = terms[:, 2] / terms[:, 2].sum() + terms[:, 4] / terms[:, 4].sum()
    order = np.argsort(-influence, kind="stable")
    heavy, light = terms[order[:ROWS_DRAWN_SINGLY]], terms[order[ROWS_DRAWN_SINGLY:]]

    draws = random.binomial(count, len(heavy) / count, RESAMPLES)
    # In parts that fit the processor's cache, which is twice as fast.
    sums = np.concatenate([_sums_of_draws(heavy, part, random) for part in np.array_split(draws, 40)])
    if len(light):
        rest = (count - draws)[:, None]
        covariance = np.cov(light.T, bias=True) if len(light) > 1 else np.zeros((5, 5))
        noise = random.multivariate_normal(np.zeros(5), covariance, RESAMPLES, check_valid="ignore")
        sums += rest * light.mean(axis=0) + np.sqrt(rest) * noise
    return sums


def _sums_of_draws(rows: Floats, draws: NDArray[np.int64], random: np.random.Generator) -> Floats:
    """For each number in `draws`, the column sums of so many rows drawn with replacement."""
    cells = np.repeat(np.arange(len(draws)) * len(rows), draws)
    cells += random.integers(len(rows), size=len(cells))
    sums: Floats = np.bincount(cells, minlength=len(draws) * len(rows)).reshape(len(draws), -1) @ rows
    return sums
