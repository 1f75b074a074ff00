from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.bankroll.books import SESSIONS, cash, enter, imported, only_bankroll, tournament
from tests.cash.hands import hand
from tests.everything import API
from tests.live.nights import Night, new_group
from tests.overview.support import add_rate, overview, results, sources
from tests.settlement.nights import due, mark, player, save
from tests.support import ok
from tests.tournaments.files import upload


def play_as(api, game, name):
    ok(api.put(f"{API}games/{game['id']}/session/", {"player": player(game, name)["id"], "minutes": 60}))


def attention(api, **query):
    return {each["code"]: each["count"] for each in overview(api, **query)["attention"]}


def test_an_empty_account_has_nothing_to_show(api, stranger):
    cash(stranger)
    save(stranger, {"Ana": (50, 60), "Bia": (50, 0)})
    lists = ("currencies", "pending", "balances", "debts", "attention")
    assert overview(api) == {"converted": None, "minutes": 0} | {name: [] for name in lists}


def test_every_source_adds_up_to_one_result_and_one_curve(api):
    upload(api, hand())
    cash(api)
    play_as(api, save(api, currency="USD", played_on="2025-03-10"), "Ana")
    imported(api.user, 1, "2025-03-11T20:00", "2025-03-11T20:30", cash=400)

    reply = overview(api)

    (total,) = reply["currencies"]
    assert sources(total) == {
        "sessions": (1, "50.00"),
        "nights": (1, "70.00"),
        "tournaments": (1, "-6.00"),
        "cash": (1, "-1.00"),
    }
    assert [(each["date"], each["cumulative"]) for each in total["curve"]] == [
        ("2025-03-10", "120.00"),
        ("2025-03-11", "114.00"),
        ("2026-03-01", "113.00"),
    ]
    assert Decimal(total["result"]) == sum(Decimal(each["balance"]) for each in reply["balances"]) == 113
    assert reply["minutes"] == 120 + 30 + 1  # the night was played during the session


def test_a_result_has_the_day_that_its_statement_gives_it(api):
    cash(api, started_at="2025-03-31T23:30:00")
    imported(api.user, 1, "2025-03-31T23:00", "2025-04-01T00:00")
    assert results(api, to="2025-03-31") == {"USD": "50.00"}
    assert results(api, **{"from": "2025-04-01"}) == {"USD": "-10.00"}
    assert results(api, **{"from": "0001-01-01", "to": "9999-12-31"}) == {"USD": "40.00"}


@pytest.mark.parametrize(("status", "source"), [("final", "tournaments"), ("pending", "sessions")])
def test_a_tournament_that_was_logged_and_imported_counts_once(api, status, source):
    tournament(api, tournament_number="7", prize="31")
    imported(api.user, 7, "2025-03-10T20:00", cash=3000, status=status)
    reply = overview(api)
    assert sources(reply["currencies"][0]) == {source: (1, "20.00")}
    assert reply["pending"] == []


def test_tickets_and_bonuses_count_as_in_the_statement(api):
    imported(api.user, 1, "2025-03-10T20:00", buy_in=100, tickets=[1100, 500])
    imported(api.user, 2, "2025-03-11T20:00", buy_in=1100)
    imported(api.user, 3, "2025-03-12T20:00", buy_in=0, cash=25, format="bonus")
    imported(api.user, 4, "2025-03-12T21:00", status="excluded")
    assert sources(overview(api)["currencies"][0]) == {"tournaments": (2, "4.25")}
    assert ok(api.get(f"{API}statement/"))["totals"]["result"] == "4.25"
    assert only_bankroll(api)["balance"] == "-0.75"  # the ticket that is still held is not cash


@pytest.mark.parametrize(
    ("counted", "march_first", "in_all"),
    [
        ("", "50.00", "49.00"),
        ("both", "50.00", "49.00"),
        ("session", "50.00", "50.00"),
        ("hands", None, "-1.00"),
    ],
)
def test_a_session_over_imported_hands_counts_as_the_player_chose(api, counted, march_first, in_all):
    upload(api, hand(time="2026/03/01 22:30:00"))  # half past midnight in São Paulo
    session = cash(api, room="PokerStars", started_at="2026-03-01T23:00:00")
    if counted:
        ok(api.put(f"{SESSIONS}{session['id']}/counted/", {"counted": counted}))
    assert results(api)["USD"] == only_bankroll(api)["balance"] == in_all
    assert results(api, to="2026-03-01").get("USD") == march_first
    assert attention(api) == ({} if counted else {"overlaps": 1})


