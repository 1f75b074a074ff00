"""A verdict holds for all that the files leave unknown, and the player can settle some of it."""

import re
from decimal import Decimal

import pytest

from core.errors import Refusal
from mentor.grading.payout_text import read_payouts
from tests.mentor.hands import downgrade, folds_aces, hand, imported, made
from tests.support import ok, refused
from tests.tournaments.files import pick, stars_summary

BOUNTY = "$5+$5+$1 USD"


def decisions(api, *files):
    return made(api, f"{imported(api, *files)}push-fold/")["decisions"]


def with_bounties(text, **amounts):
    return re.sub(
        r"(\w+) \((\d+) in chips\)", lambda seat: f"{seat[0][:-1]}, ${amounts.get(seat[1], 5)} bounty)", text
    )


def bubble_call(cards="Kh Qd"):
    """Four of nine are left, and Ana calls the leader's push while two short stacks look on."""
    first = hand("A1000 B1000", "7h 2d", "A fold")
    play = "C fold, D fold, B push, A call"
    call = hand("C200 D250 B7000 A1550", cards, play, number=2, winner="B", shows={"B": "As Ac"})
    return (
        first,
        call,
        stars_summary(
            field=9, pool="$44.10 USD", rows=["4: Ana (Brazil),"], closing=["You finished in 4th place."]
        ),
    )


def test_each_decision_of_a_hand_is_graded_with_the_sizes_used(api):
    opened, folded = decisions(api, hand("A2000 B2000 C1800", "Ah Kh", "A 230, B fold, C push, A fold"))
    assert pick(opened, "turn", "action", "verdict") == (1, "raise", "right")
    assert [each["to"] for each in opened["options"] if each["action"] == "raise"] == [2.3]
    assert pick(folded, "turn", "facing", "verdict", "equilibrium_action") == (
        2,
        "all_in",
        "mistake",
        "all_in",
    )
    assert folded["assumptions"]


@pytest.mark.parametrize(
    ("cards", "play", "is_mistake"),
    [
        ("Ah Qd", "A push, B fold", False),
        ("9h 8h", "A call", False),
        ("Ah Qd", "A fold", True),
        ("Jh 4d", "A fold", False),
    ],
)
def test_answers_to_a_raise(api, cards, play, is_mistake):
    text = hand(
        "B2400 C3000 A2400", cards, f"B 200, C fold, {play}", ante=12, winner="A", shows={"B": "Ks Kc"}
    )
    assert (decisions(api, text)[0]["verdict"] == "mistake") is is_mistake


@pytest.mark.parametrize(("bounty", "verdict"), [(2, "right"), (9, "depends"), (160, "mistake")])
def test_a_printed_bounty_decides_whether_a_fold_is_right(api, bounty, verdict):
    text = hand("B1000 A1500", "7h 2d", "B push, A fold", buy_in=BOUNTY)
    (decision,) = decisions(api, with_bounties(text, Bob=bounty, Ana=1))
    assert decision["verdict"] == verdict
    if verdict == "depends":
        assert re.fullmatch(
            r"Sound if the bounty on \w+ is worth under [\d.]+ bb\.", decision["reason"]["detail"]
        )


def test_near_the_money_a_call_depends_on_the_payouts_until_they_are_given(api):
    address = imported(api, *bubble_call())
    call = made(api, f"{address}push-fold/")["decisions"][-1]
    assert (call["verdict"], call["reason"]["detail"]) == ("depends", "Sound if no pay jump was near.")

    ok(api.put(f"{address}payouts/", {"text": "1st $22.05\n2nd $13.23\n3rd $8.82"}))
    assert ok(api.get(f"{address}push-fold/"))["outdated"]
    call = made(api, f"{address}push-fold/")["decisions"][-1]
    assert pick(call, "verdict", "model", "currency") == ("mistake", "icm", "USD")

    ok(api.put(f"{address}payouts/players-left/", {"ordinal": 2, "players": 200}))
    assert made(api, f"{address}push-fold/")["decisions"][-1]["verdict"] == "right"


def test_fewer_players_left_than_the_players_own_place_are_refused(api):
    address = f"{imported(api, *bubble_call())}payouts/players-left/"
    ok(api.put(address, {"ordinal": 1, "players": 4}))
    reply = api.put(address, {"ordinal": 1, "players": 3})
    refused(reply, 400, "fewer_than_your_place")
    assert "You finished in place 4" in reply.json()["detail"]
    assert [
        each["players"] for each in ok(api.put(address, {"ordinal": 2, "players": None}))["players_left"]
    ] == [4]


def test_a_count_that_a_later_summary_contradicts_is_not_used(api):
    summary = stars_summary(field=300, rows=["200: Ana (Brazil),"], closing=["You finished in 200th place."])
    address = imported(api, *bubble_call()[:2])
    ok(api.put(f"{address}payouts/", {"prizes": ["50", "30", "20"]}))
    ok(api.put(f"{address}payouts/players-left/", {"ordinal": 2, "players": 4}))
    assert made(api, f"{address}push-fold/")["decisions"][-1]["model"] == "icm"
    imported(api, summary)
    assert made(api, f"{address}push-fold/")["decisions"][-1]["model"] == "chips"


