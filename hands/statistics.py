"""The statistics. Each says of one player in one hand whether they did it, or None if they had no chance to."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from histories.hand import Verb

from .decisions import FLOP, RAISES, TURN, Choices, Decision, decisions_of
from .positions import STEALS_FROM, Position

Played = TypeVar("Played")


@dataclass(frozen=True)
class Before:
    """All that a statistic may know of one player before the flop."""

    position: Position | None
    decisions: list[Decision]


@dataclass(frozen=True)
class After:
    """All that a statistic may know of one player from the flop on."""

    saw_flop: bool
    decisions: list[Decision]
    showed_down: bool
    won: bool
    """Collected from any pot, even at a net loss."""

    def on(self, street: int) -> list[Decision]:
        return [each for each in self.decisions if each.street == street]


def vpip(played: Before) -> bool | None:
    """Put chips in by choice."""
    return (
        any(each.is_raise or each.verb is Verb.CALL for each in played.decisions)
        if played.decisions
        else None
    )


def pfr(played: Before) -> bool | None:
    return any(each.is_raise for each in played.decisions) if played.decisions else None


def three_bet(played: Before) -> bool | None:
    return next((each.is_raise for each in played.decisions if each.raises == 1 and each.may_raise), None)


def steal(played: Before) -> bool | None:
    """Raised first in from the cut-off, the button or the small blind."""
    chances = played.decisions if played.position in STEALS_FROM else ()
    return next((each.is_raise for each in chances if each.is_first_in), None)


def fold_to_steal(played: Before) -> bool | None:
    chances = played.decisions if played.position in (Position.SB, Position.BB) else ()
    return next((each.verb is Verb.FOLD for each in chances if each.faces_steal), None)


def open_shove(played: Before) -> bool | None:
    """Of the raises first in, one that was all-in."""
    return played.decisions[0].all_in if _opened(played) else None


def open_then_fold(played: Before) -> bool | None:
    """Raised first in, and folded to a re-raise."""
    return played.decisions[1].verb is Verb.FOLD if _opened(played) and len(played.decisions) > 1 else None


def limp(played: Before) -> bool | None:
    """Called first in. Completing the small blind counts."""
    chances = () if played.position is Position.BB else played.decisions
    return next((each.verb is Verb.CALL for each in chances if each.is_first_in), None)


def squeeze(played: Before) -> bool | None:
    """A 3-bet after someone has called the raise."""
    chances = (each for each in played.decisions if each.raises == 1 and each.callers and each.may_raise)
    return next((each.is_raise for each in chances), None)


def fold_to_three_bet(played: Before) -> bool | None:
    """Made the first raise, over limpers too, and folded to the second."""
    chances = played.decisions if any(each.is_raise and not each.raises for each in played.decisions) else ()
    return next((each.verb is Verb.FOLD for each in chances if each.raises == 2), None)


def four_bet(played: Before) -> bool | None:
    return next((each.is_raise for each in played.decisions if each.raises == 2 and each.may_raise), None)


def saw_flop(played: After) -> bool | None:
    return played.saw_flop


def cbet_flop(played: After) -> bool | None:
    """The last raiser before the flop bet it, when nobody had."""
    return _continued(played.on(FLOP))


def fold_to_cbet_flop(played: After) -> bool | None:
    return next(
        (each.verb is Verb.FOLD for each in played.on(FLOP) if each.raises == 1 and each.faces_lead), None
    )


def cbet_turn(played: After) -> bool | None:
    return _continued(played.on(TURN)) if cbet_flop(played) else None


def check_raise_flop(played: After) -> bool | None:
    match played.on(FLOP):
        case [Decision(verb=Verb.CHECK), Decision(may_raise=True) as answer, *_]:
            return answer.is_raise
    return None


def went_to_showdown(played: After) -> bool | None:
    return played.showed_down if played.saw_flop else None


def won_at_showdown(played: After) -> bool | None:
    return played.won if went_to_showdown(played) else None


def won_when_saw_flop(played: After) -> bool | None:
    return played.won if played.saw_flop else None


def aggression(played: After) -> bool | None:
    """Bet or raised after the flop. A search takes it by the hand, but its rate is by the action: see `Counts`."""
    verbs = {each.verb for each in played.decisions} - {Verb.CHECK}
    return not verbs.isdisjoint(RAISES) if verbs else None


BEFORE = (
    vpip,
    pfr,
    three_bet,
    steal,
    fold_to_steal,
    open_shove,
    open_then_fold,
    limp,
    squeeze,
    fold_to_three_bet,
    four_bet,
)
AFTER = (
    saw_flop,
    cbet_flop,
    fold_to_cbet_flop,
    cbet_turn,
    check_raise_flop,
    went_to_showdown,
    won_at_showdown,
    won_when_saw_flop,
    aggression,
)

ALL_STATS = tuple(statistic.__name__ for statistic in (*BEFORE, *AFTER))
"""Stored flags depend on this order, so any change raises `imports.rebuilding.VERSION`. There is room for 31."""
STATS = ALL_STATS[:7]
"""Those of a tournament's review."""
CHANCE = {name: 1 << 2 * index for index, name in enumerate(ALL_STATS)}
TAKEN = {name: 2 << 2 * index for index, name in enumerate(ALL_STATS)}


def wanted_flags(
    *, did: Collection[str], did_not: Collection[str], could: Collection[str]
) -> tuple[int, int]:
    """The bits that a hand must have, and those that it must lack. Not doing something takes the chance to."""
    present = {TAKEN[name] for name in did} | {CHANCE[name] for name in (*did_not, *could)}
    return sum(present), sum({TAKEN[name] for name in did_not})


class Counts(NamedTuple):
    """What one player did from the flop on."""

    flags: int
    """Two bits for each statistic: `CHANCE` and `TAKEN`."""
    bets: int
    """Raises included. With the calls and folds, they measure aggression."""
    calls: int
    folds: int


# These two are cached, since a few hundred ways to play cover nearly all hands.


@lru_cache(maxsize=4096)
def flags_before(position: Position | None, choices: Choices) -> int:
    return _flags(BEFORE, Before(position, decisions_of(choices)))


@lru_cache(maxsize=4096)
def counts_after(choices: Choices, saw: bool | None, showed_down: bool, won: bool) -> Counts:
    """`saw` is None in games that have no flop."""
    decisions = decisions_of(choices)
    flags = 0 if saw is None else _flags(AFTER, After(saw, decisions, showed_down, won))
    verbs = Counter(each.verb for each in decisions)
    return Counts(flags, verbs[Verb.BET] + verbs[Verb.RAISE], verbs[Verb.CALL], verbs[Verb.FOLD])


def _flags(statistics: Iterable[Callable[[Played], bool | None]], played: Played) -> int:
    answers = ((statistic.__name__, statistic(played)) for statistic in statistics)
    return sum(CHANCE[name] | TAKEN[name] * taken for name, taken in answers if taken is not None)


def _opened(played: Before) -> bool:
    return bool(played.decisions) and played.decisions[0].is_first_in and played.decisions[0].is_raise


def _continued(street: list[Decision]) -> bool | None:
    return next((each.is_raise for each in street if each.has_lead and not each.raises), None)
