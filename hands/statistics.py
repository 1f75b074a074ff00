"""The statistics. Each says of one player in one hand whether they did it, or None if they had no chance to."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from histories.hand import Hand, Player, Verb

from .decisions import FLOP, PREFLOP, RAISES, TURN, WITHOUT_A_FLOP, Decision, Part
from .positions import STEALS_FROM, Position


@dataclass(frozen=True)
class Played:
    """All that a statistic may know of one player in one hand."""

    position: Position | None
    preflop: list[Decision]
    flop: list[Decision]
    turn: list[Decision]
    after_flop: list[Verb]
    """What they did on it and on the later streets."""
    saw_flop: bool | None
    """None in games that have no flop."""
    showed_down: bool
    won: bool
    """Collected from any pot, even at a net loss."""


def vpip(played: Played) -> bool | None:
    """Put chips in by choice."""
    return any(each.is_raise or each.verb is Verb.CALL for each in played.preflop) if played.preflop else None


def pfr(played: Played) -> bool | None:
    return any(each.is_raise for each in played.preflop) if played.preflop else None


def three_bet(played: Played) -> bool | None:
    return next((each.is_raise for each in played.preflop if each.raises == 1 and each.may_raise), None)


def steal(played: Played) -> bool | None:
    """Raised first in from the cut-off, the button or the small blind."""
    chances = played.preflop if played.position in STEALS_FROM else ()
    return next((each.is_raise for each in chances if each.is_first_in), None)


def fold_to_steal(played: Played) -> bool | None:
    chances = played.preflop if played.position in (Position.SB, Position.BB) else ()
    return next((each.verb is Verb.FOLD for each in chances if each.faces_steal), None)


def open_shove(played: Played) -> bool | None:
    """Of the raises first in, one that was all-in."""
    return played.preflop[0].all_in if _opened(played) else None


def open_then_fold(played: Played) -> bool | None:
    """Raised first in, and folded to a re-raise."""
    return played.preflop[1].verb is Verb.FOLD if _opened(played) and len(played.preflop) > 1 else None


def limp(played: Played) -> bool | None:
    """Called first in. Completing the small blind counts."""
    chances = () if played.position is Position.BB else played.preflop
    return next((each.verb is Verb.CALL for each in chances if each.is_first_in), None)


def squeeze(played: Played) -> bool | None:
    """A 3-bet after someone has called the raise."""
    chances = (each for each in played.preflop if each.raises == 1 and each.callers and each.may_raise)
    return next((each.is_raise for each in chances), None)


def fold_to_three_bet(played: Played) -> bool | None:
    """Made the first raise, over limpers too, and folded to the second."""
    chances = played.preflop if any(each.is_raise and not each.raises for each in played.preflop) else ()
    return next((each.verb is Verb.FOLD for each in chances if each.raises == 2), None)


def four_bet(played: Played) -> bool | None:
    return next((each.is_raise for each in played.preflop if each.raises == 2 and each.may_raise), None)


def saw_flop(played: Played) -> bool | None:
    return played.saw_flop


def cbet_flop(played: Played) -> bool | None:
    """The last raiser before the flop bet it, when nobody had."""
    return _continued(played.flop)


def fold_to_cbet_flop(played: Played) -> bool | None:
    return next(
        (each.verb is Verb.FOLD for each in played.flop if each.raises == 1 and each.faces_lead), None
    )


def cbet_turn(played: Played) -> bool | None:
    return _continued(played.turn) if cbet_flop(played) else None


def check_raise_flop(played: Played) -> bool | None:
    match played.flop:
        case [Decision(verb=Verb.CHECK), Decision(may_raise=True) as answer, *_]:
            return answer.is_raise
    return None


def went_to_showdown(played: Played) -> bool | None:
    return played.showed_down if played.saw_flop else None


def won_at_showdown(played: Played) -> bool | None:
    return played.won if went_to_showdown(played) else None


def won_when_saw_flop(played: Played) -> bool | None:
    return played.won if played.saw_flop else None


def aggression(played: Played) -> bool | None:
    """Bet or raised after the flop. A search takes it by the hand, but its rate is by the action: see `Counts`."""
    verbs = set(played.after_flop) - {Verb.CHECK}
    return not verbs.isdisjoint(RAISES) if verbs else None


STATISTICS: tuple[Callable[[Played], bool | None], ...] = (
    *(vpip, pfr, three_bet, steal, fold_to_steal, open_shove, open_then_fold),
    *(limp, squeeze, fold_to_three_bet, four_bet),
    *(saw_flop, cbet_flop, fold_to_cbet_flop, cbet_turn, check_raise_flop),
    *(went_to_showdown, won_at_showdown, won_when_saw_flop, aggression),
)
"""Stored flags depend on this order, so a new one goes last. There is room for 31."""

ALL_STATS = tuple(statistic.__name__ for statistic in STATISTICS)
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
    """What one player did in one hand."""

    flags: int
    """Two bits for each statistic: `CHANCE` and `TAKEN`."""
    bets: int
    """After the flop, raises included. With the calls and folds there, they measure aggression."""
    calls: int
    folds: int


def counts_in(
    hand: Hand, parts: Mapping[Player, Part], seats: Mapping[Player, Position], only: Player | None = None
) -> Iterator[tuple[Player, Part, Counts]]:
    """For each of those dealt in, or for `only` one of them."""
    ends = [part.folded_on for part in parts.values()]
    has_showdown = ends.count(None) > 1
    # A room can show the cards that would have come, so a board alone proves no flop.
    has_flop = len(hand.board) >= 3 and len(ends) - ends.count(PREFLOP) > 1
    is_flop_game = hand.event.game not in WITHOUT_A_FLOP
    for player, part in [(only, parts[only])] if only else parts.items():
        saw = has_flop and part.folded_on != PREFLOP if is_flop_game else None
        showed_down = has_showdown and part.folded_on is None
        yield player, part, _counts(seats.get(player), part.choices, saw, showed_down, player.won > 0)


@lru_cache(maxsize=8192)
def _counts(
    position: Position | None, choices: tuple[Any, ...], saw: bool | None, showed_down: bool, won: bool
) -> Counts:
    """Cached, since a few hundred ways to play a hand cover nearly all that are played."""
    decisions = list(map(Decision._make, choices))
    preflop, flop, turn = ([each for each in decisions if each.street == on] for on in (PREFLOP, FLOP, TURN))
    later = [each.verb for each in decisions if each.street != PREFLOP]
    played, flags = Played(position, preflop, flop, turn, later, saw, showed_down, won), 0
    for name, statistic in zip(ALL_STATS, STATISTICS, strict=True):
        if (taken := statistic(played)) is not None:
            flags |= CHANCE[name] | TAKEN[name] * taken
    bets = later.count(Verb.BET) + later.count(Verb.RAISE)
    return Counts(flags, bets, later.count(Verb.CALL), later.count(Verb.FOLD))


def _opened(played: Played) -> bool:
    return bool(played.preflop) and played.preflop[0].is_first_in and played.preflop[0].is_raise


def _continued(street: list[Decision]) -> bool | None:
    return next((each.is_raise for each in street if each.has_lead and not each.raises), None)
