"""Stud, draw, fixed limit and dead blinds, in the hand list and the replay."""

import pytest

from tests.support import ok

from .files import note_codes, pick, stars_hand, tournament, upload
from .samples import SIDE_POTS, STUD


def only_replay(api, text):
    upload(api, text)
    (hand,) = ok(api.get(f"/api/v1/tournaments/{tournament(api)['id']}/hands/"))["results"]
    return ok(api.get(f"/api/v1/hands/{hand['id']}/"))


def table_of_four(button, *play, pot):
    """Seat 2 is empty, and the hero is Ana."""
    seats = {1: "Ana", 3: "Bob", 4: "Cid", 5: "Dan"}
    return "\n".join(
        [
            stars_hand().splitlines()[0],
            f"Table '4001 1' 9-max Seat #{button} is the button",
            *(f"Seat {seat}: {name} (600 in chips)" for seat, name in seats.items()),
            *play,
            "*** SUMMARY ***",
            f"Total pot {pot} | Rake 0\n",
        ]
    )


def test_stud_offers_only_its_text_and_counts_in_small_bets(api):
    hand = only_replay(api, STUD)
    assert pick(hand, "has_replay", "steps", "position", "situation", "icm") == (False, [], None, None, None)
    assert note_codes(hand) == {"text_only"}
    # 400 chips at a small bet of 50; a round costs two antes of 10 and a bring-in of 15.
    assert pick(hand, "stack_bb", "m", "net") == (8, pytest.approx(400 / 35), 60)
    assert api.get(f"/api/v1/hands/{hand['id']}/text/").content.decode() == STUD
    assert ok(api.get("/api/v1/review/stats/"))["stats"]["vpip"]["chances"] == 0


def test_draw_offers_only_its_text(api):
    text = stars_hand().replace("Hold'em", "Single Draw 2-7 Lowball").replace("HOLE CARDS", "DEALING HANDS")
    hand = only_replay(api, text.replace("[Ah Kh]", "[Ah Kh 7c 4d 2s]"))
    assert pick(hand, "game", "steps", "position", "m", "net_bb") == ("draw", [], "BTN", 50, -0.5)
    assert (len(hand["cards"]), note_codes(hand)) == (5, {"text_only"})


def test_in_fixed_limit_the_header_gives_the_bets_and_not_the_blinds(api):
    hand = only_replay(api, stars_hand().replace("No Limit", "Limit").replace("(10/20)", "(20/40)"))
    assert pick(hand, "small_blind", "big_blind", "stack_bb", "m") == (10, 20, 75, 50)
    assert pick(hand["steps"][0], "pot", "to_call") == (30, 10)


def test_with_a_dead_small_blind_nobody_is_in_it_and_m_still_counts_it(api):
    play = [
        "Bob: posts big blind 20",
        "*** HOLE CARDS ***",
        "Dealt to Ana [Ah Kh]",
        "Cid: folds",
        "Dan: folds",
    ]
    play += ["Ana: raises 20 to 40", "Bob: folds", "Uncalled bet (20) returned to Ana"]
    hand = only_replay(api, table_of_four(1, *play, "Ana collected 40 from pot", pot=40))
    assert [seat["position"] for seat in hand["seats"]] == ["BTN", "BB", "HJ", "CO"]
    assert pick(hand, "m", "net") == (20, 20)
    assert pick(hand["steps"][0], "pot", "to_act", "to_call") == (20, 4, 20)
    assert ok(api.get("/api/v1/review/stats/"))["stats"]["steal"]["count"] == 1


def test_with_a_dead_button_whoever_acts_last_has_its_position(api):
    play = [
        "Bob: posts small blind 10",
        "Cid: posts big blind 20",
        "*** HOLE CARDS ***",
        "Dealt to Ana [Ah Kh]",
    ]
    play += ["Dan: folds", "Ana: folds", "Bob: folds", "Uncalled bet (10) returned to Cid"]
    hand = only_replay(api, table_of_four(2, *play, "Cid collected 20 from pot", pot=20))
    assert [seat["position"] for seat in hand["seats"]] == ["BTN", "SB", "BB", "CO"]


def test_side_pots_are_paid_and_a_seat_out_of_the_hand_pays_no_ante(api):
    hand = only_replay(api, SIDE_POTS)
    assert [seat["stack"] for seat in hand["steps"][-1]["seats"]] == [940, 20, 0, 1245, 1500]
    assert hand["m"] == pytest.approx(900 / (50 + 100 + 4 * 10))
