from datetime import UTC
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bankroll.arithmetic.played import Played, Row
from bankroll.arithmetic.simulation import simulate
from bankroll.arithmetic.statistics import statistics
from tests.bankroll.books import SESSIONS, cash, stats, tournament
from tests.support import ok, refused


@pytest.fixture
def played(api):
    """In time order the results are +90, -22, -60, +3 and +19."""
    tournament(api, started_at="2025-04-02T12:00:00", prize="30", game="nlh")
    cash(api, started_at="2025-03-31T22:00:00", cash_out="200", other_costs="10", game="NLH", stakes="1/2")
    tournament(api, started_at="2025-03-31T23:00:00", reentries=1, room="Clube")
    cash(api, started_at="2025-04-01T20:00:00", cash_out="40", minutes=300, game="PLO")
    tournament(api, started_at="2025-04-02T10:00:00", buy_in="0", fee="0", prize="5", other_costs="2")
    cash(api, currency="BRL")


def test_the_figures_of_the_most_played_currency(api, played):
    found = stats(api)
    assert (found["currency"], found["currencies"], found["sessions"]) == ("USD", ["USD", "BRL"], 5)
    assert (found["invested"], found["returned"], found["result"]) == ("245.00", "275.00", "30.00")
    assert (found["roi"], found["itm"], found["hourly"]) == (-3 / 33, 2 / 3, "4.29")
    assert (found["max_drawdown"], found["max_drawdown_sessions"]) == ("82.00", 2)
    assert (found["current_drawdown"], found["roi_without_best"]) == ("60.00", -1)
    assert [tuple(point.values()) for point in found["curve"]] == [
        ("2025-03-31", "68.00", "68.00", "22.00"),
        ("2025-04-01", "-60.00", "8.00", "82.00"),
        ("2025-04-02", "22.00", "30.00", "60.00"),
    ]
    assert found["small_sample"]
    assert "200 tournaments, or 100 hours" in found["warnings"][0]["detail"]


def test_each_breakdown_adds_up_to_the_top(api, played):
    found = stats(api)
    tables = {name: {row["key"]: row["result"] for row in found[name]} for name in found if "by_" in name}
    assert tables == {
        "by_room": {"ggpoker": "52.00", "Clube": "-22.00"},
        "by_game": {"": "-19.00", "NLH": "109.00", "PLO": "-60.00"},
        "by_stakes": {"": "-60.00", "1/2": "90.00"},
        "by_month": {"2025-03": "68.00", "2025-04": "-38.00"},
        "by_weekday": {"1": "68.00", "2": "-60.00", "3": "22.00"},
    }


def test_what_cannot_be_computed_is_null(api, stranger, played):
    assert stats(api, kind="cash")["roi"] is stats(api, kind="tournament")["hourly"] is None
    assert stats(api, game="razz")["sessions"] == 0
    empty = stats(stranger)
    assert {empty[name] for name in ("currency", "roi", "itm", "hourly", "roi_interval")} == {None}
    assert (empty["sessions"], empty["result"], empty["curve"]) == (0, "0.00", [])


def test_the_number_of_queries_is_fixed(api, played, django_assert_num_queries):
    with CaptureQueriesContext(connection) as few:
        stats(api, currency="BRL")
    with django_assert_num_queries(len(few)):
        stats(api, currency="USD")


def sit_and_gos(count, field):
    results = [35, -10, -10, -10] * (count // 4)
    return Played(
        [
            Row(0, "tournament", "", "", "", None, 10, 0, result, result + 10, False, field)
            for result in results
        ]
    )


def test_an_interval_is_rough_until_the_sample_is_a_few_times_the_field():
    small, large = (statistics(sit_and_gos(400, field), UTC).uncertainty for field in (9, 1000))
    assert (small.small_sample, small.roi.rough, small.warnings) == (False, False, [])
    assert (large.roi.rough, [remark.code for remark in large.warnings]) == (True, ["rough_roi"])
    # ROI 0.125, with a standard error of 4.5 * sqrt(3/16 / 400) = 0.097.
    assert (small.roi.low, small.roi.high) == pytest.approx((0.125 - 0.19, 0.125 + 0.19), abs=0.03)


def test_the_simulation_reproduces_a_fair_walk():
    found = simulate([10, -10] * 2000, horizon=100, bankroll=100, seed=1)
    # By reflection, 100 fair steps reach -10 with a chance of 0.3197.
    assert found.break_even.risk_of_ruin == pytest.approx(0.3197, abs=0.03)
    last = found.break_even.bands[-1]
    assert (last.sessions, last.median) == (100, 0)
    assert last.p95 == pytest.approx(164, abs=20)
    assert found.long_run_risk_of_ruin == 1


def test_a_short_history_widens_the_bands():
    found = simulate([10, -10] * 10, horizon=500, bankroll=None, seed=1)
    assert found.as_played.bands[-1].p95 > 3 * found.break_even.bands[-1].p95


def test_the_simulation_is_seeded_and_says_that_it_is_rough(api):
    def simulation(**query):
        return api.get(f"{SESSIONS}simulation/", {"bankroll": "300", "horizon": 20, **query})

    refused(simulation(), 400, "too_few_sessions")
    for index in range(12):
        cash(api, cash_out=str(index * 20))
    found = ok(simulation())
    assert found == ok(simulation())
    assert found["as_played"] != ok(simulation(seed=5))["as_played"]
    assert found["rough"]
    assert 0 < found["as_played"]["risk_of_ruin"] < 1
    refused(simulation(horizon=5001), 400, "too_large")
    hourly = stats(api)["hourly_interval"]
    assert Decimal(hourly["low"]) < 5 < Decimal(hourly["high"])


def test_sums_stay_exact_past_64_bits():
    huge = Row(0, "cash", "", "", "", 60, 10**15, 0, -(10**15) + 1, 0, False, None)
    found = statistics(Played([huge] * 10_000), UTC)
    assert found.totals.result == found.curve[0].cumulative == -found.drawdown.largest == -(10**19) + 10_000
    assert found.by_room[0].totals == found.totals


def test_the_default_currency_is_the_one_most_played_within_the_filter(api):
    cash(api)
    cash(api)
    cash(api, room="Clube", currency="BRL")
    assert [stats(api, room="Clube")[name] for name in ("currency", "sessions")] == ["BRL", 1]
    assert stats(api, room="Nowhere")["currency"] == "USD"
