import json
import random
from functools import cache
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from settlement.transfers import fewest_payments, left_after, plan_payments
from settlement.transfers.plans import greedy_payments

NETS = st.integers(-12, 12) | st.integers(-(10**14), 10**14)


def named(nets):
    return {f"P{index}": net for index, net in enumerate(nets)}


def balanced(nets):
    return named([*nets, -sum(nets)])


@cache
def brute_force(nets):
    """The first player settles within some zero-sum group; try each."""
    if not nets:
        return 0
    others = range(1, len(nets))
    return min(
        size + brute_force(tuple(nets[index] for index in others if index not in group))
        for size in range(len(nets))
        for group in combinations(others, size)
        if nets[0] + sum(nets[index] for index in group) == 0
    )


def assert_settles(balances, payments):
    left = dict(balances)
    for payer, payee, amount in payments:
        assert 0 < amount <= min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
    assert sum(map(abs, left.values())) == abs(sum(balances.values()))


@given(st.lists(st.integers(-15, 15), max_size=11) | st.lists(NETS, max_size=8))
def test_the_plan_is_as_short_as_brute_force_finds(nets):
    balances = balanced(nets)
    plan = fewest_payments(balances)
    assert (len(plan.payments), plan.minimal) == (brute_force(tuple(sorted(balances.values()))), True)


@given(st.lists(NETS, max_size=30), st.booleans(), st.randoms())
def test_money_is_conserved_greedy_is_never_better_and_order_has_no_say(nets, balances_out, chance):
    balances = balanced(nets) if balances_out else named(nets)
    plan = fewest_payments(balances)
    assert_settles(balances, plan.payments)
    assert len(plan.payments) <= min(len(greedy_payments(balances, resorting=way)) for way in (False, True))
    assert fewest_payments(dict(chance.sample(list(balances.items()), len(balances)))) == plan


def hidden_groups(sizes):
    """Large random amounts, so that the planted groups are the only ones."""
    chance, nets = random.Random(1), []
    for size in sizes:
        group = [chance.choice([-1, 1]) * chance.randrange(10**10, 10**11) for _ in range(size - 1)]
        nets += [*group, -sum(group)]
    return named(nets)


def test_twenty_two_players_are_solved_exactly():
    plan = fewest_payments(hidden_groups([5, 8, 3, 6]))
    assert (len(plan.payments), plan.minimal) == (18, True)


def test_a_larger_game_finds_groups_but_claims_the_minimum_only_when_it_is_proved():
    unproved = fewest_payments(hidden_groups([3, 4, 4, 3, 7, 9]))
    assert (len(unproved.payments), unproved.minimal) == (24, False)
    all_threes = fewest_payments(hidden_groups([3] * 12))
    assert (len(all_threes.payments), all_threes.minimal) == (24, True)


def test_an_unbalanced_plan_is_minimal_only_if_nobody_on_the_short_side_has_two_payments():
    assert fewest_payments(named([10, -4, -5])).minimal
    assert not fewest_payments(named([6, 6, -10])).minimal


@given(st.lists(NETS, min_size=1, max_size=8))
def test_a_banker_takes_part_in_every_payment(nets):
    balances = balanced(nets)
    payments = plan_payments(balances, "P0").payments
    assert all("P0" in payment[:2] and payment.amount_minor > 0 for payment in payments)
    assert left_after(balances, payments) == {}


def test_real_games_get_their_known_minimum(cases):
    for case in json.loads((cases / "ledgers/expected.json").read_text(encoding="utf-8")).values():
        if case["min_transfers"] is not None:
            assert len(fewest_payments(case["nets"]).payments) == case["min_transfers"]
