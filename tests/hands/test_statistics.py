"""Each statistic's rule, at the corners where trackers differ. The blinds are 1 and 2, and stacks 100."""

import pytest

from hands.decisions import parts_in
from hands.positions import positions
from hands.queries import STATISTIC_NAMES
from hands.statistics import ALL_STATS, CHANCE, TAKEN, counts_after, flags_before
from histories.builder import HandBuilder
from histories.hand import Event, Game, Hand
from histories.networks import Network

BOARD = ("2c", "7d", "Js", "9h", "4c")
OPEN = "CO raise_to 5, BTN call 5, SB fold, BB fold"


def played(play, *, game=Game.HOLDEM, ante=0, **stacks):
    """Streets are parted by slashes. A move is a player, a method of `HandBuilder`, and its chips."""
    event = Event(Network.POKERSTARS, "1", "", None, game, "Hold'em No Limit")
    table = HandBuilder(Hand(event, "1", 0, None, "I", 1, 2, "", 4, 2))
    for seat, name in enumerate(("CO", "BTN", "SB", "BB"), 1):
        table.ante(table.seat(seat, name, stacks.get(name, 100)), ante)
    streets = f"SB small_blind 1, BB big_blind 2, {play}".split("/")
    for street in streets:
        for name, move, chips, *_ in (f"{each} 0".split() for each in street.split(",") if each.strip()):
            getattr(table, move)(table.players[name], int(chips))
        table.next_street()
    table.hand.players, table.hand.board = (
        list(table.players.values()),
        BOARD[: len(streets) + 1] * (len(streets) > 1),
    )
    return table.hand


def counts(hand):
    seats, found = positions(hand), {}
    for player, part in parts_in(hand, seats).items():
        after = counts_after(part.after, part.saw_flop, part.showed_down, player.won > 0)
        found[player.name] = after._replace(flags=after.flags | flags_before(seats[player], part.before))
    return found


def did(hand, stat):
    """Whether they did, for those who had the chance."""
    return {
        name: bool(each.flags & TAKEN[stat])
        for name, each in counts(hand).items()
        if each.flags & CHANCE[stat]
    }


