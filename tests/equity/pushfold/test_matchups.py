from itertools import product

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from equity.cards import CLASS_COMBOS, CLASSES
from equity.pushfold.building.counting import three_way_room, three_way_tables, two_way_result
from equity.pushfold.building.factoring import factor
from equity.showdown import showdown
from tests.equity.pushfold.audit import DEALT, TIES, WINS, results


def only(*hands):
    return np.isin(CLASSES, hands).astype(float)


def test_the_shipped_two_way_table_is_what_the_kernels_compute():
    for hero, villain in np.random.default_rng(0).integers(len(CLASSES), size=(60, 2)):
        shipped = WINS[hero, villain], TIES[hero, villain], WINS[villain, hero]
        assert shipped == pytest.approx(two_way_result(CLASSES[hero], CLASSES[villain]), abs=1e-6)


def test_aces_against_kings_and_against_anything_are_as_known():
    for villain, equity in ((only("KK"), 0.81946), (only(*CLASSES), 0.85204)):
        win, tie, loss = (chance[0] for chance in results(villain).values())
        assert (win + tie / 2) / (win + tie + loss) == pytest.approx(equity, abs=1e-5)


@pytest.mark.parametrize("hero", ["AA", "AKo", "JJ", "76s"])
def test_the_shipped_three_way_table_is_near_the_exact_result_even_against_tight_ranges(hero):
    ranges = ("AA", "KK", "QQ", "AKs", "AQs"), ("KK", "QQ", "TT", "AKo")
    own = CLASS_COMBOS[hero][0]
    deals = list(product(*([combo for hand in hands for combo in CLASS_COMBOS[hand]] for hands in ranges)))
    exact = [showdown([own, *deal]) for deal in deals if len({*own, *deal[0], *deal[1]}) == 6]

    table = {
        places: each[CLASSES.index(hero)] for places, each in results(*(only(*r) for r in ranges)).items()
    }

    met = sum(table.values())
    equity = sum(chance / places.count(0) for places, chance in table.items() if places[0] == 0) / met
    tie = sum(chance for places, chance in table.items() if places[0] == 0 and places.count(0) > 1) / met
    assert met == pytest.approx(len(exact) / (1225 * 1128), rel=0.04)
    assert equity == pytest.approx(np.mean([each.equity[0] for each in exact]), abs=0.006)
    assert tie == pytest.approx(np.mean([each.tie[0] for each in exact]), abs=0.02)


def test_the_deck_has_room_for_two_pairs_of_aces_and_not_for_three():
    room, kings = three_way_room(), CLASSES.index("KK")

    assert room[0, 0, 0] == 0
    assert room[0, 0, kings] * DEALT[0] * DEALT[kings] == pytest.approx(1 / 1225 * 6 / 1128)
    assert room @ DEALT @ DEALT == pytest.approx(1, abs=1e-5)


def test_a_fresh_sample_agrees_with_the_shipped_three_way_table():
    sampled = three_way_tables(30_000, np.random.default_rng(7))
    shipped = results(only(*CLASSES), only(*CLASSES))

    wins_alone = 2 * (sampled[0] - sampled[1] - sampled[3]) @ DEALT @ DEALT

    offsuit = DEALT.max() == DEALT  # the other classes are dealt too seldom for so small a sample
    expected = shipped[0, 1, 2] + shipped[0, 2, 1] + shipped[0, 1, 1]
    assert np.abs(wins_alone - expected)[offsuit].max() < 0.025


def test_factoring_recovers_a_table_that_is_a_short_sum_of_products():
    rng = np.random.default_rng(0)
    table = np.einsum("ar,br,cr->abc", *rng.normal(size=(3, 20, 3))).astype(np.float32)

    factors = factor(table, rng.uniform(0.5, 2, 20).astype(np.float32), 5, 80, rng)

    assert np.abs(np.einsum("ar,br,cr->abc", *factors.transpose(1, 0, 2)) - table).max() < 0.02


def test_the_command_refuses_a_missing_folder_before_it_computes(tmp_path):
    with pytest.raises(CommandError, match="folder that exists"):
        call_command("build_matchups", output=tmp_path / "missing" / "matchups.npz")
