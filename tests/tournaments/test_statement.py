"""One season, whose figures were worked out on paper. The user is in São Paulo.

| # | ended        | cost | back           |                     |
| 1 | Fri 27 Feb   | 10   | 0              |                     |
| 2 | Sun 1 Mar    | 20   | 100            | two entries of 10   |
| 3 | Mon 2 Mar    | 5    | 7              | bounty event        |
| 4 | Mon 2 Mar    | 5    | a ticket of 11 | satellite           |
| 5 | Tue 3 Mar    | 0    | 2              | bonus               |
| 6 | Tue 3 Mar    | 10   | 0              |                     |
| 7 | Wed 4 Mar    | 10   | 0              |                     |
"""

import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import ok

from .files import gg_hand, gg_summary, pick, stars_hand, upload

STATEMENT, LIST = "/api/v1/statement/", "/api/v1/tournaments/"
TWICE = "You made 1 re-entries and received a total of $100."


@pytest.fixture
def season(api):
    def event(number, day, buy_in="$10", **options):
        return gg_summary(number, started=f"2026/{day}:00:00", buy_in=buy_in, field=100, **options)

    upload(
        api,
        event(1, "02/27 20"),
        event(2, "03/01 23", won="$100", place=1, closing=TWICE),
        event(3, "03/02 10", "$2+$0.5+$2.5", won="$7", place=30, name="=Bounty Night"),
        event(4, "03/02 12", "$5", won="$11 Entry", place=2, name="Satellite to the Main"),
        event(5, "03/03 09", "$0", won="$2", name="Cash Drop"),
        event(6, "03/03 20"),
        event(7, "03/04 20", place=100),
        event(8, "03/04 21", "¥50"),
        stars_hand(money=["Ana wins the $1.25 bounty for eliminating Bob"]),
    )
    return api


def column(rows, *keys):
    return [pick(row, *keys) for row in rows]


def test_the_top(season, stranger):
    reply = ok(season.get(STATEMENT))
    assert pick(reply, "currency", "currencies") == ("USD", ["USD", "CNY"])
    assert reply["totals"] == {
        "tournaments": 6,
        "investment": "60.00",
        "returned": "120.00",
        "result": "60.00",
        "bonus": "2.00",
        "cash": "109.00",
        "prizes": "100.00",
        "bounties": "0.00",
        "cash_unsplit": "7.00",
        "tickets": "11.00",
        "roi": 58 / 60,
        "itm": 2 / 5,
        "in_the_money": 2,
        "itm_unknown": 1,
        "abi": "10.00",
    }
    coverage = pick(
        reply["coverage"], "final", "pending", "excluded", "pending_investment", "pending_returned"
    )
    assert coverage == (7, 1, 0, "5.50", "1.25")
    assert pick(ok(stranger.get(STATEMENT))["totals"], "tournaments", "roi", "itm") == (0, None, None)


def test_the_tables(season):
    reply = ok(season.get(STATEMENT))
    assert [point["cumulative"] for point in reply["curve"]] == ["-10.00", "70.00", "78.00", "70.00", "60.00"]
    assert column(reply["by_format"], "format", "tournaments", "result", "itm") == [
        ("mtt", 5, "52.00", 1 / 4),
        ("satellite", 1, "6.00", 1),
    ]
    assert column(reply["by_buy_in"], "buy_in", "investment", "roi") == [
        ("5.00", "10.00", 0.8),
        ("10.00", "50.00", 1),
    ]
    assert column(reply["by_month"], "month", "result") == [("2026-02", "-10.00"), ("2026-03", "70.00")]
    assert column(reply["by_week"], "week", "result") == [("2026-02-23", "70.00"), ("2026-03-02", "-10.00")]
    assert column(reply["days"], "date", "tournaments", "roi", "buy_ins", "flagged")[1:4] == [
        ("2026-03-01", 1, 4, 8, True),
        ("2026-03-02", 2, 0.8, 0.8, False),
        ("2026-03-03", 1, -1, -0.8, False),
    ]


def test_tournaments_that_went_alike_each_count_in_the_tables(api):
    upload(api, *(gg_summary(n, won=won) for n, won in enumerate(["$0"] * 3 + ["$12"] * 3 + ["$7"], 1)))
    reply = ok(api.get(STATEMENT))
    for table in ("by_format", "by_buy_in"):
        assert column(reply[table], "tournaments", "investment", "returned", "itm") == [
            (7, "35.00", "43.00", 4 / 7)
        ]


