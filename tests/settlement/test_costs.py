import json

import pytest

from accounts.entitlements import take_slots
from accounts.models import Slot
from core.locking import owner_lock
from settlement import services
from settlement.calculator import Terms
from settlement.ledgers import read_ledger
from tests.settlement.nights import (
    NIGHT,
    RANDOM_KEY,
    correct,
    cost,
    due,
    mark,
    plan,
    player,
    reread,
    results,
    rows,
    save,
)
from tests.support import ok

API = "/api/v1/"
PAIR = {"Ana": (50, 80), "Bia": (50, 20)}


@pytest.fixture
def group(api):
    return ok(api.post(f"{API}groups/", {"name": "Tuesday"}), 201)["id"]


def balances(reply):
    return {each["name"]: each["amount"] for each in reply["balances"]}


def shares(reply):
    return {each["name"]: each["amount"] for each in reply["costs"][0]["shares"]}


def member_route(api, group, name):
    members = ok(api.get(f"{API}groups/{group}/"))["members"]
    return f"{API}groups/{group}/members/{next(each['id'] for each in members if each['name'] == name)}/"


def test_a_cost_is_split_to_the_cent_and_changes_no_result(anonymous):
    pizza = cost("Hugo", "60+40", "ana", "Bia", "hugo", "BIA")
    reply = ok(anonymous.post(f"{API}settlements/calculate/", {"players": rows(PAIR), "costs": [pizza]}))
    assert results(reply) == {"Ana": "30.00", "Bia": "-30.00"}
    assert (reply["total_in"], reply["discrepancy"], reply["provisional"]) == ("100.00", "0.00", False)
    assert shares(reply) == {"Ana": "33.34", "Bia": "33.33", "Hugo": "33.33"}
    assert plan(reply) == ["Ana>Hugo 3.34", "Bia>Hugo 63.33"]
    assert "Ana: +R$30.00" in reply["text"]
    assert "Pizza: Hugo paid R$100.00 (Ana R$33.34, Bia R$33.33, Hugo R$33.33)" in reply["text"]


def test_costs_are_money_in_the_ledgers_currency_whatever_a_chip_is_worth(anonymous):
    body = {
        "ledger": "Ana;€ 50;€ 80\nBia;50;20",
        "chip_value": "0.5",
        "costs": json.dumps([cost("Bia", "10", "Ana")]),
    }
    reply = ok(anonymous.post(f"{API}settlements/calculate/", body, format="multipart"))
    assert (reply["currency"], plan(reply)) == ("EUR", ["Bia>Ana 5.00"])


def test_the_difference_is_absorbed_by_players_alone(api):
    night, costs = {"Ana": (50, 90), "Bia": (50, 20)}, [cost("Hugo", "20", "Ana", "Bia")]
    game = save(api, night, costs=costs, absorb="equally", banker="hugo")
    assert (results(game), game["discrepancy"]) == ({"Ana": "35.00", "Bia": "-35.00"}, "10.00")
    assert plan(game) == ["Bia>Hugo 45.00", "Hugo>Ana 25.00"]
    assert (
        ok(api.patch(f"{API}games/{game['id']}/", {"absorbed_by": "Hugo"}), 400)["code"] == "unknown_player"
    )


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"amount": "0"}, "amount"),
        ({"amount": "-1"}, "amount"),
        ({"amount": "1.005"}, "amount"),
        ({"shared_by": []}, "shared_by"),
        ({"paid_by": "\u200b"}, "paid_by"),
        ({"description": " "}, "description"),
    ],
)
def test_a_faulty_cost_names_its_field(api, fault, field):
    body = {"currency": "BRL", "players": rows(PAIR), "costs": [cost("Ana", "9", "Bia") | fault]}
    assert ok(api.post(f"{API}games/", body), 400)["errors"][0]["field"] == f"costs.0.{field}"


def test_costs_are_added_corrected_and_removed_and_what_was_paid_stays(api):
    game = save(api, PAIR)
    game = correct(api, game, costs=[cost("Ana", "20", "Ana", "Bia")])
    ok(mark(api, game, "Bia"))
    assert plan(correct(api, game, title="Tuesday")) == ["Bia>Ana 40.00 paid"]
    game = correct(api, game, costs=[cost("Ana", "30", "Ana", "Bia")])
    assert plan(game) == ["Bia>Ana 40.00 paid", "Bia>Ana 5.00"]
    game = correct(api, game, costs=[])
    assert plan(game) == ["Ana>Bia 10.00", "Bia>Ana 40.00 paid"]
    assert game["corrections"] == []


def test_standings_and_the_hosts_session_leave_costs_out(api, group):
    game = save(api, PAIR, group=group, costs=[cost("Hugo", "20", "Ana", "Bia")])
    route = f"{API}games/{game['id']}/session/"
    ok(api.put(route, {"player": player(game, "Ana")["id"], "minutes": 60}))
    assert ok(api.get(f"{API}sessions/"))["results"][0]["result"] == "30.00"
    assert "Hugo" not in json.dumps(ok(api.get(f"{API}groups/{group}/standings/")))
    assert api.put(route, {"player": game["non_players"][0]["id"], "minutes": 60}).status_code == 400


