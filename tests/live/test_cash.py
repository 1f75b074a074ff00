from datetime import timedelta

import pytest
from django.utils import timezone

from live.models import Event, LiveGame
from tests.live.nights import API, Night, new_group, payments
from tests.settlement.nights import results, save
from tests.support import at_once, ok, refused


@pytest.fixture
def night(api):
    return Night(api, buy_in="50", chip_value="0.01")


def played(night):
    night.seat("Ana", "Bia")
    night.log("cash_out", "Ana", amount="80")
    night.log("cash_out", "Bia", amount="20")
    return night


def started_earlier(hours):
    LiveGame.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    return lambda ago: (timezone.now() - timedelta(hours=ago)).isoformat()


def test_a_night_in_money_and_chips_becomes_a_saved_one_with_its_times_and_link(api, night):
    ago = started_earlier(5)
    night.log("buy_in", "Ana", at=ago(4))
    night.log("buy_in", "Bia", at=ago(3))
    night.log("buy_in", " bia", amount="25.50", at=ago(2))
    assert (night["on_the_table"], night["seated"]) == ("125.50", 2)
    night.log("cash_out", "Bia", chips=3000, at=ago(1))
    assert (night["on_the_table"], night.column("net")) == ("95.50", {"Ana": None, "Bia": "-45.50"})
    assert "Ana" in refused(night.post("close"), 409, "still_seated")["detail"]
    night.log("cash_out", "Ana", amount="95.50")
    game = night.close()
    assert (payments(game), game["share_token"]) == (["Bia>Ana 45.50"], night.first["share_token"])
    assert [player["minutes"] for player in game["players"]] == [240, 120]
    assert night.close()["id"] == game["id"] == night["game"]
    refused(night.send("buy_in", "Caio"), 409, "night_closed")


def test_it_takes_one_place_in_the_quota_from_its_start_to_the_deletion_of_its_saved_night(sign_up):
    api = sign_up()
    night = played(Night(api, buy_in="50"))
    for _ in range(9):
        spare = Night(api)
    refused(api.post(f"{API}live-games/", {"currency": "BRL"}), 403, "session_limit")
    game = night.close()
    refused(api.delete(night.url), 409, "night_closed")
    ok(api.delete(f"{API}games/{game['id']}/"), 204)
    ok(api.delete(spare.url), 204)
    assert (ok(api.get(f"{API}me/"))["sessions"]["used"], api.get(night.url).status_code) == (8, 404)


def test_a_wrong_line_is_struck_out_and_stays(night):
    night.seat("Ana")
    wrong = night.log("rebuy", "Ana")
    for _ in range(2):
        ok(night.strike(wrong), 204)
    assert (night["on_the_table"], [bool(each["struck_at"]) for each in night["events"]]) == (
        "50.00",
        [False, True],
    )


def test_a_line_that_later_ones_rest_on_is_corrected_in_its_place(night):
    [wrong] = night.seat("Ana")
    night.log("cash_out", "Ana", amount="0")
    refused(night.strike(wrong), 409, "later_lines_need_it")
    right = night.log("buy_in", "Ana", amount="40", replaces=wrong["id"])
    assert (right["at"], night.column("net")) == (wrong["at"], {"Ana": "-40.00"})
    refused(night.send("buy_in", "Ana", amount="30", replaces=wrong["id"]), 409, "already_struck")


def test_a_rebuy_remembered_during_the_count_does_not_seat_anyone_but_a_buy_in_does(night):
    night.seat("Ana", "Bia")
    night.log("cash_out", "Ana", amount="150")
    night.log("cash_out", "Bia", amount="0")
    assert night["on_the_table"] == "-50.00"
    night.log("rebuy", "Bia")
    assert (night["on_the_table"], night["seated"]) == ("0.00", 0)
    night.seat("Bia")
    assert night.column("seated") == {"Ana": False, "Bia": True}


def test_a_count_that_does_not_balance_closes_like_any_other(night):
    night.seat("Ana", "Bia")
    night.log("cash_out", "Ana", amount="70")
    night.log("cash_out", "Bia", amount="20")
    game = night.close(absorbed_by="Ana")
    assert (game["discrepancy"], payments(game)) == ("-10.00", ["Bia>Ana 30.00"])


def test_chips_worth_a_fraction_of_a_cent_still_balance_and_follow_a_corrected_value(api):
    night = Night(api, buy_in="10", chip_value="0.05")
    night.seat("Ana", "Bia", "Caio")
    for name, chips in {"Ana": 2001, "Bia": 2001, "Caio": 1998}.items():
        night.log("cash_out", name, chips=chips)
    ok(night.change(chip_value="0.005"))
    assert (night["on_the_table"], night.column("cash_out")) == (
        "0.00",
        {"Ana": "10.01", "Bia": "10.00", "Caio": "9.99"},
    )
    refused(night.change(chip_value=None), 409, "chip_value_required")


