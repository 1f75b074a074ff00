import json

import numpy as np
import pytest

from equity.pushfold import Table, solve
from tests.equity.pushfold.audit import DEALT, Audit, ranges_of
from tests.equity.pushfold.dealer import first_seat_pushes

TABLES = {
    "heads-up": Table((12, 7.5)),
    "three with antes": Table((9, 14, 6), ante=0.125),
    "the bubble": Table((16, 28, 5, 11), ante=0.1, payouts=(500, 300, 200)),
    "equal stacks that bust together": Table((7, 7, 7, 12), payouts=(40, 30, 20, 10)),
    "six": Table((10, 22, 6, 14, 80, 9), big_blind_ante=1),
    "six under ICM": Table((10, 22, 6, 14, 30, 9), ante=0.125, payouts=(50, 30, 20)),
    "six where regret matching circles": Table((20,) * 6, ante=0.125, payouts=(6, 5, 4, 3, 2, 1)),
    "nine": Table((10, 18, 7, 25, 12, 4, 60, 9, 14), ante=0.125),
    "nine under ICM": Table((10, 18, 7, 25, 12, 4, 30, 9, 14), big_blind_ante=1, payouts=(65, 35)),
    "a dead small blind": Table((8, 11, 15, 9), small_blind=0, ante=0.1),
    "a push for less than the big blind": Table((0.8, 11, 15, 9), small_blind=0.4),
    "a big blind all-in by posting": Table((8, 11, 15, 9, 1.6), big_blind_ante=1, payouts=(60, 40)),
    "two all-in by posting": Table((8, 0.05, 15, 0.4, 9), ante=0.1),
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_an_independent_best_response_gains_next_to_nothing(table):
    solution = solve(table)
    audit, worth = Audit(table, ranges_of(solution)), table.big_blind_value

    gain = audit.gain() / worth

    assert gain < (0.0001 if len(table.stacks) <= 4 else 0.002)
    assert solution.gain == pytest.approx(gain, abs=5e-6)
    for decision in solution.decisions:
        spot = decision.seat, decision.all_in
        all_in, fold = audit.evs(*spot)
        assert audit.loss(*spot) / worth < 0.01, "a rare decision is solved too"
        assert np.abs(all_in / worth - [*decision.all_in_ev.values()]).max() < 0.005
        assert decision.fold_ev == pytest.approx(fold / worth, abs=0.001)
        assert decision.reach == pytest.approx(audit.reach(*spot), abs=1e-5)


def test_the_audit_notices_one_range_that_is_off():
    table = TABLES["six"]
    ranges = ranges_of(solve(table))
    ranges[5, (4,)] = ranges[5, (0,)]

    assert Audit(table, ranges).gain() > 0.01


@pytest.mark.parametrize(("muck_returns", "error"), [(True, 0.035), (False, 0.15)])
def test_dealt_cards_pay_the_first_seat_what_the_solver_says(muck_returns, error):
    """The model ignores folded cards, as if they went back in the deck. Real ones leave it a little richer."""
    solution = solve(TABLES["nine"])

    won = first_seat_pushes(TABLES["nine"], ranges_of(solution), deals=400_000, muck_returns=muck_returns)

    assert won == pytest.approx(DEALT @ [*solution.decisions[0].all_in_ev.values()], abs=error)


def test_overcalls_tighten_the_first_seat_at_a_short_full_table():
    solution = solve(Table((5,) * 9, ante=0.125))

    assert len(solution.decisions) == 8 + 36 + 84
    assert solution.decisions[0].share == pytest.approx(0.24, abs=0.02)  # twice that, without overcalls


def test_one_prize_for_the_winner_is_play_for_chips():
    chips, money = solve(Table((9, 14, 6))), Table((9, 14, 6), payouts=(290,))

    assert money.big_blind_value == 10
    for plain, paid in zip(chips.decisions, solve(money).decisions, strict=True):
        assert paid.all_in_ev == pytest.approx(plain.all_in_ev, abs=0.002)
        assert paid.fold_ev == pytest.approx(plain.fold_ev, abs=0.002)


@pytest.mark.parametrize("stack", [2, 4, 7, 11, 15, 19])
def test_heads_up_agrees_with_the_published_chart(cases, stack):
    chart = json.loads((cases / "equity/nash_heads_up.json").read_text())
    push, call = solve(Table((stack, stack))).decisions

    off = [
        hand
        for decision, limits in ((push, chart["push"]), (call, chart["call"]))
        for hand, limit in limits.items()
        if abs(limit - stack) > 0.5
        and not (decision is push and hand in chart["push_gaps"])
        and (decision.hands[hand] > 0.5) != (limit > stack)
    ]

    assert len(off) <= 1, off
