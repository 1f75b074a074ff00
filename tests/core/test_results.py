import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.drawdown import Drawdown, drawdown
from core.intervals import ratio_interval


@given(st.lists(st.integers(-50, 50), max_size=20))
def test_the_largest_drawdown_is_the_worst_stretch_of_results(results):
    stretches = [sum(results[start:end]) for end in range(len(results) + 1) for start in range(end + 1)]
    found = drawdown(results)
    assert found.largest == -min(stretches)
    assert found.current == -min(sum(results[start:]) for start in range(len(results) + 1))
    if found.largest:
        assert sum(results[found.bottom + 1 - found.length : found.bottom + 1]) == -found.largest


def test_a_first_loss_is_a_fall_and_no_results_are_none():
    assert drawdown([-5, 2]) == Drawdown(largest=5, length=1, bottom=0, current=3, current_length=2)
    assert drawdown([]) == Drawdown()


def skewed(rows, random):
    """Three stakes; one row in seven is paid, a few of them hugely. The true ratio is 0.2."""
    cost = random.choice([1.0, 5.0, 20.0], rows)
    multiple = random.choice([0, 4, 20, 200], rows, p=[0.864, 0.1, 0.0355556, 0.0004444])
    return cost * (multiple - 1), cost


def plain_bootstrap_t(top, bottom, random):
    def estimate(rows):
        ratio = top[rows].sum() / bottom[rows].sum()
        return ratio, np.linalg.norm(top[rows] - ratio * bottom[rows]) / bottom[rows].sum()

    ratio, error = estimate(np.arange(len(top)))
    resamples = np.array([estimate(random.integers(len(top), size=len(top))) for _ in range(4000)])
    return ratio - np.quantile((resamples[:, 0] - ratio) / resamples[:, 1], [0.975, 0.025]) * error


@pytest.mark.parametrize("rows", [300, 401, 5000])
def test_the_interval_agrees_with_drawing_every_row(rows):
    random = np.random.default_rng(rows)
    top, bottom = skewed(rows, random)
    low, high = plain_bootstrap_t(top, bottom, random)
    found = ratio_interval(top, bottom)
    assert (found.low, found.high) == pytest.approx((low, high), abs=(high - low) * 0.08)


def test_the_same_rows_give_the_same_interval():
    rows = skewed(1000, np.random.default_rng(1))
    assert ratio_interval(*rows) == ratio_interval(*rows) != ratio_interval(*rows, seed=1)


@pytest.mark.parametrize(
    ("top", "bottom"),
    [
        ([], []),
        ([5, -1], [1, 1]),
        ([-10] * 30, [10] * 30),
        ([90] + [-10] * 29, [10] * 30),
        ([1] * 30, [0] * 30),
    ],
)
def test_rows_that_cannot_bound_the_ratio_give_no_interval(top, bottom):
    assert ratio_interval(top, bottom, floor=-1) is None