@pytest.mark.parametrize(
    ("stat", "play", "stacks", "expected"),
    [
        ("vpip", "CO fold, BTN fold, SB fold", {}, {"CO": 0, "BTN": 0, "SB": 0}),
        ("vpip", "CO fold, BTN fold, SB call 1, BB check", {}, {"CO": 0, "BTN": 0, "SB": 1, "BB": 0}),
        ("vpip", "CO fold, BTN call 2, SB fold", {"BB": 2}, {"CO": 0, "BTN": 1, "SB": 0}),
        ("limp", "CO fold, BTN call 2, SB call 1, BB check", {}, {"CO": 0, "BTN": 1}),
        ("limp", "CO fold, BTN fold, SB call 1, BB check", {}, {"CO": 0, "BTN": 0, "SB": 1}),
        # Calling takes the button's whole stack.
        ("three_bet", "CO raise_to 5, BTN call 5, SB fold, BB fold", {"BTN": 5}, {"SB": 0, "BB": 0}),
        # Once the others have folded, nobody is left with chips to answer the big blind.
        ("three_bet", "CO raise_to 20, BTN fold, SB fold, BB call 18", {"CO": 20}, {"BTN": 0, "SB": 0}),
        ("three_bet", "CO raise_to 5, BTN raise_to 6, SB fold, BB fold, CO call 1", {"BTN": 6}, {"BTN": 1}),
        ("squeeze", "CO raise_to 5, BTN call 5, SB raise_to 20, BB fold", {}, {"SB": 1}),
        ("squeeze", "CO call 2, BTN raise_to 8, SB fold, BB call 6, CO fold", {}, {"CO": 0}),
        (
            "fold_to_three_bet",
            "CO call 2, BTN raise_to 8, SB raise_to 100, BB fold, CO fold, BTN fold",
            {},
            {"BTN": 1},
        ),
        ("fold_to_three_bet", "CO raise_to 5, BTN raise_to 15, SB raise_to 40, BB fold, CO fold", {}, {}),
        (
            "four_bet",
            "CO raise_to 5, BTN raise_to 15, SB fold, BB fold, CO raise_to 40, BTN fold",
            {},
            {"SB": 0, "BB": 0, "CO": 1},
        ),
        ("four_bet", "CO raise_to 5, BTN fold, SB fold, BB raise_to 30, CO call 25", {"BB": 30}, {}),
        ("saw_flop", "CO fold, BTN fold, SB fold", {}, {"CO": 0, "BTN": 0, "SB": 0, "BB": 0}),
        ("saw_flop", "CO fold, BTN fold, SB fold / / /", {}, {"CO": 0, "BTN": 0, "SB": 0, "BB": 0}),
        ("cbet_flop", f"{OPEN} / CO check, BTN bet 5, CO fold", {}, {"CO": 0}),
        ("cbet_flop", "CO raise_to 5, BTN fold, SB fold, BB call 3 / BB bet 5, CO raise_to 20", {}, {}),
        ("cbet_flop", "CO fold, BTN fold, SB call 1, BB check / SB bet 2, BB fold", {}, {}),
        (
            "fold_to_cbet_flop",
            f"{OPEN} / CO bet 5, BTN raise_to 15, CO raise_to 40, BTN fold",
            {},
            {"BTN": 0},
        ),
        (
            "fold_to_cbet_flop",
            "CO raise_to 5, BTN call 5, SB fold, BB call 3 / BB check, CO bet 5, BTN raise_to 15, BB fold",
            {},
            {"BTN": 0},
        ),
        ("cbet_turn", f"{OPEN} / CO bet 5, BTN call 5 / CO bet 10", {}, {"CO": 1}),
        ("cbet_turn", f"{OPEN} / CO bet 5, BTN raise_to 15, CO call 10 / CO check, BTN bet 20", {}, {}),
        ("check_raise_flop", f"{OPEN} / CO check, BTN bet 5, CO raise_to 15", {}, {"CO": 1}),
        ("check_raise_flop", f"{OPEN} / CO check, BTN bet 15, CO call 15", {"BTN": 20}, {}),
        ("went_to_showdown", f"{OPEN} / CO bet 5, BTN fold, CO collect 13", {}, {"CO": 0, "BTN": 0}),
        # The big blind is all-in by posting, and shows down without a decision.
        (
            "went_to_showdown",
            "CO fold, BTN call 2, SB fold / / / BB collect 5",
            {"BB": 2},
            {"BTN": 1, "BB": 1},
        ),
        (
            "won_at_showdown",
            "CO fold, BTN call 2, SB fold / / / BB collect 5",
            {"BB": 2},
            {"BTN": 0, "BB": 1},
        ),
        # The small blind wins only the side pot, which is less than they put in.
        (
            "won_when_saw_flop",
            "CO raise_to 40, BTN fold, SB raise_to 45, BB call 43 / / / SB collect 10, CO collect 120",
            {"CO": 40, "SB": 45},
            {"CO": 1, "SB": 1, "BB": 0},
        ),
    ],
)
def test_who_had_the_chance_and_who_took_it(stat, play, stacks, expected):
    assert did(played(play, **stacks), stat) == expected


def test_a_fold_by_someone_whom_the_ante_put_all_in_is_no_decision():
    assert "CO" not in did(played("CO fold, BTN fold, SB fold", ante=1, CO=1), "vpip")


def test_aggression_counts_each_action_after_the_flop_but_checks():
    found = counts(played(f"{OPEN} / CO bet 5, BTN raise_to 15, CO call 10 / CO check, BTN bet 20, CO fold"))
    assert {name: each[1:] for name, each in found.items() if any(each[1:])} == {
        "CO": (1, 1, 1),
        "BTN": (2, 0, 0),
    }


def test_a_game_without_a_flop_gives_no_chances():
    assert not any(each.flags for each in counts(played(OPEN, game=Game.DRAW)).values())


def test_depth_is_at_the_first_decision_whoever_is_left_later():
    hand = played("CO raise_to 5, BTN fold, SB fold, BB raise_to 16, CO call 11", BB=16, BTN=60, SB=40)
    part = parts_in(hand, positions(hand))[hand.players[0]]
    assert (part.first_effective, part.last_effective) == (60, 16)


def test_every_statistic_has_a_name():
    assert sorted(STATISTIC_NAMES) == sorted(ALL_STATS)