def test_days_follow_the_users_zone(season):
    second = {"from": "2026-03-02", "to": "2026-03-02"}
    assert ok(season.get(STATEMENT, second))["totals"]["result"] == "8.00"
    ok(season.patch("/api/v1/me/", {"time_zone": "Europe/Lisbon"}))
    assert column(ok(season.get(STATEMENT, second))["curve"], "date", "result") == [("2026-03-02", "88.00")]
    ok(season.get(STATEMENT, {"from": "0001-01-01", "to": "9999-12-31"}))
    ok(season.get(STATEMENT, {"from": "2026-03-02", "to": "2026-03-01"}), 400)


def test_an_event_is_booked_once_on_the_day_it_ended(api):
    upload(api, gg_summary(started="2026/03/01 23:00:00"), gg_hand(time="2026/03/02 00:00:00"))
    assert column(ok(api.get(STATEMENT))["curve"], "date", "result") == [("2026-03-02", "-5.00")]


def test_the_risk_reading(season):
    risk = ok(season.get(f"{STATEMENT}risk/"))
    assert (
        risk["largest_drawdown"]
        == risk["current_drawdown"]
        == {"amount": "20.00", "buy_ins": 2, "tournaments": 2}
    )
    assert pick(risk, "longest_run_without_cash", "best_result", "roi_interval") == (2, "80.00", None)
    assert risk["roi_without_best"] == -22 / 40
    assert risk["average_roi"] == pytest.approx((-1 + 4 + 0.4 + 1.2 - 1 - 1) / 6)
    assert [band["tournaments"] for band in risk["places"]["bands"]] == [2, 0, 1, 0, 0, 0, 0, 0, 2, 1]


def test_the_interval_surrounds_the_roi(api):
    upload(api, *(gg_summary(n, won="$12" if n % 2 else "$0") for n in range(1, 41)))
    risk = ok(api.get(f"{STATEMENT}risk/"))
    # ROI 0.2, and a standard error of 1.2 / sqrt(39) = 0.19.
    assert pick(risk["roi_interval"], "low", "high") == pytest.approx((-0.19, 0.59), abs=0.07)
    assert risk["interval_is_rough"]


def test_a_flight_and_its_later_day_are_one_try_in_the_average(api):
    survived = "You have advanced to Day2 with 19,000 chips."
    upload(
        api,
        gg_summary(1, name="Main [Day 1]", won="$0 Entry", closing=survived),
        gg_summary(2, name="Main [Day 2]", won="$20", started="2026/03/02 18:00:00"),
    )
    assert pick(ok(api.get(f"{STATEMENT}risk/")), "roi", "average_roi", "best_result") == (3, 3, "15.00")


def test_the_list_is_filtered_sorted_and_paged(season):
    def numbers(**query):
        return [int(row["number"]) for row in ok(season.get(LIST, query))["results"]]

    assert numbers(search="bounty") == [3]
    assert numbers(search="#400") == numbers(status="pending") == numbers(room="pokerstars.com") == [4001]
    assert numbers(outcome="profit") == [4, 3, 2]
    assert (numbers(outcome="itm"), numbers(outcome="undetermined")) == ([4, 2], [3])
    assert numbers(buy_in_min="5.01", buy_in_max="10", ordering="ended_at") == [1, 4001, 2, 6, 7]
    assert numbers(ordering="-result") == [2, 4, 3, 7, 6, 1, 8, 4001]
    assert numbers(ordering="result", page_size=3, page=3) == [2, 4001]


def test_the_export_is_for_a_spreadsheet_in_the_users_language(season):
    ok(season.patch("/api/v1/me/", {"language": "pt-br"}))
    content = season.get(f"{LIST}export/", {"search": "bounty"}).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(content), delimiter=";")
    assert pick(row, "Nome", "Fim", "Resultado", "ITM") == (
        "'=Bounty Night",
        "2026-03-02 10:00:00",
        "2,00",
        "",
    )


@pytest.mark.parametrize(
    ("route", "queries"),
    [(STATEMENT, 2), (f"{STATEMENT}?room=ggpoker", 3), (f"{STATEMENT}risk/", 2), (LIST, 2)],
)
def test_the_number_of_queries_is_fixed(season, route, queries):
    with CaptureQueriesContext(connection) as made:
        ok(season.get(route))
    assert sum("tournaments_" in query["sql"] for query in made) == queries
