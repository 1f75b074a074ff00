import pytest

from tests.cash.test_statement import WON, at
from tests.support import ok
from tests.tournaments.files import upload

from .books import SESSIONS, cash, enter, imported, only_bankroll, tournament


def falls(api):
    bankroll = only_bankroll(api)
    return bankroll["max_drawdown"], bankroll["current_drawdown"]


def win(api, day, amount):
    return cash(api, started_at=f"2025-03-{day:02}T20:00:00", cash_out=str(100 + amount))


@pytest.mark.parametrize(
    ("kind", "amount"), [("withdrawal", "500"), ("deposit", "500"), ("adjustment", "-500"), ("balance", "1")]
)
def test_money_that_was_moved_or_stated_is_no_fall_and_hides_none(api, kind, amount):
    for day, result in ((5, 20), (1, 100), (3, -70)):
        win(api, day, result)
    for day in (2, 4):
        enter(api, kind, amount, f"2025-03-0{day}")
    assert falls(api) == ("70.00", "50.00")


def test_rakeback_and_bonuses_make_up_for_losses(api, user):
    win(api, 1, -70)
    enter(api, "rakeback", "10", "2025-03-02")
    imported(user, 1, "2025-03-03T10:00", buy_in=0, cash=500, format="bonus")
    assert falls(api) == ("70.00", "55.00")


def test_sessions_and_final_tournaments_are_one_series_with_each_once(api, user):
    imported(user, 1, "2025-03-01T10:00", cash=6000)
    win(api, 2, -30)
    imported(user, 2, "2025-03-03T10:00")
    tournament(api, tournament_number="2")
    imported(user, 3, "2025-03-04T10:00", status="pending")
    win(api, 5, 15)
    assert falls(api) == ("40.00", "25.00")


def test_an_entry_paid_with_a_ticket_is_no_second_fall(api, user):
    imported(user, 1, "2025-03-01T10:00", buy_in=100, tickets=[1000])
    imported(user, 2, "2025-03-02T10:00")
    assert falls(api) == ("1.00", "1.00")


def test_results_of_one_moment_keep_the_order_in_which_they_were_logged(api):
    for result in (-10, 50, -30):
        win(api, 1, result)
    assert falls(api) == ("30.00", "30.00")


def test_imported_cash_falls_hand_by_hand_and_once_beside_its_session(api):
    upload(api, at(0), at(1), at(2), at(3, None, *WON), at(4))
    assert falls(api) == ("3.00", "1.00")
    session = cash(api, room="PokerStars", started_at="2026-03-01T13:59:00", minutes=3, cash_out="95")
    assert falls(api) == ("5.00", "1.00")
    for counted, largest in (("hands", "3.00"), ("session", "5.00"), ("both", "8.00")):
        ok(api.put(f"{SESSIONS}{session['id']}/counted/", {"counted": counted}))
        assert falls(api) == (largest, "1.00")
