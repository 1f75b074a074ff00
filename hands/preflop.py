"""What the hero faced before the flop, in a word."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from histories.hand import Hand, Player

from .decisions import PREFLOP, WITHOUT_A_FLOP, Decision, Part, parts_in
from .positions import Position
from .statistics import counts_in


class Situation(StrEnum):
    """At the hero's last decision before the flop. Where several apply, the later one here is taken."""

    NO_DECISION = "no_decision"
    OPEN = "open"
    FACING_LIMP = "facing_limp"
    FACING_OPEN = "facing_open"
    THREE_BET = "three_bet"
    ALL_IN = "all_in"


class Preflop(NamedTuple):
    situation: Situation | None
    """None in games that have no flop."""
    effective_stack: int
    """The hero's or the largest opponent's still in at that decision, whichever is less, before the ante."""
    flags: int


def preflop(hand: Hand, hero: Player, seats: Mapping[Player, Position]) -> Preflop:
    _, part, counts = next(counts_in(hand, parts_in(hand, seats, hero), seats, hero))
    return Preflop(situation_of(hand, part), part.last_effective, counts.flags)


def situation_of(hand: Hand, part: Part) -> Situation | None:
    decisions = (Decision._make(choice) for choice in reversed(part.choices))
    if (last := next((each for each in decisions if each.street == PREFLOP), None)) is None:
        return None if hand.event.game in WITHOUT_A_FLOP else Situation.NO_DECISION
    if last.all_in or last.faces_all_in:
        return Situation.ALL_IN
    if not last.raises:
        return Situation.FACING_LIMP if last.callers else Situation.OPEN
    return Situation.THREE_BET if last.raises > 1 or last.is_raise else Situation.FACING_OPEN
