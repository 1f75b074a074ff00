"""What can go wrong around a log: slow signals, two phones, and a group that changes during the night."""

from datetime import timedelta

import pytest
from django.utils import timezone

from live.models import LiveGame
from tests.live.nights import API, Night, new_group, payments
from tests.support import ok, refused


def ago(seconds):
    return (timezone.now() - timedelta(seconds=seconds)).isoformat()


def test_a_tap_that_travels_faster_does_not_overtake_the_one_before_it(api):
    night = Night(api, kind="tournament", buy_in="50", payouts=["70", "30"])
    LiveGame.objects.update(created_at=ago(3600))
    for name in ("Ana", "Bia", "Caio"):
        night.log("buy_in", name, at=ago(3000))
    night.log("elimination", "Caio", device="host", at=ago(60))
    night.log("elimination", "Bia", device="host", at=ago(63))
    assert night.column("place") == {"Ana": 1, "Bia": 2, "Caio": 3}


def test_lines_that_give_the_same_time_follow_one_another(api):
    night, at = Night(api, kind="tournament", buy_in="50", bounty="10"), ago(3600)
    first, *_ = (night.log("buy_in", name, at=at) for name in ("Ana", "Bia"))
    night.log("rebuy", "Ana", at=at)
    night.log("cost", "Ana", amount="10", description="Gelo", at=at)
    night.log("elimination", "Ana", eliminated_by=["Bia"], at=at)
    night.log("buy_in", "Ana", amount="40", replaces=first["id"])
    assert payments(night.close()) == ["Ana>Bia 95.00"]


def test_one_line_of_another_phone_answers_for_one_tap_only(api):
    night = Night(api, buy_in="50")
    night.seat("Ana")
    night.log("rebuy", "Ana", device="host", seen=1)
    ok(night.send("rebuy", "Ana", device="co-host", seen=1, key="first"), 200)
    ok(night.send("rebuy", "Ana", device="co-host", seen=1, key="second"), 201)
    assert night["on_the_table"] == "150.00"


def test_a_tap_that_counted_once_still_does_when_retried_after_a_correction(api):
    night = Night(api, buy_in="50")
    night.seat("Ana")
    rebuy = night.log("rebuy", "Ana", device="host", seen=1)
    ok(night.send("rebuy", "Ana", device="co-host", seen=1, key="tap"), 200)
    night.log("rebuy", "Ana", amount="30", replaces=rebuy["id"])
    ok(night.send("rebuy", "Ana", device="co-host", seen=1, key="tap"), 200)
    assert night["on_the_table"] == "80.00"


@pytest.fixture
def in_a_group(api):
    """Ana and Bia are seated, and Aninha is a member who is not."""
    group = new_group(api)
    members = f"{API}groups/{group}/members/"
    urls = {
        name: f"{members}{ok(api.post(members, {'name': name}), 201)['id']}/" for name in ("Ana", "Aninha")
    }
    night = Night(api, group=group, buy_in="50")
    night.seat("Ana", "Bia")
    return night, urls


def test_a_member_renamed_during_the_night_is_still_one_player(api, in_a_group):
    night, members = in_a_group
    ok(api.patch(members["Ana"], {"name": "Ana Paula"}))
    assert night["regulars"] == ["Aninha"]
    night.log("rebuy", "ana paula")
    night.log("cash_out", "Ana Paula", amount="0")
    night.log("cash_out", "Bia", amount="150")
    assert payments(night.close()) == ["Ana Paula>Bia 100.00"]


def test_a_member_merged_during_the_night_is_still_one_player(api, in_a_group):
    night, members = in_a_group
    ok(api.post(f"{members['Aninha']}merge/", {"member": members["Ana"].split("/")[-2]}))
    assert night["regulars"] == []
    night.log("cash_out", "Aninha", amount="20")
    night.log("cash_out", "Bia", amount="80")
    assert payments(night.close()) == ["Aninha>Bia 30.00"]


def test_a_night_outlives_its_group(api, in_a_group):
    night, _ = in_a_group
    ok(api.delete(f"{API}groups/{night['group']}/"), 204)
    night.log("cash_out", "Ana", amount="20")
    night.log("cash_out", "Bia", amount="80")
    assert payments(night.close()) == ["Ana>Bia 30.00"]


def test_reopening_does_not_forget_that_a_guest_says_they_paid(api, anonymous, in_a_group):
    night, _ = in_a_group
    night.log("cash_out", "Ana", amount="20")
    night.log("cash_out", "Bia", amount="80")
    game = night.close()
    claim = f"{API}shared/{game['share_token']}/transfers/{game['transfers'][0]['id']}/claim/"
    ok(anonymous.put(claim, {}))
    refused(night.post("reopen"), 409, "has_claims")
    assert anonymous.delete(claim).status_code < 300
    ok(night.post("reopen"))


def test_a_chip_value_cannot_take_the_stacks_past_the_largest_amount(api):
    night = Night(api, buy_in="50", chip_value="0.01")
    night.seat("Ana")
    night.log("cash_out", "Ana", chips=10**9)
    assert night.change(chip_value="1000000").status_code == 400
    assert night["chip_value"] == "0.01"


def test_a_currency_with_no_decimals_is_settled_in_whole_units(api):
    night = Night(api, currency="JPY", buy_in="1000", chip_value="0.5")
    night.seat("Ana", "Bia", "Caio")
    assert night.send("rebuy", "Ana", amount="0.50").status_code == 400
    night.log("cost", "Ana", amount="100", description="Chá")
    for name, chips in {"Ana": 3001, "Bia": 2999, "Caio": 0}.items():
        night.log("cash_out", name, chips=chips)
    game = night.close()
    assert (game["discrepancy"], sum(int(each["amount"]) for each in game["transfers"])) == ("0", 1033)
