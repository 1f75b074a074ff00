"""The hero's net comes from the hand's own lines."""

from datetime import UTC, datetime

import pytest

from equity.cards import parse_cards
from equity.showdown import showdown
from hands.luck import adjusted_net
from hands.replay import replay
from histories.formats import read_passages
from histories.formats.ohh import write_hand
from tests.cash.hands import FOLD, all_in, hand

TWICE = (
    "*** FIRST FLOP *** [2c 7d Kh]\n*** FIRST TURN *** [2c 7d Kh] [3s]\n*** FIRST RIVER *** [2c 7d Kh 3s] [9d]\n"
    "*** SECOND FLOP *** [2d 8d Jh]\n*** SECOND TURN *** [2d 8d Jh] [4s]\n*** SECOND RIVER *** [2d 8d Jh 4s] [9c]"
)
STEAL = "Cid: checks\nHero: raises $8 to $10\nBob: folds\nCid: folds\nUncalled bet ($8) returned to Hero\n"
NETS = {
    "rake and fees": (
        hand(all_in("Bob collected $195 from pot"), "$200 | Rake $3 | Jackpot $2", room="gg"),
        -10000,
    ),
    "a tax that was not taken": (
        hand(all_in("Hero collected $197 from pot"), "$200 | Rake $3 | Tax $1", room="gg"),
        9700,
    ),
    "both blinds": (
        hand(f"{STEAL}Hero collected $7 from pot", "$7", posts="Cid: posts small & big blinds $3"),
        500,
    ),
    "a dead small blind": (
        hand(
            "Cid: raises $4 to $6\nHero: folds\nBob: folds\n"
            "Uncalled bet ($4) returned to Cid\nCid collected $6 from pot",
            "$6",
            posts="Cid: posts small blind $1",
        ),
        -100,
    ),
    "a straddle, twice": (
        hand(
            "Hero: folds\nBob: folds\nUncalled bet ($6) returned to Cid\nCid collected $5 from pot",
            "$5",
            room="gg",
            posts="Cid: straddle $4\nCid: straddle $8",
        ),
        -100,
    ),
    "a late blind that a raise leaves out": (
        hand(
            "Cid: AUTOBB $2\nCid: raises $2 to $4\nHero: calls $5\nBob: folds\nHero collected $14 from pot",
            "$14",
            room="coin",
        ),
        800,
    ),
    "a drop in what is collected": (
        hand(all_in("Hero collected $205 from pot"), "$205", room="gg", posts="Cash Drop to Pot : total $5"),
        10500,
    ),
    "a splash paid apart": (
        hand(all_in("Hero collected $200 from pot"), "$205", room="coin", posts="SPLASH dropped $5"),
        10500,
    ),
    "run twice": (
        hand(
            all_in("Bob collected $99 from pot", "Hero collected $99 from pot", board=TWICE), "$200 | Rake $2"
        ),
        -100,
    ),
    "cashed out, and the pot not awarded": (
        hand(
            all_in("Hero cashed out the hand for $160.50 | Cash Out Fee $1.60"),
            "$200 | Rake $2\nSeat 1: Hero showed [Ah As] and won ($198) (pot not awarded as player cashed out)",
        ),
        6050,
    ),
    "a cash-out printed twice, with nothing collected": (
        hand(
            all_in(*["Hero cashed out the hand for $150 | Cash Out Fee $2"] * 2),
            "$200 | Rake $2",
            room="coin",
        ),
        5000,
    ),
    "an ante among the stakes": (hand(stakes="$1/$2 - Ante $0.40 USD"), -100),
    "a cash-out's risk paid": (
        hand(all_in("Hero: Pays Cashout Risk ($40)", "Hero collected $200 from pot"), "$200", room="gg"),
        6000,
    ),
    "a cash-out received": (
        hand(all_in("Hero: Receives Cashout ($160)", "Bob collected $200 from pot"), "$200", room="gg"),
        6000,
    ),
    "a cap": (
        hand(
            "Cid: folds\nHero: raises $38 to $40 and has reached the $40 cap\nBob: folds\n"
            "Uncalled bet ($38) returned to Hero\nHero collected $4 from pot",
            "$4",
            stakes="$1/$2 - $40 Cap -  USD",
        ),
        200,
    ),
}
PORTUGUESE = """\
Mão PokerStars #7:  Hold'em No Limit (0,05 €/0,10 € EUR) - 2026/03/01 12:00:00 ET
Mesa 'Jurema' 6-max Lugar #1 é o botão
Lugar 1: Ana (10,50 € em fichas)
Lugar 2: Bia (10 € em fichas)
Ana: paga o small blind 0,05 €
Bia: paga o big blind 0,10 €
*** CARTAS DA MÃO ***
Ana recebe [Ah Kd]
Ana: aumenta 0,20 € para 0,30 €
Bia: desiste
Aposta não-igualada (0,20 €) voltou para Ana
Ana recebeu 0,19 € do pote
*** SUMÁRIO ***
Total pote 0,20 € | comissão 0,01 €
"""
NETS["in Portuguese"] = (PORTUGUESE, 9)


