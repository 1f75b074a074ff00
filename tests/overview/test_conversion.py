from tests.bankroll.books import cash
from tests.everything import API
from tests.overview.support import add_rate, overview, results, sources
from tests.support import ok


def converted(api, currency="BRL"):
    return overview(api, convert_to=currency)["converted"]


def test_each_result_takes_the_rate_of_its_own_day(api):
    for day in ("02-28", "03-01", "12-31"):
        cash(api, started_at=f"2025-{day}T23:00:00")
    cash(api, currency="BRL")
    add_rate(api, "5.20", "2025-01-01")
    add_rate(api, "5.00", "2025-03-01")
    add_rate(api, "9", "2026-01-01")
    total = converted(api)
    assert (total["result"], sources(total)) == ("810.00", {"sessions": (4, "810.00")})
    assert [each["result"] for each in total["curve"]] == ["260.00", "250.00", "50.00", "250.00"]
    assert total["latest_rates"] == [{"from": "USD", "to": "BRL", "rate": "5.00", "date": "2025-03-01"}]
    assert results(api, convert_to="BRL") == {"USD": "150.00", "BRL": "50.00"}


def test_a_missing_rate_is_named_and_never_taken_from_a_later_day_or_another_player(api, stranger):
    for day in ("03-01", "03-05", "03-20"):
        cash(api, started_at=f"2025-{day}T20:00:00")
    add_rate(api, date="2025-03-06")
    add_rate(stranger)
    total = converted(api)
    assert (total["result"], total["curve"], total["by_source"]) == (None, None, None)
    assert total["missing"] == [{"from": "USD", "to": "BRL", "days": ["2025-03-01", "2025-03-05"]}]


def test_a_rate_serves_both_ways_and_the_direct_one_wins_its_day(api):
    cash(api, currency="BRL")
    add_rate(api, "3", "2025-03-01")
    assert converted(api, "USD")["result"] == "16.67"
    add_rate(api, "0.2", "2025-03-01", pair="BRL/USD")
    assert converted(api, "USD")["result"] == "10.00"
    add_rate(api, "4", "2025-03-02")
    assert converted(api, "USD")["result"] == "12.50"


def test_no_rate_is_made_from_two_others(api):
    cash(api, currency="EUR")
    cash(api, currency="USDT")
    add_rate(api, "1.1", pair="EUR/USD")
    add_rate(api, "5")
    assert [each["from"] for each in converted(api)["missing"]] == ["EUR", "USDT"]


def test_currencies_with_other_decimals_convert_by_the_unit(api):
    cash(api, currency="JPY", cash_out="1100")
    add_rate(api, "0.036505", pair="JPY/BRL")
    assert converted(api)["result"] == "36.51"


def test_play_money_and_breaking_even_need_no_rate(api):
    for _ in range(2):
        cash(api, currency="PLAY")
    cash(api, cash_out="100")
    assert converted(api)["result"] == "0.00"
    assert list(results(api)) == ["USD", "PLAY"]
    assert "never converted" in ok(api.get(f"{API}overview/", {"convert_to": "PLAY"}), 400)["detail"]
