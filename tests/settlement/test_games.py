from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from settlement.models import Game, Transfer
from tests.settlement.nights import (
    NIGHT,
    POKERNOW,
    codes,
    correct,
    mark,
    plan,
    player,
    reread,
    results,
    rows,
    save,
)
from tests.support import at_once, ok, refused

GAMES = "/api/v1/games/"
BODY = {"currency": "BRL", "players": rows(NIGHT)}


def test_a_ledger_is_saved_with_its_unit_on_the_hosts_day(api):
    refused(api.post(GAMES, {"currency": "BRL", "ledger": POKERNOW}), 400, "chip_value_required")
    game = save(api, ledger=POKERNOW, chip_value="0.01")
    assert (game["played_on"], game["unpaid"], game["has_unpaid_debts"]) == ("2026-03-03", "40.00", True)
    assert ok(api.get(GAMES))["results"] == [game]


def test_each_night_takes_a_place_in_the_quota(sign_up, settings):
    settings.UPGRADE_URL = "https://example.com/pro"
    host = sign_up(plan="free")
    games = [save(host) for _ in range(10)]
    assert refused(host.post(GAMES, BODY), 403, "session_limit")["upgrade_url"] == settings.UPGRADE_URL
    correct(host, games[0], title="Still correctable")
    ok(host.delete(f"{GAMES}{games[0]['id']}/"), 204)
    assert ok(host.get("/api/v1/me/"))["sessions"]["used"] == 9


@pytest.mark.django_db(transaction=True)
def test_corrections_and_payments_at_once_leave_one_whole_plan(api):
    game = save(api)

    def act(index):
        if index % 2:
            return mark(api, game, "Bia").status_code
        night = NIGHT | {"Ana": (50, 120 + index), "Davi": (50, 25 - index)}
        return api.patch(f"{GAMES}{game['id']}/", {"players": rows(night)}).status_code

    assert at_once(act, 6) == [200] * 6
    game = reread(api, game)
    assert plan(game) == ["Bia>Ana 30.00 paid", "Caio>Ana 15.00", f"Davi>Ana {results(game)['Davi'][1:]}"]


def test_a_second_download_of_one_game_is_pointed_out(api, stranger):
    assert codes(save(api, ledger=POKERNOW, chip_value="0.01")) == []
    later = POKERNOW.replace("2000,,0,-2000", "2000,,100,-1900").replace("3250,2750", "3150,2650")
    assert codes(save(api, ledger=later, chip_value="0.01")) == ["duplicate_ledger"]
    assert codes(save(stranger, ledger=later, chip_value="0.01")) == []
    assert [codes(save(api)), codes(save(api))] == [[], ["duplicate_ledger"]]


def test_marking_a_transfer_changes_nothing_else(api):
    game = save(api)
    marked = ok(mark(api, game, "Caio"))
    assert plan(marked) == ["Bia>Ana 30.00", "Caio>Ana 15.00 paid", "Davi>Ana 25.00"]
    assert (marked["unpaid"], marked["updated_at"] > game["updated_at"]) == ("55.00", True)
    assert correct(api, game, notes="Pizza")["transfers"] == marked["transfers"]
    assert ok(mark(api, game, "Caio", paid=False))["transfers"] == game["transfers"]


def test_a_correction_keeps_payments_and_plans_the_rest(api):
    game = ok(mark(api, save(api), "Bia"))
    fixed = correct(api, game, players=rows(NIGHT | {"Ana": (50, 110), "Bia": (50, 30)}))
    assert "Bia>Ana 30.00 paid" in plan(fixed)
    assert [each["amount"] for each in fixed["transfers"] if each["to"] == "Bia"] == ["10.00"]
    assert [each["id"] for each in fixed["players"]] == [each["id"] for each in game["players"]]
    assert fixed["corrections"][0]["changes"] == [
        {"name": "Ana", "before": "70.00", "after": "60.00"},
        {"name": "Bia", "before": "-30.00", "after": "-20.00"},
    ]


def test_a_payment_follows_its_payer_through_a_change_of_name(api):
    game = ok(mark(api, save(api, banker="Ana"), "Bia"))
    names = {"Bia": "Beatriz", "Ana": "Ana Lu"}
    fixed = correct(
        api,
        game,
        players=[each | {"name": names.get(each["name"], each["name"])} for each in game["players"]],
    )
    assert plan(fixed) == ["Beatriz>Ana Lu 30.00 paid", "Caio>Ana Lu 15.00", "Davi>Ana Lu 25.00"]
    assert (player(fixed, "Beatriz")["id"], fixed["banker"]) == (player(game, "Bia")["id"], "Ana Lu")


