import pytest

from accounts.models import Slot
from bankroll.models import Session
from tests.bankroll.books import CASH, SESSIONS, TOURNAMENT, cash, rows, tournament
from tests.support import at_once, ok, refused


@pytest.mark.parametrize(
    ("fields", "result", "itm"),
    [
        ({}, "-11.00", False),
        ({"reentries": 2}, "-33.00", False),
        ({"reentries": 2, "reentry_cost": "5", "prize": "40"}, "19.00", True),
        ({"reentries": 2, "reentries_total": "15", "add_ons": "3", "other_costs": 0.5}, "-29.50", False),
        ({"reentries": 2, "reentry_cost": "0"}, "-11.00", False),
        ({"ticket_won": True}, "-11.00", True),
        ({"bounties": "4"}, "-7.00", False),
        ({"currency": "jpy", "prize": "500"}, "489", True),
    ],
)
def test_a_tournaments_result(api, fields, result, itm):
    saved = tournament(api, **fields)
    assert (saved["result"], saved["itm"]) == (result, itm)


def test_a_cash_result_and_a_time_in_the_users_zone(api):
    saved = cash(api, other_costs="7.25")
    assert (saved["result"], saved["itm"], saved["started_at"]) == (
        "42.75",
        None,
        "2025-03-10T20:00:00-03:00",
    )


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (CASH | {"minutes": None}, "minutes"),
        (CASH | {"minutes": 0}, "minutes"),
        (CASH | {"minutes": 10**12}, "minutes"),
        (CASH | {"cash_out": None}, "cash_out"),
        (CASH | {"buy_in": "-1"}, "buy_in"),
        (CASH | {"buy_in": "1.005"}, "buy_in"),
        (CASH | {"prize": "5"}, "prize"),
        (CASH | {"currency": "XXY"}, "currency"),
        (CASH | {"room": " "}, "room"),
        (CASH | {"room": "x" * 101}, "room"),
        (CASH | {"started_at": "0025-03-10T20:00:00"}, "started_at"),
        (CASH | {"started_at": "9999-12-31T23:59:59"}, "started_at"),
        (TOURNAMENT | {"cash_out": "5"}, "cash_out"),
        (TOURNAMENT | {"reentries": 1, "reentry_cost": "1", "reentries_total": "1"}, "reentries_total"),
    ],
)
def test_a_bad_session_names_its_field_and_takes_no_place(api, body, field):
    assert ok(api.post(SESSIONS, body), 400)["errors"][0]["field"] == field
    assert not Slot.objects.exists()


def test_an_edit_changes_the_result_and_clears_what_it_outdates(api):
    address = f"{SESSIONS}{tournament(api, reentries=2, reentries_total='15')['id']}/"
    assert ok(api.patch(address, {"prize": "30"}))["result"] == "4.00"
    assert ok(api.patch(address, {"reentry_cost": "4"}))["result"] == "11.00"
    assert ok(api.patch(address, ok(api.get(address))))["result"] == "11.00"
    refused(api.patch(address, {"kind": "cash"}), 400, "required")
    assert ok(api.patch(address, {"kind": "cash", "cash_out": "25", "minutes": 5}))["result"] == "15.00"
    assert ok(api.patch(address, {"currency": "JPY"}))["result"] == "15"


def test_another_users_session_is_not_there(api, stranger):
    address = f"{SESSIONS}{cash(api)['id']}/"
    for call in (stranger.get, stranger.patch, stranger.delete):
        refused(call(address), 404, "not_found")
    assert rows(stranger, SESSIONS) == []


def test_filters_and_search(api, django_assert_max_num_queries):
    cash(api, room="Clube São João", game="PLO", notes="mesa ÓTIMA", started_at="2025-03-31T23:30:00")
    tournament(
        api, room="PokerStars", currency="EUR", tournament_number="#77", started_at="2025-04-01T00:00:00"
    )

    def kinds(**query):
        return [row["kind"] for row in rows(api, SESSIONS, **query)]

    with django_assert_max_num_queries(6):
        assert kinds() == ["tournament", "cash"]
    for query in (
        {"room": "clube sao joao"},
        {"game": "plo"},
        {"to": "2025-03-31"},
        {"search": "ótima clube"},
    ):
        assert kinds(**query) == ["cash"], query
    for query in ({"room": "stars"}, {"currency": "eur"}, {"from": "2025-04-01"}, {"search": "77"}):
        assert kinds(**query) == ["tournament"], query
    assert kinds(room="elsewhere") == kinds(search="%") == kinds(to="0001-01-01") == []


def test_the_last_values_logged_are_remembered(api):
    assert "room" not in ok(api.get(f"{SESSIONS}last-values/"))
    cash(api)
    tournament(api, room="Clube", started_at="2020-01-01T00:00:00")
    last = ok(api.get(f"{SESSIONS}last-values/"))
    assert (last["kind"], last["room"], last["buy_in"], last["fee"]) == (
        "tournament",
        "Clube",
        "10.00",
        "1.00",
    )


def test_the_free_plan_holds_ten_and_deleting_frees_a_place(sign_up):
    free = sign_up(plan="free")
    saved = [cash(free) for _ in range(10)]
    refused(free.post(SESSIONS, CASH), 403, "session_limit")
    ok(free.patch(f"{SESSIONS}{saved[1]['id']}/", {"cash_out": "1"}))
    ok(free.delete(f"{SESSIONS}{saved[0]['id']}/"), 204)
    cash(free)
    assert Session.objects.count() == Slot.objects.count() == 10


@pytest.mark.django_db(transaction=True)
def test_the_quota_and_a_retried_post_hold_under_a_race(sign_up):
    free = sign_up(plan="free")
    retries = at_once(lambda _: ok(free.post(SESSIONS, CASH, headers={"Idempotency-Key": "a"}), 201)["id"], 6)
    assert len(set(retries)) == 1
    statuses = at_once(lambda _: free.post(SESSIONS, CASH | {"room": "New club"}).status_code, 12)
    assert sorted(statuses) == [201] * 9 + [403] * 3
