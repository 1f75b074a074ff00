from datetime import timedelta

import pytest
from django.utils import timezone

from live.models import LiveGame
from tests.live.nights import API, Night, new_group, payments
from tests.support import ok, refused

FIELD = ("Ana", "Bia", "Caio", "Davi")


def tournament(api, **settings):
    night = Night(api, kind="tournament", buy_in="50", **settings)
    night.seat(*FIELD)
    return night


def payouts(night):
    return [each["prize"] for each in night["prize_pool"]["payouts"]]


def test_rebuys_add_ons_and_bounties_are_paid_out_and_count_in_the_standings(api):
    group = new_group(api)
    night = tournament(api, group=group, rebuy="40", add_on="20", bounty="10")
    night.log("rebuy", "Ana")
    night.log("add_on", "Bia")
    refused(night.send("elimination", "Davi"), 409, "who_eliminated")
    night.log("elimination", "Davi", eliminated_by=["Ana", "Bia", "Caio"])
    assert night.log("rebuy", "Davi")["bounty"] == "10.00"
    assert (night["prize_pool"]["total"], payouts(night)) == ("300.00", ["195.00", "105.00"])
    for name in ("Caio", "Davi"):
        night.log("elimination", name, eliminated_by=["Bia"])
    refused(night.post("close"), 409, "still_playing")
    night.log("elimination", "Bia", eliminated_by=["Ana"])
    assert night.column("place") == {"Ana": 1, "Bia": 2, "Caio": 4, "Davi": 3}
    assert night.column("bounties") == {"Ana": "23.34", "Bia": "23.33", "Caio": "3.33", "Davi": "0.00"}
    assert night["on_the_table"] == night.close()["discrepancy"] == "0.00"
    standings = ok(api.get(f"{API}groups/{group}/standings/"))["standings"]
    assert {row["name"]: row["result"] for row in standings} == {
        "Ana": "118.34",
        "Bia": "48.33",
        "Caio": "-56.67",
        "Davi": "-110.00",
    }


def test_a_late_entry_moves_the_places_of_those_already_out(api):
    night = tournament(api)
    night.log("elimination", "Davi")
    night.seat("Eva")
    assert night.column("place")["Davi"] == 5
    refused(night.send("buy_in", "Eva"), 409, "already_in")
    refused(night.send("elimination", "Davi"), 409, "already_out")
    refused(night.send("elimination", "Eva", eliminated_by=["Eva"]), 409, "needs_an_opponent")


def test_a_corrected_entry_keeps_its_bounty(api):
    night = tournament(api, bounty="10")
    assert night.log("buy_in", "Ana", amount="45", replaces=night["events"][0]["id"])["bounty"] == "10.00"


def test_payouts_are_percentages_or_amounts_and_keep_their_proportions(api):
    night = tournament(api)
    ok(night.change(payouts=["120", "50", "30"]))
    assert payouts(night) == ["120.00", "50.00", "30.00"]
    night.log("rebuy", "Ana")
    assert payouts(night) == ["150.00", "62.50", "37.50"]
    refused(night.change(payouts=["50", "30"]), 400, "payouts_do_not_add_up")
    refused(night.change(payouts=["30", "70"]), 400, "payouts_rise")
    ok(night.change(payouts=[20] * 5))
    assert payouts(night) == ["62.50"] * 4
    assert ok(night.change(payouts=[]))["prize_pool"]["is_suggested"]


def test_a_deal_is_previewed_made_and_struck_out(api):
    night = tournament(api, payouts=[50, 30, 20])
    night.log("elimination", "Davi")
    stacks = {"caio": 2000, "Ana": 5000, "Bia": 3000}
    refused(night.post("deal", stacks={"Ana": 1, "Bia": 1}), 409, "deal_needs_stacks")
    assert [tuple(row.values()) for row in ok(night.post("deal", stacks=stacks))["players"]] == [
        ("Ana", "76.79", "80.00"),
        ("Bia", "65.50", "64.00"),
        ("Caio", "57.71", "56.00"),
    ]
    by_chips = night.log("deal", method="chips", stacks=stacks)
    refused(night.send("rebuy", "Davi"), 409, "deal_made")
    ok(night.strike(by_chips), 204)
    night.log("deal", method="icm", stacks=stacks)
    assert payments(night.close()) == ["Davi>Ana 26.79", "Davi>Bia 15.50", "Davi>Caio 7.71"]


def test_a_freeroll_with_no_prizes_closes(api):
    night = Night(api, kind="tournament", buy_in="0")
    night.seat("Ana", "Bia")
    night.log("deal", method="icm", stacks={"Ana": 1, "Bia": 2})
    assert night.close()["transfers"] == []


def test_the_clock_follows_from_its_lines_and_stays_put_when_the_levels_change(api):
    levels = [{"minutes": 10, "small_blind": 25 * n, "big_blind": 50 * n} for n in range(1, 6)]
    night = Night(api, kind="tournament", levels=levels)
    LiveGame.objects.update(created_at=timezone.now() - timedelta(hours=1))

    def clock():
        found = night["clock"]
        return found["index"], pytest.approx(found["seconds_left"], abs=30), found["running"]

    assert clock() == (0, 600, False)
    for action, minutes_ago in (("start", 40), ("pause", 25), ("start", 8)):
        night.log("clock", action=action, at=(timezone.now() - timedelta(minutes=minutes_ago)).isoformat())
    assert clock() == (2, 420, True)
    ok(night.change(levels=[level | {"minutes": 5} for level in levels]))
    assert clock() == (2, 120, True)
    for _ in range(4):
        night.log("clock", action="next")
    assert clock() == (4, 300, True)
    refused(night.change(levels=[{"minutes": 5, "small_blind": 2, "big_blind": 1}]), 400, "bad_level")