def test_deposits_are_in_the_balance_and_pending_tournaments_in_neither(api):
    enter(api, "deposit", "200", "2025-03-01")
    imported(api.user, 1, "2025-03-10T20:00", cash=250, status="pending")
    reply = overview(api)
    assert (reply["currencies"], reply["balances"][0]["balance"]) == ([], "200.00")
    assert reply["pending"] == [
        {"currency": "USD", "tournaments": 1, "cost": "10.00", "winnings": "2.50", "cost_unknown": 0}
    ]
    assert overview(api, to="2025-03-09")["pending"] == []


def test_debts_count_once_when_nights_are_settled_together(api):
    group = new_group(api)
    first = save(api, {"Ana": (50, 80), "Bia": (50, 20)}, group=group, played_on="2025-03-01")
    save(api, {"Ana": (50, 40), "Bia": (50, 60)}, group=group, played_on="2025-03-08")
    play_as(api, first, "Bia")

    def debts():
        return [(each["amount"], each["you_owe"], each["owed_to_you"]) for each in overview(api)["debts"]]

    assert debts() == [("40.00", "30.00", "0.00")]
    tab = ok(api.post(f"{API}tabs/", {"group": group}), 201)
    assert debts() == [("20.00", "20.00", "0.00")]
    ok(mark(api, tab, "Bia", kind="tabs"))
    assert debts() == []


def test_what_needs_attention_names_what_to_open(api):
    short = save(api, {"Ana": (50, 60), "Bia": (50, 30)}, played_on="2025-03-01", title="Curta")
    save(api, {"Ana": (50, 70), "Bia": (50, 20)}, played_on="2025-03-02", absorb="equally")
    claimed = save(api, played_on="2025-04-01")
    play_as(api, claimed, "Ana")
    ok(api.put(f"{API}shared/{claimed['share_token']}/transfers/{due(claimed, 'Bia')['id']}/claim/", {}))
    live = Night(api)
    ok(
        api.post(
            f"{API}running-sessions/", {"kind": "cash", "room": "Bar", "currency": "BRL", "buy_in": "9"}
        ),
        201,
    )
    imported(api.user, 1, "2025-03-10T20:00", status="pending")

    found = {each["code"]: each for each in overview(api, convert_to="USD")["attention"]}

    assert {code: each["count"] for code, each in found.items()} == {
        "running_sessions": 1,
        "open_live_nights": 1,
        "payment_claims": 1,
        "unbalanced_nights": 1,
        "pending_tournaments": 1,
        "nights_without_you": 2,
        "missing_rates": 1,
    }
    assert found["unbalanced_nights"]["subjects"] == [
        {"type": "game", "id": short["id"], "name": "Curta", "date": "2025-03-01"}
    ]
    assert found["payment_claims"]["subjects"][0]["id"] == claimed["id"]
    assert found["open_live_nights"]["subjects"][0]["id"] == live.first["id"]
    assert "nights_without_you" not in attention(api, **{"from": "2025-04-01"})


def test_more_records_take_no_more_queries(api):
    def queries_after(number):
        cash(api, room=f"Clube {number}", currency=("USD", "EUR", "GBP")[number % 3])
        play_as(api, save(api, {"Ana": (50, 60 + number), "Bia": (50, 0)}), "Ana")
        imported(api.user, number, f"2025-03-1{number}T20:00")
        upload(api, hand(number=number + 1, time=f"2026/03/1{number} 12:00:00"))
        add_rate(api, date=f"2025-01-1{number}")
        with CaptureQueriesContext(connection) as queries:
            overview(api, convert_to="BRL")
        return len(queries)

    assert len({queries_after(number) for number in range(3)}) == 1
