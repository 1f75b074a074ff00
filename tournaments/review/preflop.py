"""What the hero faced before the flop, and what they did about it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from tournaments.rooms.hands import CHOICES, Game, Hand, Player, Verb

from .positions import Position


class Situation(StrEnum):
    """At the hero's last decision before the flop. Where several apply, the later one here is taken."""

    NO_DECISION = "no_decision"
    OPEN = "open"
    FACING_LIMP = "facing_limp"
    FACING_OPEN = "facing_open"
    THREE_BET = "three_bet"
    ALL_IN = "all_in"


STATS = ("vpip", "pfr", "three_bet", "steal", "fold_to_steal", "open_shove", "open_then_fold")
CHANCE = {name: 1 << 2 * index for index, name in enumerate(STATS)}
TAKEN = {name: 2 << 2 * index for index, name in enumerate(STATS)}
"""Each statistic has two bits of a hand's flags, so that one `GROUP BY` counts them all."""

WITHOUT_A_FLOP = (Game.STUD, Game.DRAW)

_STEALS_FROM = frozenset({Position.CO, Position.BTN, Position.SB})
_BLINDS = frozenset({Position.SB, Position.BB})
_FOLD, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CALL, Verb.BET, Verb.RAISE


class Preflop(NamedTuple):
    situation: Situation | None
    """None in games that have no flop."""
    effective_stack: int
    """The hero's or the largest opponent's still in at that decision, whichever is less, before the ante."""
    flags: int


def preflop(hand: Hand, hero: Player, seats: Mapping[Player, Position]) -> Preflop:  # noqa: C901
    """One pass that ends when the hero folds, because it runs for every hand of an import."""
    opponents = [player for player in hand.players if player.dealt_in and player is not hero]
    if hand.event.game in WITHOUT_A_FLOP:
        return Preflop(None, _effective(hero, opponents), 0)

    situation, facing = Situation.NO_DECISION, opponents.copy()
    flags = raises = callers = to_match = 0
    bets: dict[Player, int] = {}
    is_steal = is_shove = opened = False
    for action in hand.actions:
        if action.street:
            break
        player, verb = action.player, action.verb
        is_raise = verb is _RAISE or verb is _BET
        # GG can fold a player whom the ante has put all-in, which is no decision of theirs.
        if player is hero and verb in CHOICES and hero.stack > hero.ante:
            facing = opponents.copy()
            can_raise = hero.stack - hero.ante > to_match
            flags |= CHANCE["vpip"] | CHANCE["pfr"]
            if is_raise:
                flags |= TAKEN["vpip"] | TAKEN["pfr"]
            elif verb is _CALL:
                flags |= TAKEN["vpip"]

            if not raises and callers:
                situation = Situation.FACING_LIMP
            elif not raises:
                situation, opened = Situation.OPEN, is_raise
                if seats.get(hero) in _STEALS_FROM:
                    flags |= _chance("steal", is_raise)
                if is_raise:
                    flags |= _chance("open_shove", action.all_in)
            elif raises == 1:
                situation = Situation.THREE_BET if is_raise else Situation.FACING_OPEN
                if can_raise and any(each.stack - each.ante > bets.get(each, 0) for each in opponents):
                    flags |= _chance("three_bet", is_raise)
                if is_steal and not callers and seats.get(hero) in _BLINDS:
                    flags |= _chance("fold_to_steal", verb is _FOLD)
            else:
                situation = Situation.THREE_BET
                if opened:
                    flags, opened = flags | _chance("open_then_fold", verb is _FOLD), False
            if action.all_in or (raises and (is_shove or not can_raise)):
                situation = Situation.ALL_IN
            if verb is _FOLD:
                break

        if verb is _FOLD:
            if player in opponents:
                opponents.remove(player)
        elif verb is not Verb.RETURN and verb is not Verb.COLLECT:
            bets[player] = bet = bets.get(player, 0) + action.chips
            if bet > to_match:
                to_match = bet
            if is_raise:
                is_steal = not raises and not callers and seats.get(player) in _STEALS_FROM
                raises, is_shove = raises + 1, action.all_in
            elif verb is _CALL:
                callers += 1
    return Preflop(situation, _effective(hero, facing), flags)


def _chance(name: str, taken: bool) -> int:
    return CHANCE[name] | TAKEN[name] if taken else CHANCE[name]


def _effective(hero: Player, opponents: list[Player]) -> int:
    largest = 0
    for player in opponents:
        if player.stack > largest:
            largest = player.stack
    return min(hero.stack, largest or hero.stack)