def test_someone_who_paid_and_is_struck_out_gets_it_back(api):
    game = ok(mark(api, save(api, {"Ana": (50, 80), "Bia": (50, 20)}), "Bia"))
    fixed = correct(api, game, players=rows({"Ana": (50, 80), "Caio": (50, 20)}))
    assert plan(fixed) == ["Bia>Ana 30.00 paid", "Caio>Bia 30.00"]


def test_the_unit_and_merges_can_be_changed_without_the_ledger(api):
    game = save(api, ledger=POKERNOW, chip_value="1")
    merged = correct(api, game, chip_value="0.01", merges=[["Téo", "Téo2"]])
    assert results(merged) == {"Téo": "-40.00", "lia": "17.50", "007": "22.50"}
    assert (player(merged, "Téo")["id"], player(merged, "Téo")["minutes"]) == (player(game, "Téo")["id"], 150)
    assert results(correct(api, game, title="Tuesday")) == results(merged)
    assert results(correct(api, game, merges=[]))["Téo2"] == "-20.00"


def test_rows_typed_over_a_ledger_are_money_and_keep_its_times(api):
    game = save(api, ledger=POKERNOW, chip_value="0.01", merges=[["Téo", "Téo2"]])
    refused(api.patch(f"{GAMES}{game['id']}/", game), 400, "already_money")
    fixed = correct(api, game, players=game["players"])
    assert (results(fixed), player(fixed, "007")["minutes"]) == (results(game), 170)
    refused(api.patch(f"{GAMES}{game['id']}/", {"ledger": POKERNOW}), 400, "chip_value_required")


def test_a_difference_can_be_absorbed_later_and_opened_again(api):
    game = save(api, {"Ana": (50, 90), "Bia": (50, 20)})
    assert plan(correct(api, game, absorbed_by="Bia")) == ["Bia>Ana 40.00"]
    assert plan(correct(api, game, absorb="equally")) == ["Bia>Ana 35.00"]
    assert plan(correct(api, game, absorb="")) == ["Bia>Ana 30.00"]


def test_the_currency_is_fixed_once_something_was_paid(api):
    game = correct(api, save(api), currency="JPY")
    assert "Bia>Ana 30 paid" in plan(ok(mark(api, game, "Bia")))
    refused(api.patch(f"{GAMES}{game['id']}/", {"currency": "BRL"}), 409, "has_payments")


STEPS = st.tuples(
    st.lists(st.integers(-9, 9), min_size=1, max_size=5), st.integers(0, 5), st.sampled_from(["", "P0"])
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(STEPS, min_size=2, max_size=4))
def test_after_any_corrections_the_transfers_settle_the_results(api, steps):
    game, paid = save(api), []
    for nets, choice, banker in steps:
        night = {f"P{n}": (50, 50 + net) for n, net in enumerate([*nets, -sum(nets)])}
        game = correct(api, game, players=rows(night), banker=banker)
        assert [each for each in game["transfers"] if each["paid"]] == paid
        left = Counter({name: Decimal(result) for name, result in results(game).items()})
        for each in game["transfers"]:
            left[each["from"]] += Decimal(each["amount"])
            left[each["to"]] -= Decimal(each["amount"])
        assert not any(left.values())
        for each in game["transfers"][choice : choice + 1]:
            game = ok(api.patch(f"{GAMES}{game['id']}/transfers/{each['id']}/", {"paid": True}))
        paid = [each for each in game["transfers"] if each["paid"]]


def test_a_stranger_can_touch_nothing(api, stranger):
    game, own = save(api), save(stranger)
    address = f"{GAMES}{game['id']}/"
    for reply in (
        stranger.get(address),
        stranger.patch(address, {"title": "Mine"}),
        stranger.delete(address),
        stranger.post(f"{address}share/"),
        stranger.delete(f"{address}share/"),
        stranger.patch(f"{GAMES}{own['id']}/players/{game['players'][0]['id']}/", {}),
        mark(stranger, game, "Bia"),
        mark(stranger, game | {"id": own["id"]}, "Bia"),
    ):
        refused(reply, 404, "not_found")
    assert reread(api, game) == game


def test_the_list_takes_a_fixed_number_of_queries(api, django_assert_max_num_queries):
    group = ok(api.post("/api/v1/groups/", {"name": "Tuesday"}), 201)
    for day in range(1, 7):
        save(api, group=group["id"], played_on=f"2026-03-0{day}")
    ok(api.post("/api/v1/tabs/", {"group": group["id"]}), 201)
    with django_assert_max_num_queries(11):
        assert ok(api.get(GAMES, {"group": group["id"], "played_on_after": "2026-03-02"}))["count"] == 5


def test_deleting_the_host_deletes_their_nights(api):
    save(api)
    api.user.delete()
    assert (Game.objects.count(), Transfer.objects.count()) == (0, 0)
