"""What the hero faced before the flop, in a word."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from histories.hand import Hand, Player

from .decisions import Decision, Part, parts_in
from .positions import Position
from .statistics import flags_before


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
    part = parts_in(hand, seats, hero)[hero]
    return Preflop(situation_of(part), part.last_effective, flags_before(seats.get(hero), part.before))


def situation_of(part: Part) -> Situation | None:
    if not part.before:
        return None if part.saw_flop is None else Situation.NO_DECISION
    last = Decision._make(part.before[-1])
    if last.all_in or last.faces_all_in:
        return Situation.ALL_IN
    if not last.raises:
        return Situation.FACING_LIMP if last.callers else Situation.OPEN
    return Situation.THREE_BET if last.raises > 1 or last.is_raise else Situation.FACING_OPEN
