"""ICM in the replays of real Sit & Gos, against a sum over every order of finishing."""

from fractions import Fraction
from itertools import permutations
from math import prod

import pytest

from tests.support import ok

from .files import cents, tournament, upload


def replays(api, cases, number, every):
    upload(api, *(path.read_bytes() for path in cases.glob(f"rooms/pokerstars/*/*T{number}*")))
    hands = ok(api.get(f"/api/v1/tournaments/{tournament(api)['id']}/hands/", {"page_size": 500}))["results"]
    return [ok(api.get(f"/api/v1/hands/{hand['id']}/")) for hand in hands[::-every]]


def worth(stacks, prizes):
    """Each place goes to one of those left, with a chance in proportion to their chips."""
    values = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks)), len(prizes)):
        chance = prod(
            Fraction(stacks[player], sum(stacks) - sum(stacks[ahead] for ahead in order[:place]))
            for place, player in enumerate(order)
        )
        for player, prize in zip(order, prizes, strict=True):
            values[player] += chance * prize
    return values


@pytest.mark.parametrize(
    ("number", "payouts"),
    [(3975702791, [190, 113, 75]), (3975676813, [190, 113, 75]), (3989329814, [383, 229, 153])],
)
def test_a_whole_payout_table_is_shared_to_the_cent(api, cases, number, payouts):
    found = replays(api, cases, number, every=12)
    assert len({len(replay["seats"]) for replay in found}) > 2
    for replay in found:
        stacks = [seat["stack"] for seat in replay["seats"]]
        prizes, equities = payouts[: len(stacks)], [cents(each["equity"]) for each in replay["icm"]["shares"]]
        assert sum(equities) == sum(prizes)
        assert all(abs(got - exact) < 1 for got, exact in zip(equities, worth(stacks, prizes), strict=True))


def test_a_summary_saved_before_the_top_prizes_were_paid_gives_no_icm(api, cases):
    icms = [replay["icm"] for replay in replays(api, cases, 3975660447, every=40)]
    assert [(icm["shares"], icm["missing"][0]["code"]) for icm in icms] == [([], "payouts_unknown")] * 3
