import json
from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.models import Job
from equity.calculator import Calculation, answer, costs
from equity.cards import CARD_NAMES, format_cards
from equity.questions import AS_A_JOB, CATEGORIES, ON_THE_SPOT, Question
from tests.equity.reference import showdowns
from tests.equity.test_calculator import figures
from tests.equity.test_equity_api import LATER, NOW
from tests.equity.test_omaha_showdown import shuffled_decks
from tests.support import finished, ok, refused

ACES = "AsAhKsKh"


def omaha(*hands, **options):
    return Question(hands, game="omaha", **options)


def completed(hands, size, free):
    """Every way to give each hand `size` cards."""
    if not hands:
        yield []
        return
    for drawn in combinations(sorted(free), size - len(hands[0])):
        for others in completed(hands[1:], size, free - set(drawn)):
            yield [[*hands[0], *drawn], *others]


@settings(max_examples=30, deadline=None)
@given(
    shuffled_decks,
    st.sampled_from([4, 5]),
    st.sampled_from([[0], [1], [2], [4], [0, 1], [1, 1], [2, 1]]),
    st.sampled_from([0, 3, 4, 5]),
)
def test_both_methods_agree_with_playing_out_every_scenario(deck, size, missing, street):
    live = deck[: size * (len(missing) + 1) + 6]
    hands = [live[size * seat : size * seat + size - gap] for seat, gap in enumerate([0, *missing])]
    board, dead = live[-6:][:street], sorted(set(range(52)) - set(live))
    scenarios, totals, seen, won = 0, np.zeros((len(hands), 3 + len(CATEGORIES))), Counter(), Counter()
    for deal in completed(hands, size, set(live).difference(board, *hands)):
        for run_out, categories, winners in showdowns(deal, board, dead):
            scenarios += 1
            totals[winners, 0] += 1 / len(winners)
            totals[winners, 1 if len(winners) == 1 else 2] += 1
            totals[range(len(hands)), np.add(categories, 3)] += 1
            for card in run_out:
                seen[CARD_NAMES[card]] += 1
                won[CARD_NAMES[card]] += (0 in winners) / len(winners)
    spot = {"board": format_cards(board), "dead": format_cards(dead), "next_cards": street in (3, 4)}

    exact = answer(omaha(*map(format_cards, hands), **spot))
    sampled = answer(omaha(*map(format_cards, hands), **spot, method="monte_carlo", samples=200_000, seed=1))

    assert (exact.method, exact.scenarios) == ("exact", scenarios)
    assert figures(exact) == pytest.approx(totals / scenarios)
    assert figures(sampled) == pytest.approx(totals / scenarios, abs=0.006)
    for reply, tolerance in ((exact, 1e-9), (sampled, 0.03)) if spot["next_cards"] else ():
        found = {each.card: each.equity for each in reply.next_cards}
        assert found == pytest.approx({card: won[card] / seen[card] for card in seen}, abs=tolerance)


def test_a_partly_known_hand_is_the_mean_of_the_hands_that_it_may_be():
    others = [name for name in CARD_NAMES if name not in ACES + "JdTd9c"]
    each = [figures(answer(omaha(ACES, "JdTd9c" + card))) for card in others]

    reply = answer(omaha(ACES, "JdTd9c"))

    assert (reply.method, reply.scenarios, reply.players[1].combos) == ("exact", 45 * comb(44, 5), 45)
    assert figures(reply) == pytest.approx(np.mean(each, axis=0))


def test_random_seats_get_one_equity_when_the_whole_deck_is_dealt():
    reply = answer(omaha(ACES + "Qd", *[""] * 8, dead="2c2d", samples=300_000, seed=1))
    equities = [player.equity for player in reply.players[1:]]
    assert equities == pytest.approx([np.mean(equities)] * 8, abs=0.002)


def test_the_margin_covers_the_truth_95_times_in_100():
    truth = answer(omaha(ACES, "Qh", board="Kd7h2h", method="exact"), AS_A_JOB).players[0].equity
    runs = [
        answer(omaha(ACES, "Qh", board="Kd7h2h", method="monte_carlo", samples=2000, seed=seed)).players[0]
        for seed in range(500)
    ]
    assert 460 <= sum(abs(hero.equity - truth) <= hero.margin for hero in runs) <= 490