def test_a_stack_is_counted_by_the_groups_colours(api):
    group = new_group(api)
    colours = [{"colour": "Red", "chips": 25}, {"colour": "Black", "chips": 100}]
    assert ok(api.put(f"{API}groups/{group}/chip-set/", {"colours": colours}))["colours"] == colours
    night = Night(api, group=group, buy_in="50", chip_value="0.01")
    night.seat("Ana")
    refused(night.send("cash_out", "Ana", counts={"Pink": 1}), 400, "unknown_colour")
    assert night.log("cash_out", "Ana", counts={"Red": 3, "Black": 12})["chips"] == 1275
    assert night.column("cash_out") == {"Ana": "12.75"}


def test_a_shared_cost_enters_the_plan_and_no_result(night):
    played(night).log("cost", "Bia", amount="40", description="Pizza")
    night.log("cost", "Host", amount="9", description="Ice", shared_by=["Ana", "Bia", "Host"])
    assert night["on_the_table"] == "0.00"
    game = night.close()
    assert (results(game), payments(game)) == (
        {"Ana": "30.00", "Bia": "-30.00"},
        ["Bia>Ana 7.00", "Bia>Host 6.00"],
    )


def test_the_next_night_offers_the_regulars_and_the_usual_buy_in(api):
    group = new_group(api)
    save(api, group=group)
    save(api, {"Davi": (50, 60), "Eva": (100, 40), "Bia": (50, 100)}, group=group)
    night = Night(api, group=group)
    night.seat("BIA")
    assert (night["buy_in"], night["regulars"], list(night.column("net"))) == (
        "50.00",
        ["Davi", "Ana", "Caio", "Eva"],
        ["Bia"],
    )
    ok(night.change(buy_in="20", chip_value="0.1"))
    assert [Night(api, group=group).first[name] for name in ("buy_in", "chip_value")] == ["20.00", "0.1"]
    assert Night(api, group=group, currency="USD").first["buy_in"] is None


@pytest.mark.parametrize(
    ("kind", "fields", "status", "code"),
    [
        ("cash_out", {"player": "Zed", "amount": "5"}, 409, "not_bought_in"),
        ("rebuy", {"player": "Zed"}, 409, "not_bought_in"),
        ("cash_out", {"player": "Bia", "amount": "5"}, 409, "already_cashed_out"),
        ("cash_out", {"player": "Ana"}, 400, "amount_required"),
        ("cash_out", {"player": "Ana", "amount": "5", "chips": 500}, 400, "amount_or_chips"),
        ("buy_in", {"player": "Ana", "amount": "0"}, 400, "amount_required"),
        ("buy_in", {"player": "Ana", "amount": "5.001"}, 400, "too_many_decimals"),
        ("buy_in", {"player": "Ana", "amount": "1000000000000"}, 400, "too_large"),
        ("buy_in", {}, 400, "missing_name"),
        ("elimination", {"player": "Ana"}, 400, "wrong_kind_of_night"),
        ("clock", {"action": "start"}, 400, "wrong_kind_of_night"),
    ],
)
def test_a_line_that_cannot_be_is_refused(night, kind, fields, status, code):
    night.seat("Ana", "Bia")
    night.log("cash_out", "Bia", chips=0)
    refused(night.send(kind, **fields), status, code)
    assert night["last_number"] == 3


def test_a_closed_night_is_reopened_until_it_has_a_payment(api, night):
    game = played(night).close()
    ok(api.put(f"{API}games/{game['id']}/session/", {"player": game["players"][0]["id"], "minutes": 60}))
    assert ok(night.post("reopen"))["share_token"] == game["share_token"]
    assert [ok(api.get(API + route))["count"] for route in ("games/", "sessions/")] == [0, 0]
    game = night.close()
    ok(api.patch(f"{API}games/{game['id']}/transfers/{game['transfers'][0]['id']}/", {"paid": True}))
    refused(night.post("reopen"), 409, "has_payments")
    assert ok(api.get(f"{API}me/"))["sessions"]["used"] == 1


def test_a_retry_records_one_line_even_after_the_night_has_closed(night):
    first = night.log("buy_in", "Caio", key="tap")
    night.log("cash_out", "Caio", amount="50")
    played(night).close()
    assert ok(night.send("buy_in", "Caio", key="tap"))["id"] == first["id"]


def test_the_same_rebuy_from_two_phones_counts_once_unless_it_was_seen_or_is_long_apart(night):
    ago = started_earlier(2)
    night.log("buy_in", "Ana", at=ago(2))
    night.log("rebuy", "Ana", device="host", seen=1)
    twin = ok(night.send("rebuy", "Ana", device="other", seen=1))
    assert [each["code"] for each in twin["warnings"]] == ["already_logged"]
    night.log("rebuy", "Ana", device="host", seen=1)
    night.log("rebuy", "Ana", device="other", seen=3)
    night.log("rebuy", "Ana", device="third", seen=1, at=ago(1))
    assert night.column("rebuys") == {"Ana": 4}


@pytest.mark.django_db(transaction=True)
def test_phones_writing_at_once_each_record_one_line(night):
    def write(index):
        return night.send("buy_in", f"P{index // 2}", key=str(index // 2)).status_code

    assert sorted(at_once(write, 8)) == [200] * 4 + [201] * 4
    assert sorted(Event.objects.values_list("number", flat=True)) == [1, 2, 3, 4]
