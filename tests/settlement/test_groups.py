import pytest

from tests.settlement.nights import (
    RANDOM_KEY,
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
from tests.support import ok, refused

TABS = "/api/v1/tabs/"


@pytest.fixture
def group(api):
    return ok(api.post("/api/v1/groups/", {"name": "Tuesday"}), 201)["id"]


@pytest.fixture
def nights(api, group):
    """Bia owes Ana 30, then Caio owes Bia 20."""
    return [
        save(api, {"Ana": (50, 80), "Bia": (50, 20)}, group=group, played_on="2026-03-03"),
        save(api, {"bia": (50, 70), "Caio": (50, 30)}, group=group, played_on="2026-03-10"),
    ]


def member(api, group, name):
    members = ok(api.get(f"/api/v1/groups/{group}/members/"))["results"]
    return next(f"/api/v1/groups/{group}/members/{each['id']}/" for each in members if each["name"] == name)


def standings(api, group, **query):
    return ok(api.get(f"/api/v1/groups/{group}/standings/", query))["standings"]


def open_tab(api, group, **fields):
    return ok(api.post(TABS, {"group": group, **fields}), 201)


def test_a_group_remembers_aliases_and_payment_details(api, group):
    ana = {"name": "Ana", "aliases": ["aninha", "ana2"], "pix_key": RANDOM_KEY, "show_payment_details": True}
    ok(api.post(f"/api/v1/groups/{group}/members/", ana), 201)
    game = save(api, ledger="Aninha, 50, 0\nana2, 50, 130\nBia, 30, 0", group=group)
    assert results(game) == {"Ana": "30.00", "Bia": "-30.00"}
    assert RANDOM_KEY in game["transfers"][0]["pix"]["code"]
    refused(api.patch(member(api, group, "Bia"), {"aliases": ["ANINHA"]}), 409, "name_taken")
    refused(api.delete(member(api, group, "Bia")), 409, "member_has_games")

    ok(api.delete(f"/api/v1/groups/{group}/"), 204)
    assert plan(correct(api, game, title="No group now")) == ["Bia>Ana 30.00"]


def test_standings_run_over_time_in_one_currency(api, group, nights):
    save(api, {"Ana": (5, 0), "Bia": (5, 10)}, group=group, currency="USD")
    table = standings(api, group)
    assert [(row["name"], row["nights"], row["result"]) for row in table] == [
        ("Ana", 1, "30.00"),
        ("Bia", 2, "-10.00"),
        ("Caio", 1, "-20.00"),
    ]
    assert table[1]["curve"] == [
        {"date": "2026-03-03", "result": "-30.00", "cumulative": "-30.00"},
        {"date": "2026-03-10", "result": "20.00", "cumulative": "-10.00"},
    ]
    assert standings(api, group, currency="USD")[0]["result"] == "5.00"
    assert standings(api, group, currency="BRL", **{"from": "2026-03-04"})[0]["name"] == "Bia"


def test_nights_and_tabs_follow_a_members_new_name(api, group, nights):
    tab = ok(mark(api, open_tab(api, group, banker="Bia"), "Caio", kind="tabs"))
    assert ok(api.patch(member(api, group, "Bia"), {"name": "Beatriz"}))["aliases"] == ["Bia"]
    assert plan(reread(api, nights[0])) == ["Beatriz>Ana 30.00"]
    assert plan(reread(api, tab, "tabs")) == ["Beatriz>Ana 30.00", "Caio>Beatriz 20.00 paid"]


def test_two_members_can_be_made_one(api, group, nights):
    ok(mark(api, nights[1], "Caio"))
    ok(api.post(member(api, group, "Ana") + "merge/", {"member": player(nights[1], "Caio")["member"]}))
    assert [(row["name"], row["result"]) for row in standings(api, group)] == [
        ("Ana", "10.00"),
        ("Bia", "-10.00"),
    ]
    assert plan(reread(api, nights[1])) == ["Ana>Bia 20.00 paid"]


def test_a_corrected_misspelling_leaves_no_member_behind(api, group, nights):
    tab = ok(mark(api, open_tab(api, group), "Caio", kind="tabs"))
    correct(api, nights[1], players=[player(nights[1], "Bia"), player(nights[1], "Caio") | {"name": "Kaio"}])
    assert [each["name"] for each in reread(api, {"id": group}, "groups")["members"]] == [
        "Ana",
        "Bia",
        "Kaio",
    ]
    assert plan(reread(api, tab, "tabs")) == ["Bia>Ana 10.00", "Kaio>Ana 20.00 paid"]


def test_a_tab_supersedes_its_nights_transfers_and_codes(api, anonymous, group, nights):
    ok(api.patch(member(api, group, "Ana"), {"pix_key": RANDOM_KEY, "show_payment_details": True}))
    tab = open_tab(api, group)
    shared = ok(anonymous.get(f"/api/v1/shared/{tab['share_token']}/"))
    assert (plan(shared), shared["nights"]) == (
        ["Bia>Ana 10.00", "Caio>Ana 20.00"],
        ["2026-03-03", "2026-03-10"],
    )
    assert "540510.00" in shared["transfers"][0]["pix"]["code"]

    night = ok(anonymous.get(f"/api/v1/shared/{nights[0]['share_token']}/"))
    assert [(each["superseded"], each["pix"]) for each in night["transfers"]] == [(True, None)]
    assert "pays" not in night["text"]
    refused(mark(api, nights[0], "Bia"), 409, "superseded")
    refused(api.patch(f"/api/v1/games/{nights[0]['id']}/", {"group": None}), 409, "superseded")
    refused(api.post(TABS, {"group": group, "games": [nights[0]["id"]]}), 409, "night_not_open")

    ok(api.delete(f"{TABS}{tab['id']}/"), 204)
    assert reread(api, nights[0])["transfers"][0]["pix"]


def test_a_tab_takes_only_what_is_unpaid_in_one_currency(api, group, nights):
    ok(mark(api, nights[0], "Bia"))
    save(api, group=group, currency="USD")
    refused(api.post(TABS, {"group": group}), 400, "mixed_currencies")
    assert plan(open_tab(api, group, currency="BRL")) == ["Caio>Bia 20.00"]
    refused(api.post(TABS, {"group": group, "currency": "BRL"}), 409, "nothing_unpaid")


def test_a_tab_follows_a_correction_and_keeps_its_payments(api, group, nights):
    tab = ok(mark(api, open_tab(api, group), "Caio", kind="tabs"))
    correct(api, nights[0], players=rows({"Ana": (50, 90), "Bia": (50, 10)}))
    assert plan(reread(api, tab, "tabs")) == ["Bia>Ana 20.00", "Caio>Ana 20.00 paid"]
    refused(api.delete(f"{TABS}{tab['id']}/"), 409, "tab_has_payments")


def test_a_deleted_night_leaves_its_tab_unless_payments_have_begun(api, group, nights):
    extra = save(api, {"Ana": (5, 0), "Davi": (5, 10)}, group=group)
    tab = open_tab(api, group)
    ok(api.delete(f"/api/v1/games/{extra['id']}/"), 204)
    tab = ok(mark(api, reread(api, tab, "tabs"), "Caio", kind="tabs"))
    assert plan(tab) == ["Bia>Ana 10.00", "Caio>Ana 20.00 paid"]
    ok(api.delete(f"/api/v1/games/{nights[1]['id']}/"), 204)
    assert reread(api, tab, "tabs")["transfers"] == tab["transfers"]
    assert reread(api, nights[0])["has_unpaid_debts"]
    ok(mark(api, tab, "Bia", kind="tabs"))
    assert not reread(api, nights[0])["has_unpaid_debts"]


def test_a_stranger_can_use_nothing_of_a_group(api, stranger, group, nights):
    tab = open_tab(api, group)
    for address in (
        f"groups/{group}/",
        f"groups/{group}/members/",
        f"groups/{group}/standings/",
        f"tabs/{tab['id']}/",
    ):
        refused(stranger.get(f"/api/v1/{address}"), 404, "not_found")
    refused(stranger.patch(member(api, group, "Ana"), {"pix_key": RANDOM_KEY}), 404, "not_found")
    refused(stranger.post(TABS, {"group": group}), 400, "invalid")
    refused(stranger.patch(f"/api/v1/games/{save(stranger)['id']}/", {"group": group}), 400, "invalid")


def test_a_tab_is_provisional_while_one_of_its_nights_is(api, group, nights):
    night = save(api, {"Ana": (50, 90), "Bia": (50, 20)}, group=group)
    tab = open_tab(api, group)
    assert codes(tab) == ["unbalanced"]
    correct(api, night, absorbed_by="Ana")
    assert codes(reread(api, tab, "tabs")) == []
