from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.bankroll.books import (
    BANKROLLS,
    ENTRIES,
    SESSIONS,
    cash,
    enter,
    imported,
    only_bankroll,
    rows,
    tournament,
)
from tests.support import ok, refused


def test_everything_at_one_room_shares_a_balance(api, user):
    enter(api, "deposit", "100", "2025-03-01", room="GG")
    enter(api, "withdrawal", "30", "2025-03-02", room="GG Poker")
    enter(api, "adjustment", "-2", "2025-03-02")
    enter(api, "rakeback", "1.25", "2025-03-03")
    cash(api)
    tournament(api)
    imported(user, 1, "2025-03-11T22:00", "2025-03-11T23:00", cash=2500)
    imported(user, 2, "2025-03-11T10:00", buy_in=0, cash=50, format="bonus")
    bankroll = only_bankroll(api)
    assert bankroll["parts"] == {
        "opening": "0.00",
        "deposits": "100.00",
        "withdrawals": "-30.00",
        "adjustments": "-2.00",
        "rakeback": "1.25",
        "cash": "50.00",
        "tournaments": "4.50",
    }
    days = ok(api.get(f"{BANKROLLS}{bankroll['id']}/history/"))["days"]
    assert [(day["date"][5:], day["balance"]) for day in days] == [
        ("03-01", "100.00"),
        ("03-02", "68.00"),
        ("03-03", "69.25"),
        ("03-10", "108.25"),
        ("03-11", "123.75"),
    ]


def test_a_past_balance_holds_from_the_end_of_the_users_day(api, user):
    enter(api, "balance", "50", "2025-03-10")
    enter(api, "deposit", "999", "2025-03-10")
    imported(user, 1, "2025-03-10T22:00", "2025-03-10T23:59:59", cash=9900)
    imported(user, 2, "2025-03-10T23:00", "2025-03-11T00:30", cash=700)  # running: only its return
    imported(user, 3, "2025-03-11T00:00", "2025-03-11T01:00", cash=100)
    assert only_bankroll(api)["balance"] == "48.00"
    enter(api, "balance", "60", "2025-03-10")
    assert only_bankroll(api)["balance"] == "58.00"


def test_todays_balance_holds_from_this_moment_even_when_corrected(api, user):
    enter(api, "deposit", "999")
    stated = enter(api, "balance", "50")
    now, second = timezone.now(), timedelta(seconds=1)
    imported(user, 1, now - 90 * second, now - 30 * second, cash=9900)
    imported(user, 2, now - 90 * second, now + second, cash=700)
    imported(user, 3, now + second, now + 2 * second)
    enter(api, "deposit", "5")
    assert only_bankroll(api)["balance"] == "52.00"
    ok(api.patch(f"{ENTRIES}{stated['id']}/", {"amount": "40", "date": stated["date"]}))
    assert only_bankroll(api)["balance"] == "42.00"
    ok(api.delete(f"{ENTRIES}{stated['id']}/"), 204)
    assert only_bankroll(api)["balance"] == "1080.00"


def test_pending_and_excluded_tournaments_stand_beside_the_balance(api, user):
    imported(user, 1, "2025-03-10T10:00", status="pending", cash=250)
    imported(user, 2, "2025-03-10T11:00", status="pending", investment_minor=None, cash_minor=None)
    imported(user, 3, "2025-03-10T12:00", status="excluded", cash=9000)
    imported(user, 4, "2025-03-10T12:00", status="pending", currency="")
    bankroll = only_bankroll(api)
    assert bankroll["balance"] == "0.00"
    assert bankroll["pending"] == {"tournaments": 2, "cost": "10.00", "winnings": "2.50", "cost_unknown": 1}
    assert bankroll["excluded"] == {"tournaments": 1, "cost": "10.00", "winnings": "90.00", "cost_unknown": 0}


def test_a_tournament_both_logged_and_imported_counts_once(api, user, stranger):
    tournament(api, room="GG", tournament_number="#1", prize="100")
    tournament(api, tournament_number="2", prize="31")
    imported(stranger.user, 2, "2025-03-10T20:00")
    assert only_bankroll(api)["balance"] == "109.00"
    imported(user, 1, "2025-03-10T20:00", cash=5000)
    imported(user, 2, "2025-03-10T20:00", status="pending")
    bankroll = only_bankroll(api)
    assert (bankroll["balance"], bankroll["pending"]["tournaments"]) == ("60.00", 0)


