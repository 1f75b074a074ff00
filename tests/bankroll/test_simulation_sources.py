from tests.cash.test_statement import at
from tests.support import ok, refused
from tests.tournaments.files import upload

from .books import SESSIONS, cash, imported, start, tournament


def ask(api, **query):
    return api.get(f"{SESSIONS}simulation/", {"horizon": 1, **query})


def drawn_on(api, **query):
    found = ok(ask(api, **query))
    assert found["sessions"] == sum(found["drawn_on"].values())
    return found["source"], *found["drawn_on"].values()


def lose_ten(user):
    """Ten tournaments of $10, one a day."""
    for day in range(1, 11):
        imported(user, day, f"2025-03-{day:02}T10:00")


def test_with_few_sessions_it_draws_on_what_was_played_and_is_final(api, user):
    lose_ten(user)
    imported(user, 20, "2025-03-20T10:00", status="pending", cash=900)
    imported(user, 21, "2025-03-20T10:00", format="bonus", buy_in=0, cash=900)
    cash(api, currency="BRL")
    start(api)
    found = ok(ask(api))
    assert (found["currency"], drawn_on(api)) == ("USD", ("all", 0, 10, 0))
    assert {found["as_played"]["bands"][0][level] for level in ("p5", "p95")} == {"-10.00"}
    assert {warning["code"] for warning in found["warnings"]} == {"small_sample", "rough_roi"}
    refused(ask(api, source="sessions"), 400, "too_few_sessions")


def test_ten_sessions_keep_their_answer_whatever_is_imported(api, user):
    for index in range(10):
        cash(api, cash_out=str(index * 20))
    before = ok(ask(api))
    for number in range(11):
        imported(user, number, "2025-03-01T10:00")
    assert ok(ask(api)) == before
    assert drawn_on(api, source="imports") == ("imports", 0, 11, 0)
    assert drawn_on(api, source="all") == ("all", 10, 11, 0)


def test_a_logged_tournament_and_a_later_day_add_no_draw(api, user):
    lose_ten(user)
    tournament(api, tournament_number="3")
    imported(user, 11, "2025-03-11T10:00", buy_in=0, cash=1000, flight_number="10")
    assert drawn_on(api) == ("all", 0, 10, 0)
    assert ok(ask(api))["as_played"]["bands"][0]["p95"] == "0.00"


def test_a_sitting_and_the_session_that_tells_of_it_are_one_draw(api, user):
    upload(api, at(0), at(1), at(90))
    lose_ten(user)
    assert drawn_on(api) == ("all", 0, 10, 2)
    session = cash(api, room="PokerStars", started_at="2026-03-01T13:59:00", minutes=30)
    assert drawn_on(api) == ("all", 1, 10, 1)
    for counted, expected in (("hands", (0, 10, 2)), ("session", (1, 10, 1)), ("both", (1, 10, 2))):
        ok(api.put(f"{SESSIONS}{session['id']}/counted/", {"counted": counted}))
        assert drawn_on(api) == ("all", *expected)


def test_filters_reach_imports_or_are_refused(api, user):
    upload(api, at(0))
    lose_ten(user)
    imported(user, 11, "2025-03-11T10:00")
    for query in ({"kind": "tournament"}, {"room": "GG"}, {"to": "2026-02-28"}):
        assert drawn_on(api, **query) == ("all", 0, 11, 0), query
    assert drawn_on(api, **{"from": "2025-03-02"}) == ("all", 0, 10, 1)
    for query in ({"kind": "cash"}, {"room": "Clube"}, {"currency": "EUR"}, {"game": "PLO"}):
        refused(ask(api, **query), 400, "too_few_sessions")
    refused(ask(api, source="all", game="PLO"), 400, "filter_needs_sessions")