def test_payouts_outlive_the_tournament_and_are_the_owners_alone(api, stranger):
    address = imported(api, folds_aces())
    ok(api.put(f"{address}payouts/", {"prizes": ["30", "20.50"]}))
    refused(stranger.get(f"{address}payouts/"), 404, "not_found")
    ok(api.delete(address), 204)
    assert ok(api.get(f"{imported(api, folds_aces())}payouts/"))["prizes"] == ["30.00", "20.50"]
    downgrade(api)
    ok(api.delete(f"{address}payouts/"), 204)
    assert ok(api.get(f"{address}payouts/"))["prizes"] == []


@pytest.mark.parametrize(
    "text",
    [
        "1200.5\n300\n300",
        "1200.50 300 300",
        "$1,200.50, $300, $300",
        "R$ 1.200,50 R$ 300,00 R$ 300,00",
        "Place\tPrize\r\n1\t$1,200.50\r\n2-3\t$300\r\n",
        "1º lugar: R$ 1.200,50\n\n2º ao 3º lugar: R$ 300,00",
        "1. 1200,50 €; 2. 300 €; 3. 300 €",
        "1st - $1200.50\n2nd - 3rd - $300",
    ],
)
def test_payouts_as_people_write_them(text):
    assert read_payouts(text) == [Decimal("1200.5"), 300, 300]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 $50\n3 $20", "missing_place"),
        ("500,300,200", "ambiguous_payouts"),
        ("1 500 300", "ambiguous_payouts"),
        ("20\n50", "bad_payouts"),
        ("1.200\n900", "ambiguous_amount"),
        ("1-9999 $5", "too_large"),
    ],
)
def test_payouts_that_cannot_be_trusted_are_refused(text, code):
    with pytest.raises(Refusal) as refusal:
        read_payouts(text)
    assert refusal.value.code == code


def test_a_hand_that_timed_out_is_not_blamed(api):
    (decision,) = decisions(api, folds_aces().replace("Ana: folds", "Ana has timed out\nAna: folds"))
    assert (decision["verdict"], decision["reason"]["code"]) == ("ungraded", "away")


def test_folding_away_the_last_blinds_is_not_blamed(api):
    crumbs = [
        hand(f"A{190 - 10 * number} B900 C900", "Ah Kd", "A fold, B fold", number=number)
        for number in (1, 2, 3)
    ]
    assert {each["reason"]["code"] for each in decisions(api, *crumbs)} == {"seems_away"}


def test_a_sound_push_that_ran_into_kings_is_no_lesson(api):
    text = hand(
        "A2400 B2500 C3000", "Ah Qd", "A push, B call, C fold", ante=12, winner="B", shows={"B": "Ks Kc"}
    )
    (lesson,) = made(api, f"{imported(api, text)}report/")["sections"][-1]["statements"]
    assert lesson["code"] == "no_finding"


def test_a_fold_is_not_blamed_on_opponents_hunting_the_players_own_bounty(api):
    first = hand("A2500 B2500", "7h 2d", "A fold", buy_in=BOUNTY)
    late = hand("B3100 C6500 A1360", "Kh 8d", "B 200, C fold, A fold", number=2, buy_in=BOUNTY)
    files = (with_bounties(text, Ana=20) for text in (first, late))
    assert decisions(api, *files)[-1]["verdict"] != "mistake"


def test_both_sides_of_the_bubble_are_tried_where_either_is_possible(api):
    stacks, folds = "C9000 D9000 E6000 B8000 A1000", "C fold, D fold, E fold, B push"
    call = hand(stacks, "Kh 9d", f"{folds}, A call", number=3, winner="B", shows={"B": "As Ac"})
    summary = stars_summary(rows=["10: Ana (Brazil),"], closing=["You finished in 10th place."])
    address = imported(
        api,
        hand("A1000 B1000", "7h 2d", "A fold"),
        hand(stacks, "7h 2d", f"{folds}, A fold", number=2),
        call,
        summary,
    )
    ok(api.put(f"{address}payouts/", {"prizes": ["110", "75", "55", "40", "30", "24", "20", *["17"] * 8]}))
    ok(api.put(f"{address}payouts/players-left/", {"ordinal": 2, "players": 16}))
    assert made(api, f"{address}push-fold/")["decisions"][-1]["verdict"] == "depends"


def test_the_players_count_outranks_a_table_that_looks_like_the_whole_field(api):
    play = "C fold, D fold, E fold, F fold, B push, A call"
    address = imported(
        api, hand("C1000 D1000 E1000 F1000 B1000 A1000", "Ah 9d", play, winner="B", shows={"B": "Ks Kc"})
    )
    ok(api.put(f"{address}payouts/", {"text": "1-5 $100\n6-30 $10"}))
    ok(api.put(f"{address}payouts/players-left/", {"ordinal": 1, "players": 200}))
    assert pick(made(api, f"{address}push-fold/")["decisions"][0], "verdict", "model") == ("right", "chips")
