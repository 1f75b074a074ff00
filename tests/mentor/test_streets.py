import pytest

from core.language import say
from mentor.streets.analysis import analyse
from mentor.streets.holdings import holding
from mentor.streets.telling import caveats, tell

from .hands import parsed


def test_a_hand_is_told_street_by_street_with_prices_and_equities():
    play = "A 300, C fold, B call / B 300, A call / B check, A check / B 1250, A call"
    analysis = analyse(parsed("A5000 C5000 B5000", "Kh Jd", play, winner="B", shows={"B": "7h 7c"}))
    assert [say(street) for street in tell(analysis)][2:] == [
        "Turn 9♥: you have top pair. With 12.5 bb in the pot, BB checks, you check. Against 7♥7♣ you had 0%.",
        "River 4♣: you have top pair. With 12.5 bb in the pot, BB bets 12.5 bb, you call 12.5 bb. "
        "A call cost 12.5 bb to win 25 bb, so it needed 33% equity. Your hand loses against 7♥7♣.",
    ]
    (flop_price,) = analysis.streets[1].prices
    assert (flop_price.to_call_bb, flop_price.pot_bb, flop_price.break_even) == (3, 9.5, 0.24)


def test_the_price_leaves_out_what_the_hero_cannot_match():
    hand = parsed("B9000 A1000 C9000", "Ah Kd", "B push, A call, C fold", winner="A", shows={"B": "Qs Qd"})
    (price,) = analyse(hand).streets[0].prices
    assert (price.to_call_bb, price.pot_bb) == (9.5, 11.5)


def test_a_raise_is_not_set_against_the_odds_of_a_call():
    hand = parsed("B2000 A1800", "6h 6d", "B 300, A push, B call", winner="B", shows={"B": "9d 9c"})
    assert "needed" not in say(tell(analyse(hand))[0])


def test_a_hand_that_beats_one_of_two_rivals_is_not_said_to_lose_to_both():
    shows = {"B": "Ks Kd", "C": "3s 3d"}
    hand = parsed("B500 C2000 A2000", "Qh Qd", "B push, C push, A call", winner="B", shows=shows)
    assert say(tell(analyse(hand))[-1]).endswith("Against K♠K♦ and 3♠3♦, yours is not the best hand.")


def test_unseen_cards_are_random_and_the_story_ends_with_the_heros_fold():
    analysis = analyse(parsed("A5000 B5000", "Ah Ad", "A 300, B call / B 600, A fold"))
    assert [street.street for street in analysis.streets] == ["preflop", "flop"]
    assert analysis.streets[0].equity == pytest.approx(0.852, abs=0.005)
    assert [caveat.code for caveat in caveats(analysis)] == ["random_cards"]


def test_impossible_cards_are_not_analysed():
    assert analyse(parsed("A900 B900", "Js Jd", "A push, B call", winner="A", shows={"B": "Qs Qd"})) is None


@pytest.mark.parametrize(
    ("hole", "board", "made"),
    [
        ("Ah Ad", "Kd 7c 2h", "OVERPAIR"),
        ("Kh 7d", "Kd 7c 2h", "TWO_PAIR"),
        ("Ah 2d", "3d 4c 5h", "STRAIGHT"),
        ("Ah 2d", "3h 9h Jh Kh", "FLUSH"),
        ("2h 2d", "Kd Kc Kh", "FULL_HOUSE"),
        ("Ah Qd", "Kd Kc Kh", "NOTHING"),
        ("2h 2d", "5d 6c 7h 8s 9s", "SHARED"),
    ],
)
def test_holdings_are_named_as_players_name_them(hole, board, made):
    assert holding(hole.split(), board.split()).name == made
