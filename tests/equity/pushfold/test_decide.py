import subprocess
import sys

import numpy as np
import pytest

from core.errors import Refusal
from equity.pushfold import Table, decide, solve


@pytest.mark.parametrize("payouts", [(), (50, 30, 20)], ids=["chips", "ICM"])
@pytest.mark.parametrize(("seat", "all_in"), [(0, ()), (2, ()), (3, (1,)), (4, (2, 3))])
def test_a_decision_solved_alone_is_that_of_the_whole_table(payouts, seat, all_in):
    table = Table((9, 14, 6, 12, 18), ante=0.125, payouts=payouts)
    whole = next(
        each for each in solve(table, 0.0001).decisions if (each.seat, each.all_in) == (seat, all_in)
    )

    alone = decide(table, seat, all_in)

    assert alone.share == pytest.approx(whole.share, abs=0.015)
    assert alone.fold_ev == pytest.approx(whole.fold_ev, abs=0.02)
    assert alone.all_in_ev == pytest.approx(whole.all_in_ev, abs=0.1)


def test_only_the_worse_action_loses_ev():
    push = decide(Table((10, 10)), 0)

    assert push.fold_ev == -0.5
    assert push.ev_lost("AA", went_all_in=True) == push.ev_lost("32o", went_all_in=False) == 0
    assert push.ev_lost("AA", went_all_in=False) == push.all_in_ev["AA"] + 0.5 > 3
    assert push.ev_lost("32o", went_all_in=True) == -0.5 - push.all_in_ev["32o"] > 0.3


def test_chips_that_nobody_can_match_change_nothing():
    deep, level = decide(Table((4000, 8)), 0), decide(Table((8, 8)), 0)

    assert deep.effective_stack == 8
    assert deep.all_in_ev == pytest.approx(level.all_in_ev, abs=1e-3)


def test_on_a_satellite_bubble_even_aces_fold_and_a_call_that_never_happens_still_has_an_answer():
    table = Table((40, 30, 3, 30, 2.5), payouts=(1, 1, 1, 1))

    call, overcall = decide(table, 1, [0]), decide(table, 3, [0, 1])

    assert call.share == overcall.reach == 0
    assert call.ev_lost("AA", went_all_in=True) > 1
    assert np.isfinite([overcall.fold_ev, *overcall.all_in_ev.values()]).all()
    assert overcall.all_in_ev["KK"] > overcall.all_in_ev["72o"]


def test_a_seat_that_is_all_in_by_posting_may_be_named_or_left_out():
    table = Table((0.05, 12, 9, 14), ante=0.1)

    named, left_out = decide(table, 3, [0, 1]), decide(table, 3, [1])

    assert named.all_in == left_out.all_in == (1,)
    assert named.all_in_ev == left_out.all_in_ev


def test_two_seats_all_in_by_posting_leave_each_of_the_others_one_decision():
    decisions = solve(Table((8, 0.05, 15, 9, 0.4), ante=0.1)).decisions

    assert [(each.seat, each.all_in) for each in decisions] == [(0, ()), (2, ())]


@pytest.mark.parametrize(
    ("table", "seat", "all_in", "code"),
    [
        (Table((10,) * 6), 5, [0, 1, 2], "too_many_all_in"),
        (Table((10, 10, 10, 10, 0.7)), 2, [0, 1], "too_many_all_in"),
        (Table((3,) * 9, ante=0.125), 0, [], "crowded"),
        (Table((3,) * 9), 0, [], "crowded"),
        (Table((3,) * 9, ante=0.125), 3, [1], "crowded"),
        (Table((10, 10, 10)), 2, [], "no_choice"),
        (Table((0.9, 10, 10)), 2, [0], "no_choice"),
        (Table((10, 0.4)), 0, [], "no_choice"),
        (Table((10, 0.4, 10)), 1, [0], "no_choice"),
    ],
)
def test_a_spot_outside_the_model_is_refused_with_the_reason(table, seat, all_in, code):
    with pytest.raises(Refusal) as refusal:
        decide(table, seat, all_in)

    assert refusal.value.code == code


def test_a_solution_that_stops_too_far_from_equilibrium_says_so(monkeypatch):
    monkeypatch.setattr("equity.pushfold.solver.GOOD_ENOUGH", 1e-9)

    assert [warning.code for warning in solve(Table((10, 10, 10))).warnings] == ["not_converged"]
    with pytest.raises(Refusal, match="stopped short"):
        decide(Table((10, 10, 10)), 0)


def test_a_short_full_table_is_judged_once_few_are_left_to_act():
    assert decide(Table((3,) * 9, ante=0.125), 6).crowding == 0


@pytest.mark.parametrize(("seat", "all_in"), [(3, []), (-1, []), (1, [1]), (1, [2])])
def test_a_spot_that_cannot_occur_is_the_callers_mistake(seat, all_in):
    with pytest.raises(ValueError, match="seat"):
        decide(Table((10, 10, 10)), seat, all_in)


def test_solving_loads_neither_django_nor_numba():
    program = (
        "import sys; from equity.pushfold import Table, solve; solve(Table((5, 6, 7), payouts=(2, 1)));"
        "print({'django', 'numba'} & {*sys.modules})"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
