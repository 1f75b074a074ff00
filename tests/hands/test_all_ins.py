"""Measured all-ins, against dealing every board and paying out its pots."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from equity.cards import CARD_NAMES, parse_cards
from equity.kernels.cache import compiling
from equity.omaha.showdown import showdown as omaha_showdown
from equity.showdown import showdown
from equity.winners import count_winners
from hands.all_ins import hole_cards, measure, pot_shares
from hands.luck import all_in
from histories.hand import game_of
from tests.cash import hands as cash
from tests.cash.test_reading import read

THREE_WAY = """
    Cid: calls $2
    Hero: calls $1
    Bob: checks
    *** FLOP *** [{flop}]
    Hero: bets ${0} and is all-in
    Bob: calls ${1} and is all-in
    Cid: calls ${2} and is all-in
    *** TURN *** [{flop}] [{turn}]
    *** RIVER *** [{flop} {turn}] [{river}]
    Bob: shows [{bob}]
    Cid: shows [{cid}]
    Bob collected ${pot} from pot
"""


def three_way(stacks, hero, bob, cid, board):
    """Everyone is all-in on the flop. Who collects does not matter to the measure."""
    flop, turn, river, pot = board[:8], board[9:11], board[12:], sum(stacks)
    bets = (stack - 2 for stack in stacks)
    play = THREE_WAY.format(*bets, flop=flop, turn=turn, river=river, bob=bob, cid=cid, pot=pot)
    return as_game(
        cash.hand(play, f"${pot}", stacks=stacks, cards=hero), "Omaha" if len(hero) > 5 else "Hold'em"
    )


def as_game(text, name):
    return read(text.replace("Hold'em", name))


def paid_on_every_board(hand):
    """Each player's nets, by the rules of the table: the pot of each stake goes to its best hands."""
    holes = {player: parse_cards("".join(player.cards)) for player in hand.players}
    flop, nets = parse_cards("".join(hand.board[:3])), {player: Counter() for player in holes}
    play = showdown if len(hand.hero.cards) == 2 else omaha_showdown
    boards = list(combinations(set(range(52)).difference(flop, *holes.values()), 2))
    for rest in boards:
        won, below = Counter(), 0
        for level in sorted({player.put_in for player in holes}):
            rivals = [player for player in holes if player.put_in >= level]
            shares = play([holes[player] for player in rivals], flop + rest).equity
            for player, share in zip(rivals, shares, strict=True):
                won[player] += share * (level - below) * len(rivals)
            below = level
        for player in holes:
            nets[player][round(won[player]) - player.put_in] += 1 / len(boards)
    return nets


@pytest.mark.parametrize("stacks", [(100, 100, 20), (100, 40, 100), (60, 60, 60)])
@pytest.mark.parametrize(
    "cards",
    [
        ("Ah Kh", "As Kd", "Ac Qc", "2h 7c Jh 3s 9d"),
        ("5h 6h", "5s 6d", "5c 6c", "2h 7c Jh 3s 9d"),
        ("Ah As Kh 4d", "Ad Ac Ks 5d", "8c 9c Td Js", "2h 7c Jh 3s 9d"),
        ("Ah As Kh 4d 4c", "Ad Ac Ks 5d 6s", "8c 9c Td Js Qs", "2h 7c Jh 3s 9d"),
    ],
    ids=["two can tie", "three can tie", "omaha", "five-card omaha"],
)
def test_each_players_outcomes_are_those_of_dealing_every_board(stacks, cards):
    hand = three_way(stacks, *cards)
    gambles = measure(hand)
    for player, nets in paid_on_every_board(hand).items():
        assert dict(gambles[player].outcomes) == pytest.approx(dict(nets), abs=1e-7)
        assert gambles[player].expected_net == pytest.approx(sum(net * p for net, p in nets.items()), abs=0.5)
        worth = sum(pot.chips * pot.equity for pot in pot_shares(hand, player))
        assert gambles[player].expected_net == pytest.approx(worth - player.put_in)
    assert sum(gamble.expected_net for gamble in gambles.values()) == pytest.approx(0, abs=1e-6)


def test_luck_averages_zero_though_the_turn_decides_who_stays_in():
    """Hero is all-in on the flop. Bob shoves the turn, and Cid calls only with a flush.

    Valued from the flop against those who stayed, Hero would seem unlucky: Cid is there only when he has hit.
    """
    flop, holes = "2c 7c Jd", {"Hero": "Ah As", "Bob": "Kh Kd", "Cid": "Qc 9c"}
    deck = [card for card in CARD_NAMES if card not in " ".join([flop, *holes.values()])]
    luck = from_the_flop = 0
    for turn in deck:
        calls = turn[1] == "c"
        live = [parse_cards(cards) for cards in holes.values()][: 2 + calls]
        play = f"""
            Cid: calls $2
            Hero: calls $1
            Bob: checks
            *** FLOP *** [{flop}]
            Hero: bets $18 and is all-in
            Bob: calls $18
            Cid: calls $18
            *** TURN *** [{flop}] [{turn}]
            Bob: bets $80 and is all-in
            {"Cid: calls $80 and is all-in" if calls else "Cid: folds"}
            {"Cid: shows [Qc 9c]" if calls else "Uncalled bet ($80) returned to Bob"}
            *** RIVER *** [{flop} {turn}] [{deck[turn == deck[0]]}]
            Bob: shows [Kh Kd]
            Bob collected ${220 if calls else 60} from pot
        """
        hand = read(cash.hand(play, "$220" if calls else "$60", stacks=(20, 100, 100)))
        boards = [parse_cards(flop + turn + river) for river in deck if river != turn]
        won = sum(6000 * showdown(live, board).equity[0] - 2000 for board in boards) / len(boards)
        luck += (won - measure(hand)[hand.hero].expected_net) / len(deck)
        from_the_flop += (won - (6000 * showdown(live, parse_cards(flop)).equity[0] - 2000)) / len(deck)
    # Of a pot of 6,000. What bias is left comes from Cid's folded cards, which no history shows.
    assert abs(luck) < 15
    assert from_the_flop < -500


