from datetime import timedelta

from django.utils import timezone

from bankroll import selectors
from core.money import Money
from tests.bankroll.books import BANKROLLS, cash, enter, imported, only_bankroll, tournament
from tests.support import ok, refused

LIMITS = "/api/v1/monthly-limits/"


def test_the_reserve_asks_for_a_balance_then_for_a_rule_then_answers(api, user):
    imported(user, 1, "2025-03-01T10:00", entries=3, investment_minor=3000)
    imported(user, 2, "2025-03-01T10:00", buy_in=0, cash=50, format="bonus")
    imported(user, 3, "2025-03-01T10:00", buy_in=90000, status="pending")
    tournament(api, fee="0", other_costs="7")
    enter(api, "rakeback", "500", "2025-03-01")
    address = f"{BANKROLLS}{only_bankroll(api)['id']}/"

    def verdict(entry):
        return ok(api.get(f"{address}fit/", {"entry": entry}))["verdict"]

    assert (verdict("1"), only_bankroll(api)["reserve"]["buy_ins"]) == ("needs_balance", None)
    enter(api, "balance", "600")
    assert verdict("1") == "needs_rule"
    reserve = ok(api.put(f"{address}rule/", {"buy_ins": 50}))["reserve"]
    assert (reserve["abi"], reserve["basis"], reserve["buy_ins"], reserve["meets_rule"]) == (
        "20.00",
        "abi",
        30,
        False,
    )
    reserve = ok(api.put(f"{address}rule/", {"buy_ins": 50, "reference_buy_in": "5"}))["reserve"]
    assert (reserve["basis"], reserve["buy_ins"], reserve["meets_rule"]) == ("reference", 120, True)
    assert (verdict("12"), verdict("12.01"), verdict("0")) == ("fits", "does_not_fit", "fits")
    refused(api.put(f"{address}rule/", {"buy_ins": 5, "reference_buy_in": "0"}), 400, "not_positive")
    ok(api.delete(f"{address}rule/"), 204)
    assert verdict("1") == "needs_rule"


def test_an_entry_can_be_judged_by_the_balance_before_it(api, user):
    enter(api, "deposit", "100", "2025-03-01")
    won = imported(user, 1, "2025-03-05T10:00", cash=100_000)
    ok(api.put(f"{BANKROLLS}{only_bankroll(api)['id']}/rule/", {"buy_ins": 20}))
    entry = {"room": "GG", "entry": Money(1000, "USD")}
    assert selectors.entry_fit(user, **entry).fits
    assert str(selectors.entry_fit(user, **entry, before=won.started_at).remark) == (
        "An entry of 10.00 USD does not fit: "
        "your rule of 20 buy-ins asks for 200.00 USD, against a balance of 100.00 USD."
    )


def test_the_player_is_told_when_this_months_limits_are_passed(api, user):
    opens = timezone.localtime(timezone=user.zone).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    hour = timedelta(hours=1)
    ok(api.put(LIMITS, {"minutes": 180, "losses": [{"currency": "USD", "amount": "60"}]}))
    cash(api, started_at=(opens - 9 * hour).isoformat(), cash_out="0")
    imported(user, 1, opens - hour, opens + 2 * hour)
    assert cash(api, started_at=(opens + hour).isoformat(), cash_out="50")["warnings"] == []

    warnings = tournament(api, started_at=(opens + 5 * hour).isoformat(), minutes=1)["warnings"]
    assert [warning["code"] for warning in warnings] == ["loss_limit_passed", "time_limit_passed"]
    month = ok(api.get(LIMITS))
    assert month["minutes_played"] == 181
    assert month["losses"] == [{"currency": "USD", "amount": "60.00", "lost": "71.00", "passed": True}]
    assert ok(api.put(LIMITS, {}))["warnings"] == []