def test_a_ticket_is_held_then_assumed_to_pay_the_next_entry_of_its_value(api, user):
    imported(user, 1, "2025-03-01T10:00")
    imported(user, 2, "2025-03-02T10:00", buy_in=100, tickets=[1000, None])
    enter(api, "balance", "100", "2025-03-03")
    assert [ticket["value"] for ticket in only_bankroll(api)["tickets_held"]] == ["10.00", None]

    first = imported(user, 3, "2025-03-04T10:00", entries=2, investment_minor=2000)
    second = imported(user, 4, "2025-03-05T10:00")
    bankroll = only_bankroll(api)
    assert (bankroll["balance"], len(bankroll["tickets_held"])) == ("80.00", 1)
    assert bankroll["ticket_entries"] == [{"number": "3", "value": "10.00", "assumed": True}]
    assert [warning["code"] for warning in bankroll["warnings"]] == ["ticket_assumed"]

    def say(event, paid):
        return ok(api.put(f"/api/v1/tournaments/{event.pk}/ticket/", {"paid_with_ticket": paid}))

    assert say(second, True) == {"paid_with_ticket": True, "assumed": False}
    assert only_bankroll(api)["ticket_entries"] == [{"number": "4", "value": "10.00", "assumed": False}]
    say(first, False)
    say(second, False)
    assert only_bankroll(api)["balance"] == "70.00"
    ok(api.delete(f"/api/v1/tournaments/{first.pk}/ticket/"), 204)
    assert only_bankroll(api)["balance"] == "80.00"


def test_two_names_for_one_room_merge_and_stay_merged(api):
    cash(api, room="Clube Aurora")
    enter(api, "deposit", "10", room="clube  AURORA")
    enter(api, "deposit", "5", room="Aurora")
    assert len(rows(api, BANKROLLS)) == 2
    ok(api.post(f"{BANKROLLS}merge/", {"source": "aurora", "target": "clube aurora"}))
    cash(api, room="Aurora")
    assert (only_bankroll(api)["room"], only_bankroll(api)["balance"]) == ("Clube Aurora", "115.00")
    assert ok(api.post(f"{BANKROLLS}merge/", {"source": "GG", "target": "Aurora"})) == {"target": "ggpoker"}
    assert [row["room"] for row in rows(api, SESSIONS, room="clube aurora")] == ["ggpoker"] * 2
    stars = {"source": "pokerstars.es", "target": "pokerstars.com"}
    refused(api.post(f"{BANKROLLS}merge/", stars), 400, "different_rooms")
    refused(api.post(f"{BANKROLLS}merge/", {"source": "nowhere", "target": "GG"}), 400, "unknown_room")


def test_entries_are_checked_filtered_and_private(api, stranger):
    entry = enter(api, "deposit", "10", "2025-03-01")
    enter(api, "rakeback", "1", "2025-03-05")
    refused(api.post(ENTRIES, entry | {"kind": "withdrawal", "amount": "-5"}), 400, "negative")
    refused(api.post(ENTRIES, entry | {"kind": "balance", "date": "2099-01-01"}), 400, "future_balance")
    assert rows(api, ENTRIES, to="2025-03-04") == rows(api, ENTRIES, kind="deposit", room="GG") == [entry]
    refused(stranger.patch(f"{ENTRIES}{entry['id']}/", {}), 404, "not_found")
    refused(stranger.get(f"{BANKROLLS}{only_bankroll(api)['id']}/"), 404, "not_found")


def test_the_list_takes_a_fixed_number_of_queries(api, user, django_assert_num_queries):
    cash(api)
    with CaptureQueriesContext(connection) as few:
        rows(api, BANKROLLS)
    queries = len(few)
    for index, currency in enumerate(["BRL", "EUR", "GBP"]):
        imported(user, index, "2025-03-01T10:00", currency=currency, tickets=[100])
    with django_assert_num_queries(queries):
        assert len(rows(api, BANKROLLS)) == 4


def test_a_session_that_stands_in_for_a_ticket_entry_takes_nothing_either(api, user):
    enter(api, "deposit", "100", "2025-03-01")
    imported(user, 1, "2025-03-02T10:00", buy_in=100, tickets=[1100])
    imported(user, 2, "2025-03-10T20:00", buy_in=1100, status="pending")
    tournament(api, tournament_number="2", prize="30")
    assert only_bankroll(api)["balance"] == "129.00"


def test_an_entry_dated_ahead_counts_and_is_pointed_out(api):
    enter(api, "deposit", "10", timezone.localdate(timezone=api.user.zone).isoformat())
    assert only_bankroll(api)["warnings"] == []
    enter(api, "deposit", "5", "2099-01-01")
    bankroll = only_bankroll(api)
    assert (bankroll["balance"], [each["code"] for each in bankroll["warnings"]]) == (
        "15.00",
        ["dated_ahead"],
    )
