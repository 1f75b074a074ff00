import numpy as np
import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from core.errors import Refusal
from equity.icm import icm, icm_of_many
from equity.pushfold import Table
from equity.pushfold.matchups import THREE_WAY_PLACES
from equity.pushfold.payoffs import final_stacks, payoffs
from tests.equity.pushfold.audit import settle


@pytest.mark.parametrize(
    ("table", "places", "expected"),
    [
        (Table((10, 6, 8), ante=0.25), {0: 0}, [12, 5.25, 6.75]),
        (Table((10, 6, 8)), {0: 1, 1: 0}, [4, 13, 7]),
        (Table((10, 6, 8)), {0: 0, 1: 0}, [10.5, 6.5, 7]),
        (Table((10, 6, 8)), {0: 1, 1: 0, 2: 1}, [4, 18, 2]),
        (Table((0.125, 6, 8), ante=0.25), {0: 0, 2: 1}, [0.375, 5.25, 8.5]),
        (Table((2, 6, 8), big_blind_ante=1), {0: 0, 2: 1}, [5.5, 5.5, 5]),
        (Table((10, 6, 8), big_blind_ante=1), {0: 1, 2: 0}, [3, 5.5, 15.5]),
        (Table((10, 6, 1.5), big_blind_ante=1), {0: 1, 2: 0}, [9, 5.5, 3]),
        (Table((10, 6, 8), small_blind=0), {0: 0}, [11, 6, 7]),
    ],
    ids=[
        "a steal",
        "a call",
        "a split pot",
        "a split side pot",
        "less than the ante wins only that from each",
        "the big-blind ante is in the main pot",
        "nobody matches the big-blind ante",
        "a short big blind posts the blind first",
        "a dead small blind",
    ],
)
def test_the_pots_go_where_the_rules_say(table, places, expected):
    assert (
        final_stacks(table, np.array([[*places]]), np.array([[*places.values()]]))[0, 0].tolist() == expected
    )


@given(
    st.lists(st.sampled_from([0.05, 0.3, 1, 1.1, 2.1, 5, 5, 40]), min_size=3, max_size=9),
    st.sampled_from([0, 0.1]),
    st.sampled_from([0, 1]),
    st.randoms(),
)
def test_no_chip_or_prize_is_made_or_lost(stacks, ante, big_blind_ante, random):
    try:
        table = Table(tuple(stacks), ante, big_blind_ante, payouts=(50, 30, 20))
    except Refusal:
        reject()
    others = [seat for seat in table.seats if seat not in table.all_in_by_posting]
    line = [*table.all_in_by_posting, *random.sample(others, len(others))][:3]

    after = final_stacks(table, np.array([line]), THREE_WAY_PLACES)[0]

    assert after.sum(axis=1) == pytest.approx(sum(stacks))
    assert payoffs(table, np.array([line]), THREE_WAY_PLACES).sum(axis=2) == pytest.approx(0, abs=1e-6)
    for places, chips in zip(THREE_WAY_PLACES, after, strict=True):
        assert chips == pytest.approx(settle(table, dict(zip(line, places, strict=True))), abs=1e-6)


@pytest.mark.parametrize(("stacks", "prizes"), [((20, 5, 8), [50, 20, 30]), ((20, 8, 8), [50, 25, 25])])
def test_players_who_bust_together_are_ranked_by_what_they_started_with(stacks, prizes):
    table = Table(stacks, payouts=(50, 30, 20))

    gained = payoffs(table, np.array([[0, 1, 2]]), np.array([[0, 1, 2]]))[0, 0]

    assert gained * table.big_blind_value + icm(stacks, table.payouts) == pytest.approx(prizes)


def test_icm_for_many_tables_agrees_with_icm_for_one():
    stacks, prizes = np.random.default_rng(0).uniform(1, 50, (5, 9)), range(9, 0, -1)

    assert icm_of_many(stacks, prizes) == pytest.approx(np.array([icm(row, prizes) for row in stacks]))
