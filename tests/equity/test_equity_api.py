import json

import pytest

from core.jobs.queue import next_in_line
from core.jobs.runner import take_turn
from core.models import Job
from equity.calculator import Calculation
from tests.support import finished, ok, refused

NOW, LATER = "/api/v1/equity/", "/api/v1/equity/jobs/"
LONG = {"hands": ["AhKh", *[""] * 8], "method": "monte_carlo", "samples": 10**9}


def test_a_stranger_gets_an_exact_answer_and_nothing_is_stored(anonymous, django_assert_num_queries):
    with django_assert_num_queries(0):
        reply = ok(
            anonymous.post(NOW, {"hands": ["A♥ K♥", "qs qd"], "board": "2h 7h 9c Js", "next_cards": True})
        )
    hero = reply["players"][0]
    assert (reply["method"], reply["scenarios"], reply["warnings"]) == ("exact", 44, [])
    assert (hero["equity"], hero["tie"], hero["margin"]) == (
        15 / 44,
        0,
        0,
    )  # nine hearts, three aces, three kings
    assert hero["categories"]["flush"] == 9 / 44
    assert sum(card["equity"] for card in reply["next_cards"]) == 15
    assert {"card": "Qh", "equity": 1, "margin": 0} in reply["next_cards"]


def test_the_reply_gives_the_seed_that_repeats_it(anonymous):
    question = {"hands": ["AhKh", "", ""], "samples": 5000}
    first, second = (ok(anonymous.post(NOW, question)) for _ in range(2))
    assert (first["method"], first["scenarios"]) == ("monte_carlo", 5000)
    assert first["players"] != second["players"]
    assert ok(anonymous.post(NOW, question | {"seed": first["seed"]})) == first


@pytest.mark.parametrize(
    ("question", "code", "field", "cause"),
    [
        ({"hands": ["AhKh", "AhQd"]}, "repeated_card", "hands.1", "Ah"),
        ({"board": "Kh7c2d"}, "repeated_card", "board", "Kh"),
        ({"board": "7c2d3d", "dead": "2d"}, "repeated_card", "dead", "2d"),
        ({"board": "7c2d"}, "partial_board", "board", "has 2"),
        ({"board": "7c2d1x"}, "unknown_card", "board", "1x"),
        ({"hands": ["Ah", "QsQd"]}, "incomplete_hero", "hands.0", "both"),
        ({"hands": ["AhKh"]}, "too_few_players", "hands", "two"),
        ({"hands": ["AhKh", *[""] * 9]}, "too_large", "hands", "9"),
        ({"hands": ["AhKh", "AA," * 7000]}, "too_large", "hands.1", "20000"),
        ({"hands": ["AhKh", "QQ+, AKz"]}, "bad_range", "hands.1", "“AKz”"),
        ({"hands": ["AhAd", "AA"], "dead": "Ac"}, "empty_range", "hands.1", "player 2"),
        (
            {"dead": "".join(rank + suit for rank in "23456789TJQ" for suit in "cdhs")},
            "too_many_dead",
            "dead",
            "too few",
        ),
        ({"next_cards": True}, "no_next_card", "next_cards", "flop"),
        ({"samples": 0}, "invalid", "samples", "1"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(api, question, code, field, cause):
    for route in (NOW, LATER):
        problem = refused(api.post(route, {"hands": ["AhKh", ""]} | question), 400, code)
        assert problem["errors"][0]["field"] == field
        assert cause in problem["detail"]
    assert not Job.objects.exists()


@pytest.mark.parametrize("question", [LONG, {"hands": ["AhKh", "", ""], "method": "exact"}])
def test_too_large_a_question_is_pointed_to_the_job_route(anonymous, question):
    assert LATER in refused(anonymous.post(NOW, question), 400, "too_large")["detail"]


@pytest.mark.parametrize("change", [{"samples": 10**9 + 1}, {"method": "exact"}])
def test_jobs_have_limits_too(api, change):
    refused(api.post(LATER, LONG | change), 400, "too_large")


def test_the_calculator_is_throttled(anonymous, settings):
    settings.THROTTLE, settings.RATES = True, {"calculator": (1, 10**9)}
    ok(anonymous.post(NOW, {"hands": ["AhKh", "QsQd"]}))
    refused(anonymous.post(NOW, {"hands": ["AhKh", "QsQd"]}), 429, "throttled")


def test_a_job_needs_an_account(anonymous):
    refused(anonymous.post(LATER, LONG), 401, "not_authenticated")


def test_a_job_gives_the_same_reply_in_its_owners_language(api):
    question = {"hands": ["AhKh", "76s+,22+", ""], "method": "monte_carlo", "samples": 50_000, "seed": 1}
    ok(api.patch("/api/v1/me/", {"language": "pt-br"}))
    result = finished(api, api.post(LATER, question))["result"]
    now = ok(api.post(NOW, question, HTTP_ACCEPT_LANGUAGE="pt-BR"))
    assert json.dumps(result) == json.dumps(now)
    assert "conectores" in result["warnings"][0]["detail"]


def test_a_job_stops_at_its_target_margin(api):
    result = finished(api, api.post(LATER, {"hands": ["AhKh", "", ""], "target_margin": 0.0005}))["result"]
    assert 0.00045 < max(player["margin"] for player in result["players"]) <= 0.0005


def test_a_target_margin_that_the_samples_cannot_reach_is_pointed_out(anonymous):
    reply = ok(anonymous.post(NOW, {"hands": ["AhKh", "", ""], "target_margin": 0.0001}))
    assert (reply["scenarios"], reply["warnings"][0]["code"]) == (10**6, "margin_not_reached")


@pytest.mark.parametrize("question", [LONG, {"hands": ["22+,A2+,K2+", ""], "method": "exact"}])
def test_a_running_job_shows_progress_and_an_estimate(api, settings, question):
    settings.JOB_TURN_SECONDS = 0
    address = f"/api/v1/jobs/{ok(api.post(LATER, question), 202)['id']}/"
    seen = []
    for _ in range(2):
        take_turn(next_in_line())
        seen.append(ok(api.get(address)))
    assert 0 < seen[0]["progress"] < seen[1]["progress"] < 1
    assert (seen[1]["state"], seen[1]["result"]["method"]) == ("running", "monte_carlo")
    assert seen[1]["result"]["players"][0]["margin"] > 0


def test_a_cancelled_job_does_no_further_chunk(api, monkeypatch):
    address, chunks, advance = (
        f"/api/v1/jobs/{ok(api.post(LATER, LONG), 202)['id']}/",
        [],
        Calculation.advance,
    )

    def cancel_during_the_second(calculation):
        chunks.append(advance(calculation))
        if len(chunks) == 2:
            ok(api.post(f"{address}cancel/"))

    monkeypatch.setattr(Calculation, "advance", cancel_during_the_second)
    take_turn(next_in_line())
    assert (len(chunks), ok(api.get(address))["state"], next_in_line()) == (2, "cancelled", None)
