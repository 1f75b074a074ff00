from itertools import product
from math import comb, prod
from random import Random

import numpy as np
import pytest

from hands.percentile import MOST_ADDED_UP, percentile

FLIP = [[-100, 0.5], [100, 0.5]]


def invented(random, count):
    """All-ins of very different sizes, what each gave, and their big blinds."""
    all_ins = []
    for _ in range(count):
        stake, wins, ties = (
            round(random.lognormvariate(9, 1)),
            random.uniform(0.05, 0.9),
            random.uniform(0, 0.05),
        )
        all_ins.append([[-stake, 1 - wins - ties], [50, ties], [stake + 100, wins]])
    nets = [random.choices(*zip(*outcomes, strict=True))[0] for outcomes in all_ins]
    return all_ins, nets, [random.choice([200, 400, 1000]) for _ in all_ins]


@pytest.mark.parametrize("count", range(1, 10))
def test_it_agrees_with_going_through_every_combination(count):
    all_ins, nets, units = invented(Random(count), count)
    exact = 0
    for dealt in product(*all_ins):
        gain = sum(
            (net - real) * (2000 // unit) for (net, _), real, unit in zip(dealt, nets, units, strict=True)
        )
        exact += prod(chance for _, chance in dealt) * (1 if gain < 0 else 0.5 if gain == 0 else 0)
    assert percentile(all_ins, nets, units) == pytest.approx(100 * exact, abs=0.05)


@pytest.mark.parametrize(
    ("count", "won"), [(20, 7), (MOST_ADDED_UP, 140), (MOST_ADDED_UP + 1, 160), (5000, 2440)]
)
def test_equal_flips_follow_the_binomial_with_ties_counting_half(count, won):
    exact = (2 * sum(comb(count, fewer) for fewer in range(won)) + comb(count, won)) / 2 ** (count + 1)
    nets = [100] * won + [-100] * (count - won)
    assert percentile([FLIP] * count, nets) == pytest.approx(100 * exact, abs=0.1)


def test_more_all_ins_than_are_added_up_agree_with_dealing_them_again():
    all_ins, nets, units = invented(Random(0), 4 * MOST_ADDED_UP)
    random, totals = np.random.default_rng(0), np.zeros(40_000)
    for outcomes, net, unit in zip(all_ins, nets, units, strict=True):
        values, chances = zip(*outcomes, strict=True)
        totals += (random.choice(values, len(totals), p=chances) - net) / unit
    assert percentile(all_ins, nets, units) == pytest.approx(100 * (totals < 0).mean(), abs=0.75)


def test_a_tiny_all_in_breaks_the_tie_of_a_huge_one():
    huge = [[-(10**12), 0.5], [10**12, 0.5]]
    assert [percentile([huge, FLIP], [10**12, net]) for net in (-100, 100)] == [62.5, 87.5]


def test_an_odd_chip_is_no_luck():
    chop = [[-100, 0.02], [0, 0.96], [100, 0.02]]
    assert percentile([chop], [1]) == percentile([chop], [-1]) == 50


def test_there_is_none_where_nothing_was_left_to_chance():
    assert percentile([], []) is None
    assert percentile([[[-100, 1.0]]], [-100]) is None