def read(text):
    (passage,) = read_passages(text)
    return passage.content


@pytest.mark.parametrize(("text", "net"), NETS.values(), ids=NETS)
def test_the_net_is_the_same_when_read_replayed_and_written_as_ohh(text, net):
    played = read(text)
    again = read(write_hand(played, datetime(2026, 3, 1, tzinfo=UTC)))
    assert played.hero.net == again.hero.net == net
    assert replay(played)[-1].of(played.hero.seat).stack == played.hero.stack + net
    assert (again.other_boards, again.event.stakes) == (played.other_boards, played.event.stakes)


@pytest.mark.parametrize(("stakes", "currency"), [("$1/$2 CAD", "CAD"), ("$1/$2", "USD"), ("1/2", "PLAY")])
def test_the_currency(stakes, currency):
    assert read(hand(stakes=stakes)).event.stakes.currency == currency


def test_a_short_payout_counts_only_where_the_hero_had_folded():
    assert read(hand(FOLD.replace("collected $2", "collected $1"))).is_short
    assert read(hand(all_in("Hero collected $150 from pot"), "$200")).code == "unbalanced_hand"


def test_a_cash_out_in_unknown_words_is_not_passed_over():
    assert (
        read(hand(all_in("Hero took insurance for $9", "Bob collected $200 from pot"), "$200")).code
        == "unreadable_action"
    )


def test_every_board_is_replayed():
    assert replay(read(NETS["run twice"][0]))[-1].other_boards == (("2d", "8d", "Jh", "4s", "9c"),)


def test_an_all_in_is_adjusted_pot_by_pot_and_after_the_rake():
    """On the turn, two kings beat Hero for both pots, and two queens for the main one."""
    play = """
        Cid: calls $2
        Hero: calls $1
        Bob: checks
        *** FLOP *** [2c 7d 9h]
        *** TURN *** [2c 7d 9h] [3s]
        Hero: bets $98 and is all-in
        Bob: calls $98 and is all-in
        Cid: calls $18 and is all-in
        *** RIVER *** [2c 7d 9h 3s] [Kh]
        Bob: shows [Kc Kd]
        Cid: shows [Qc Qd]
        Bob collected $209 from pot
    """
    played = read(hand(play, "$220 | Rake $11", stacks=(100, 100, 20)))
    worth = (6000 * 38 / 42 + 16000 * 40 / 42) * 209 / 220
    assert adjusted_net(played, played.hero) == pytest.approx(worth - 10000)


def test_a_short_all_in_is_adjusted_from_the_street_on_which_the_betting_ended():
    play = """
        Cid: raises $18 to $20
        Hero: calls $19 and is all-in
        Bob: calls $18
        *** FLOP *** [2c 7d Kh]
        Bob: bets $80 and is all-in
        Cid: calls $80 and is all-in
        *** TURN *** [2c 7d Kh] [3s]
        *** RIVER *** [2c 7d Kh 3s] [9d]
        Bob: shows [Kc Kd]
        Cid: shows [7c 7h]
        Bob collected $220 from pot
    """
    played = read(hand(play, "$220", stacks=(20, 100, 100)))
    on_the_flop = showdown([parse_cards(each) for each in ("AhAs", "KcKd", "7c7h")], parse_cards("2c7dKh"))
    assert adjusted_net(played, played.hero) == pytest.approx(6000 * on_the_flop.equity[0] - 2000)