@pytest.mark.parametrize(("method", "board"), [("exact", ""), ("exact", "Kd7h2h"), ("monte_carlo", "")])
def test_a_calculation_can_be_put_down_and_picked_up_at_any_chunk(method, board, monkeypatch):
    monkeypatch.setattr(costs, "CHUNK", 0.002)
    question = omaha(ACES, "QcQd" if board else "QcQdJc", board=board, method=method, samples=10**5, seed=5)
    calculation, chunks = Calculation(question, ON_THE_SPOT), 0
    while not calculation.is_finished:
        calculation.advance()
        saved, calculation, chunks = calculation.save(), Calculation(question, ON_THE_SPOT), chunks + 1
        calculation.resume(json.loads(json.dumps(saved)))
    assert chunks > 2
    assert calculation.answer() == answer(question)


def test_a_stranger_gets_an_exact_answer(anonymous):
    reply = ok(anonymous.post(NOW, {"game": "omaha", "hands": ["A♠ A♥ K♠ K♥", "jd 10d 9c 8c"]}))
    assert (reply["method"], reply["scenarios"], reply["warnings"]) == ("exact", 1_086_008, [])
    assert reply["players"][0]["equity"] == pytest.approx(0.614813, abs=1e-6)


@pytest.mark.parametrize(
    ("hand", "combos"), [("", comb(48, 4)), ("????", comb(48, 4)), ("QcQd**", comb(46, 2))]
)
def test_unknown_cards_are_left_out_or_marked(anonymous, hand, combos):
    reply = ok(anonymous.post(NOW, {"game": "omaha", "hands": [ACES, hand], "samples": 1000}))
    assert reply["players"][1]["combos"] == combos


def test_a_hand_of_four_beside_one_of_five_is_pointed_out(anonymous):
    reply = ok(anonymous.post(NOW, {"game": "omaha", "hands": [ACES + "2c", "JdTd9c8c"]}))
    assert [warning["code"] for warning in reply["warnings"]] == ["fifth_card_random"]


def test_a_job_gives_the_same_reply_and_stops_at_its_target_margin(api):
    question = {"game": "omaha", "hands": [ACES, "Qc", ""], "target_margin": 0.002, "seed": 1}
    result = finished(api, api.post(LATER, question))["result"]
    assert result == ok(api.post(NOW, question))
    assert 0.0018 < max(player["margin"] for player in result["players"]) <= 0.002


@pytest.mark.parametrize(
    ("question", "code", "field", "cause"),
    [
        ({"hands": ["AhKh", "QsQd"]}, "incomplete_hero", "hands.0", "four or five"),
        ({"hands": [ACES + "?", ""]}, "incomplete_hero", "hands.0", "four or five"),
        ({"hands": [ACES + "2c3c", ""]}, "too_many_cards", "hands.0", "more than 5"),
        ({"hands": [ACES, "2c3c4c5c6c"]}, "too_many_cards", "hands.1", "more than 4"),
        ({"hands": [ACES, "2c3c4c5c?"]}, "too_many_cards", "hands.1", "more than 4"),
        ({"hands": [ACES, "QQ+"]}, "bad_hand", "hands.1", "Ranges are only"),
        ({"hands": ["AAxx", ""]}, "bad_hand", "hands.0", "“AAxx”"),
        ({"hands": [ACES, "2cKs"]}, "repeated_card", "hands.1", "Ks"),
        ({"hands": [ACES, "2c" * 10_001]}, "too_large", "hands.1", "20000"),
        ({"hands": [ACES + "Qd", *[""] * 8], "dead": "2c2d2h"}, "too_many_dead", "dead", "too few"),
        ({"board": "7c2d"}, "partial_board", "board", "has 2"),
        ({"next_cards": True}, "no_next_card", "next_cards", "flop"),
        ({"game": "stud"}, "invalid", "game", "stud"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(api, question, code, field, cause):
    for route in (NOW, LATER):
        problem = refused(api.post(route, {"game": "omaha", "hands": [ACES, ""]} | question), 400, code)
        assert problem["errors"][0]["field"] == field
        assert cause in problem["detail"]
    assert not Job.objects.exists()


def test_too_large_a_question_is_pointed_to_the_job_route_which_has_limits_too(api):
    question = {"game": "omaha", "hands": [ACES, ""], "method": "exact"}
    assert LATER in refused(api.post(NOW, question), 400, "too_large")["detail"]
    ok(api.post(LATER, question), 202)
    refused(api.post(LATER, question | {"hands": [ACES, *[""] * 8]}), 400, "too_large")
