import pytest

from tests.bankroll.books import cash, imported
from tests.everything import API
from tests.overview.support import add_rate, overview
from tests.support import ok


@pytest.fixture
def played(api):
    cash(api, started_at="2024-12-31T23:00:00")
    cash(api, started_at="2025-01-01T00:00:00", room="=Clube")
    cash(api, started_at="2025-03-10T20:00:00")
    imported(api.user, 1, "2025-03-11T20:00")
    cash(api, started_at="2025-12-31T23:59:00", room="Bar", currency="BRL")
    add_rate(api, "5.0011", "2025-03-01")


def report(api, **query):
    return ok(api.get(f"{API}overview/year/", {"year": 2025, **query}))


def test_a_year_is_told_by_month_room_and_currency(api, played):
    dollars, reais = report(api)["currencies"]
    assert [(each["month"], each["room_label"], each["result"]) for each in dollars["rows"]] == [
        ("2025-01", "=Clube", "50.00"),
        ("2025-03", "GGPoker", "40.00"),
    ]
    assert dollars["total"]["by_source"] == {
        "sessions": "100.00",
        "nights": "0.00",
        "tournaments": "-10.00",
        "cash": "0.00",
    }
    assert [each["result"] for each in dollars["by_room"]] == ["50.00", "40.00"]
    assert [(each["month"], each["result"]) for each in reais["by_month"]] == [("2025-12", "50.00")]


def test_converted_rows_add_up_to_the_overviews_total(api, played):
    short = report(api, convert_to="BRL")
    assert short["converted"]["result"] is None
    assert [each["converted"] for each in short["currencies"][0]["rows"]] == [None, "200.05"]

    add_rate(api, "5.0011", "2025-01-01")
    whole = report(api, convert_to="BRL")
    assert [row["converted"] for each in whole["currencies"] for row in each["rows"]] == [
        "250.06",
        "200.05",
        "50.00",
    ]
    same_days = overview(api, convert_to="BRL", **{"from": "2025-01-01"})
    assert whole["converted"]["result"] == same_days["converted"]["result"] == "500.11"


def test_the_csv_keeps_names_as_text_and_says_where_a_rate_is_missing(api, played):
    response = api.get(f"{API}overview/year/export/", {"year": 2025, "convert_to": "BRL"})
    assert response.content.decode("utf-8-sig").splitlines() == [
        "Month,Room,Currency,Logged sessions,Game nights,Imported tournaments,Imported cash,Result,Converted to BRL",
        "2025-01,'=Clube,USD,50.00,0.00,0.00,0.00,50.00,rate missing",
        "2025-03,GGPoker,USD,50.00,0.00,-10.00,0.00,40.00,200.05",
        "2025-12,Bar,BRL,50.00,0.00,0.00,0.00,50.00,50.00",
    ]
