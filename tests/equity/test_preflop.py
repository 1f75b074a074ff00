"""The game with limps, raises and calls."""

import numpy as np
import pytest

from equity.cards import CLASSES
from equity.preflop.betting import ALL_IN, CALL, FOLD, Move
from equity.preflop.choices import Choice, mistakes
from equity.preflop.learning import Layout, Learner
from equity.preflop.solver import decide
from equity.preflop.tree import grow
from equity.pushfold import Table
from equity.pushfold import decide as decide_push_fold
from tests.equity.preflop_reference import Reference
from tests.support import finished, refused

ROUTE = "/api/v1/equity/preflop/"


def solved(table, *line):
    layout = Layout(grow(table, [*map(Move.parse, line)]))
    return Learner(layout, table, is_checked_down=True).equilibrium(0.002, 300)


@pytest.mark.parametrize(
    "table",
    [Table((18, 9, 30), big_blind_ante=1), Table((22, 7, 40, 15), ante=0.125, bounties=(6, 9, 12, 4))],
    ids=["three players", "four with bounties"],
)
def test_a_plain_implementation_finds_the_same_evs_and_little_to_gain(table):
    profile = solved(table)
    reference = Reference(table, profile)
    for child in range(1, len(profile.evs)):
        if profile.chance[child] > 1e-4:
            assert reference.move_value(child) == pytest.approx(profile.evs[child], abs=0.005)
    assert -1e-4 < reference.best_response_gain() < 0.02


def test_it_finds_the_same_evs_under_icm_with_other_tables():
    table = Table((12, 20), ante=0.125, payouts=(50, 30, 20), others=(5, 33), bounties=(3, 3))
    profile = solved(table, "all_in")
    fold, call = profile.layout.tree.positions[profile.layout.tree.line[-1]].children
    assert Reference(table, profile).move_value(call) == pytest.approx(profile.evs[call], abs=0.005)
    assert -1.125 < profile.evs[fold][0] < -0.5, "under ICM a chip is worth less than on average"


def test_with_very_short_stacks_it_calls_as_push_fold_does():
    table, push = Table((4, 4), ante=0.125), [Move.parse("all_in")]
    calls = np.array([*decide_push_fold(table, 1, [0]).hands.values()])
    assert np.abs(decide(table, push).played[1] - calls).mean() < 0.08


def test_opens_widen_with_position_as_players_know_them_to():
    table = Table((20,) * 9, ante=0.125)
    first, cutoff, button = (1 - decide(table, [FOLD] * folds).shares[0] for folds in (0, 5, 6))
    assert 0.12 < first < 0.22 < cutoff < button < 0.5


def test_a_loose_open_is_not_charged_for_calling_off_afterwards():
    """The equilibrium never opens 92s, so it never learns to fold it to a re-shove."""
    table = Table((30, 19, 22), big_blind_ante=1)
    fold, opened, _ = decide(table).evs[:, CLASSES.index("92s")]
    assert 0.2 < fold - opened < 0.6


def test_it_settles_after_a_fold_that_the_equilibrium_never_makes():
    stacks, bounties = (27.8, 7.5, 49.4, 14.8, 66.4, 28.9, 19.1, 94.9), (7.1, 10.6, 0, 7.1, 0, 0, 7.1, 0)
    layout = Layout(grow(table := Table(stacks, ante=0.15, bounties=bounties), [FOLD, ALL_IN, *[FOLD] * 3]))
    profile = Learner(layout, table, is_checked_down=False).equilibrium(0.025, 90)
    assert profile.gains[layout.tree.line].sum() < 0.3


def test_a_raise_that_is_too_bold_at_one_end_and_too_timid_at_the_other_is_no_mistake():
    def end(*evs):
        column = np.array(evs, np.float32)[:, None]
        return Choice(0, (FOLD, Move.parse("raise:2"), ALL_IN), column, column, np.ones((3, 3)), column[0])

    no_bounties = end(0, -1.2, -0.7)
    assert not mistakes([no_bounties, end(0, 10.4, 12)]).any()
    assert mistakes([no_bounties, end(0, -3, -5)])[:, 0].tolist() == [False, True, False]


def test_calling_for_a_bounty_is_judged_to_within_a_share_of_the_pot():
    plain, hunted = (decide(Table((15, 40), bounties=bounties), [ALL_IN]) for bounties in ((), (4, 0)))
    assert hunted.moves == (FOLD, CALL)
    assert hunted.tolerances[0, 1] - plain.tolerances[0, 1] == pytest.approx(0.9, abs=0.05)


def test_the_route_gives_the_next_decision(api):
    question = {"stacks": [20, 35, 18], "ante": 0.125, "line": ["raise:2.2", "fold"]}
    result = finished(api, api.post(ROUTE, question))["result"]
    fold, call, *_ = actions = result["actions"]
    assert result["seat"] == 2
    assert [(each["action"], each["to"]) for each in actions] == [
        ("fold", None),
        ("call", 2.2),
        ("raise", 5.5),
        ("all_in", 17.875),
    ]
    assert all(sum(each["hands"][hand] for each in actions) == pytest.approx(1, abs=0.01) for hand in CLASSES)
    assert fold["ev"]["AA"] == -1.125
    assert {"AA", "AJs"} <= {*fold["mistakes"]}
    assert "72o" not in fold["mistakes"]
    assert "T9s" not in call["mistakes"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (["shove"], "bad_action"),
        (["raise:1"], "small_raise"),
        (["fold"] * 4, "betting_over"),
        (["all_in", "call", "call"], "betting_over"),
        (["call"] * 3, "too_many_in_the_pot"),
        (["fold", "fold", "fold", "call", "fold"], "needless_fold"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused_at_once(api, line, code):
    refused(api.post(ROUTE, {"stacks": [20] * 5, "line": line}), 400, code)


def test_with_a_dead_small_blind_the_button_has_position():
    heads_up, three = Table((20, 20), small_blind=0), Table((20, 20, 20), small_blind=0)
    assert decide(three, [FOLD]).evs == pytest.approx(decide(heads_up).evs, abs=0.02)


def test_a_seat_that_owes_nothing_can_check():
    assert str(decide(Table((20, 20, 0.8), small_blind=1), [Move.parse("call")]).moves[0]) == "call"