def test_a_board_run_twice_is_two_draws_for_half_of_the_pot_each():
    hand = read(cash.hand(cash.all_in("Hero collected $196 from pot"), "$200 | Rake $4"))
    once = measure(hand)[hand.hero]
    hand.other_boards = [("2d", "8d", "Jh", "4s", "9c")]
    twice = measure(hand)[hand.hero]
    (_, loses), (_, ties), (_, wins) = once.outcomes
    assert twice.expected_net == pytest.approx(once.expected_net) == pytest.approx(5926.2, abs=0.5)
    assert dict(twice.outcomes) == pytest.approx(
        {
            -10000: loses**2,
            -5100: 2 * loses * ties,
            -200: 2 * loses * wins + ties**2,
            4700: 2 * wins * ties,
            9600: wins**2,
        },
        abs=1e-6,
    )


def test_each_of_two_flops_has_the_others_cards_out_of_the_deck():
    hand = three_way((60, 60, 60), "Ah Kh", "As Kd", "Ac Qc", "2h 7c Jh 3s 9d")
    hand.other_boards = [("3h", "4h", "Qd", "8s", "8d")]
    holes, flops = [parse_cards(each) for each in ("AhKh", "AsKd", "AcQc")], ("2h7cJh", "3h4hQd")
    first, second = map(parse_cards, flops)
    equity = showdown(holes, first, second).equity[0] + showdown(holes, second, first).equity[0]
    assert measure(hand)[hand.hero].expected_net == pytest.approx(9000 * equity - 6000)


@pytest.mark.parametrize("column", ["ante", "dead"])
def test_a_big_blind_ante_and_dead_money_are_in_the_main_pot(column):
    hand = three_way((100, 100, 20), "Ah Kh", "As Kd", "Ac Qc", "2h 7c Jh 3s 9d")
    bob, cid = hand.players[1:]
    setattr(bob, column, 500)
    bob.stack, hand.pot = bob.stack + 500, hand.pot + 500
    assert [(pot.chips, pot.seats) for pot in pot_shares(hand, bob)] == [(6500, [1, 2, 3]), (16000, [1, 2])]
    assert measure(hand)[cid].outcomes[-1][0] == 4500


def test_heads_up_it_agrees_with_the_two_way_rule():
    hand = read(cash.hand(cash.all_in("Hero collected $200 from pot"), "$200"))
    assert measure(hand)[hand.hero].expected_net == pytest.approx(all_in(hand, hand.hero).expected_net)


def test_whoever_cashed_out_has_no_entry():
    hand = read(cash.hand(cash.all_in("Hero cashed out the hand for $158"), "$200 | Rake $4"))
    assert [player.name for player in measure(hand)] == ["Bob"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hand: setattr(hand.players[1], "cards", ()),
        lambda hand: setattr(hand.players[1], "cards", ("Ah", "Kd")),
        lambda hand: setattr(hand.players[1], "cards", ("2h", "Kd")),
        lambda hand: setattr(hand, "board", hand.board[:3]),
        lambda hand: setattr(hand, "is_short", True),
        lambda hand: setattr(hand.actions[-2], "street", 3),
    ],
    ids=["mucked", "a card twice", "a card on the board", "cut short", "paid short", "on the river"],
)
def test_what_is_not_measured(spoil):
    hand = three_way((100, 100, 20), "Ah Kh", "As Kd", "Ac Qc", "2h 7c Jh 3s 9d")
    spoil(hand)
    assert (measure(hand), pot_shares(hand, hand.hero)) == ({}, [])


def test_six_card_omaha_is_not_measured():
    holes = "Ah As Kh 4d 4c 2c", "Ad Ac Ks 5d 6s 2d", "8c 9c Td Js Qs 2s"
    assert measure(three_way((60, 60, 60), *holes, "2h 7c Jh 3s 9d")) == {}


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        *(
            (name, (4, 5))
            for name in ("Omaha Hi Pot Limit", "Omaha Hi Limit", "PLO-5", "8-Game (Omaha Pot Limit)")
        ),
        *(
            (name, ())
            for name in ("Omaha Hi/Lo Limit", "5Card Omaha H/L Pot Limit", "Omaha HiLow PL", "PLO8")
        ),
        *(
            (name, ())
            for name in ("Omaha Hi/Lo (NL postflop)", "Courchevel Pot Limit", "6+ Hold'em No Limit")
        ),
    ],
)
def test_only_games_for_the_high_hand_with_a_full_deck_count(name, cards):
    assert hole_cards(replace(read(cash.hand()).event, game=game_of(name), game_name=name)) == cards


@pytest.mark.parametrize(("seats", "on_board"), [(2, 0), (3, 0), (10, 0), (3, 3), (5, 4)])
def test_holdem_is_counted_the_same_before_the_kernels_are_compiled(seats, on_board, monkeypatch):
    deck = Random(seats).sample(range(52), 30)
    deal = [deck[2 * seat : 2 * seat + 2] for seat in range(seats)], deck[20 : 20 + on_board], deck[26:]
    compiled = count_winners(*deal)
    monkeypatch.setattr(compiling, "is_set", lambda: True)
    monkeypatch.delattr("equity.kernels.preflop.play_all_boards")
    monkeypatch.delattr("equity.kernels.run_outs.play_run_outs")
    assert count_winners(*deal) == compiled
