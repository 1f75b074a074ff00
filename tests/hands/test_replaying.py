from itertools import islice, pairwise

import pytest

from hands.positions import positions
from hands.preflop import preflop
from hands.replay import replay
from hands.statistics import CHANCE, STATS, TAKEN
from histories.examples import career, room_files
from histories.formats import read_passages
from histories.hand import Action, Hand, Player, Verb


def generated_tournaments(count):
    for event in islice(career(), count):
        hands = [passage.content for passage in read_passages(next(iter(room_files(event).values())))]
        yield sorted(hands, key=lambda hand: hand.clock)


def test_a_replay_ends_with_the_stacks_that_the_next_hand_starts_with():
    compared = 0
    for hands in generated_tournaments(4):
        for hand, following in pairwise(hands):
            steps = replay(hand)
            assert len({step.pot + sum(seat.stack for seat in step.seats) for step in steps}) == 1
            for player in following.players:
                if before := hand.player(player.name):
                    assert steps[-1].of(before.seat).stack == player.stack
                    compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("hero", "play", "situation", "counted"),
    [
        ("BB", "CO fold, BTN fold, SB fold", "no_decision", {}),
        ("BB", "CO raise 5, BTN fold, SB fold, BB fold", "facing_open", {"three_bet": 0, "fold_to_steal": 1}),
        ("BB", "CO raise 5, BTN call 5, SB fold, BB raise 18", "three_bet", {"three_bet": 1}),
        ("BTN", "CO call 2, BTN raise 8", "facing_limp", {}),
        ("SB", "CO fold, BTN fold, SB call 1", "open", {"steal": 0}),
        ("BTN", "CO raise 100, BTN fold", "all_in", {}),
        (
            "CO",
            "CO raise 5, BTN raise 15, SB fold, BB fold, CO fold",
            "three_bet",
            {"steal": 1, "open_shove": 0, "open_then_fold": 1},
        ),
    ],
)
def test_what_counts_before_the_flop(hero, play, situation, counted):
    hand: Hand = next(generated_tournaments(1))[0]
    players = {name: Player(seat, name, 100, 100) for seat, name in enumerate(("CO", "BTN", "SB", "BB"), 1)}
    hand.players, hand.actions = list(players.values()), []
    for name, verb, chips, *_ in (
        f"{each} 0".split() for each in f"SB small_blind 1, BB big_blind 2, {play}".split(",")
    ):
        hand.actions.append(Action(0, players[name], Verb(verb), int(chips), chips == "100"))
    seats = positions(hand)
    found = preflop(hand, players[hero], seats)
    assert list(seats.values()) == list(players)
    assert found.situation == situation
    assert {
        name: bool(found.flags & TAKEN[name]) for name in STATS[2:] if found.flags & CHANCE[name]
    } == counted