def test_a_host_who_only_hosted_is_paid_by_pix_and_keeps_the_key_on_joining_the_table(api, anonymous):
    game = save(api, PAIR, costs=[cost("Hugo", "70", "Ana", "Bia")])
    details = {"pix_key": RANDOM_KEY, "show_payment_details": True}
    ok(api.patch(f"{API}games/{game['id']}/players/{game['non_players'][0]['id']}/", details))
    shared = ok(anonymous.get(f"{API}shared/{game['share_token']}/"))
    assert RANDOM_KEY in due(shared, "Bia")["pix"]["code"]
    assert shares(shared) == {"Ana": "35.00", "Bia": "35.00"}
    game = correct(api, game, players=rows(PAIR | {"Hugo": (10, 10)}))
    assert (game["non_players"], player(game, "Hugo")["pix_key"]) == ([], RANDOM_KEY)
    assert correct(api, game, players=rows(PAIR))["non_players"][0]["pix_key"] == RANDOM_KEY


def test_a_cost_follows_a_renamed_player_and_moves_no_cent(api):
    game = save(api, PAIR, costs=[cost("Ana", "0.03", "Ana", "Bia")])
    renamed = [each | {"name": name} for each, name in zip(game["players"], ("Zoe", "Bia"), strict=True)]
    after = correct(api, game, players=renamed)
    assert (shares(after), after["costs"][0]["paid_by"]) == ({"Zoe": "0.02", "Bia": "0.01"}, "Zoe")
    assert (after["transfers"][0]["id"], after["non_players"]) == (game["transfers"][0]["id"], [])


def test_merged_names_have_one_share_until_the_merge_is_undone(api):
    game = save(api, costs=[cost("Davi", "120", *NIGHT)])
    merged = correct(api, game, merges=[["Bia", "Davi"]])
    assert (merged["costs"][0]["paid_by"], set(shares(merged).values())) == ("Bia", {"40.00"})
    correct(api, game, costs=merged["costs"])  # sent back as they were shown
    assert correct(api, game, merges=[])["costs"] == game["costs"]


def test_someone_who_did_not_play_follows_their_member_with_their_payments(api, group):
    game = save(api, PAIR, group=group, costs=[cost("Hugo", "70", "Ana", "Bia")])
    ok(mark(api, game, "Ana"))
    hugo = member_route(api, group, "Hugo")
    assert ok(api.delete(hugo), 409)["code"] == "member_has_games"
    ok(api.patch(hugo, {"name": "Hugo Lima"}))
    expected = ["Ana>Hugo Lima 5.00 paid", "Bia>Hugo Lima 65.00"]
    assert plan(reread(api, game)) == expected

    bia = member_route(api, group, "Bia")
    ok(api.post(f"{bia}merge/", {"member": hugo.split("/")[-2]}))
    assert plan(reread(api, game)) == ["Ana>Bia 5.00 paid"]
    ok(api.patch(bia, {"aliases": []}))
    assert plan(reread(api, game)) == expected

    assert api.delete(f"{API}groups/{group}/").status_code == 204
    assert plan(correct(api, game, title="Without a group")) == expected


def test_a_cost_goes_back_to_its_payer_when_a_player_merged_into_them_is_parted(api, group):
    game = save(api, PAIR, group=group, costs=[cost("Hugo", "70", "Ana", "Bia")])
    hugo, bia = (member_route(api, group, name) for name in ("Hugo", "Bia"))
    ok(api.post(f"{hugo}merge/", {"member": bia.split("/")[-2]}))
    assert plan(correct(api, game, title="Merged")) == ["Ana>Hugo 5.00"]
    ok(api.patch(hugo, {"aliases": []}))
    assert reread(api, game)["costs"] == game["costs"]


def test_a_regulars_cost_does_not_pass_to_another_person_with_their_row(api, group):
    save(api, PAIR, group=group)
    game = save(api, PAIR, group=group, costs=[cost("Ana", "20", "Bia")])
    other = [each | {"name": name} for each, name in zip(game["players"], ("Caio", "Bia"), strict=True)]
    assert ok(api.patch(f"{API}games/{game['id']}/", {"players": other}), 409)["code"] == "whose_payments"


def test_another_currency_keeps_a_costs_figure(api):
    game = save(api, PAIR, costs=[cost("Ana", "20", "Bia")])
    assert plan(correct(api, game, currency="JPY")) == ["Bia>Ana 50"]


def test_a_tab_counts_costs_and_follows_their_corrections(api, group):
    game = save(api, PAIR, group=group, costs=[cost("Hugo", "20", "Ana", "Bia")])
    save(api, {"Ana": (50, 30), "Bia": (50, 70)}, group=group)
    tab = ok(api.post(f"{API}tabs/", {"group": group}), 201)
    assert plan(tab) == ["Bia>Hugo 20.00"]
    correct(api, game, costs=[cost("Hugo", "30", "Ana", "Bia")])
    assert balances(reread(api, tab, "tabs")) == {"Hugo": "30.00", "Ana": "-5.00", "Bia": "-25.00"}


@pytest.mark.parametrize("token", ["a-link-that-it-had", None])
def test_a_night_can_be_saved_in_a_place_and_under_a_link_that_it_has_already(api, token):
    with owner_lock(api.user.pk):
        [slot] = take_slots(api.user)
    ledger = read_ledger("Ana, 5, 8\nBia, 5, 2")
    game = services.save_game(owner=api.user, ledger=ledger, terms=Terms(), slot=slot, share_token=token)
    assert (game.slot, game.share_token, Slot.objects.count()) == (slot, token, 1)
