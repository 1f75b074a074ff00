"""What each player faced on each street, and what they did about it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from histories.hand import CHOICES, Game, Hand, Player, Verb

from .positions import STEALS_FROM, Position

FLOP, TURN = 1, 2
WITHOUT_A_FLOP = (Game.STUD, Game.DRAW)
RAISES = frozenset({Verb.BET, Verb.RAISE})
_PAYOUTS = frozenset({Verb.RETURN, Verb.COLLECT})
_FOLD, _CALL = Verb.FOLD, Verb.CALL

Choices = tuple[tuple[Any, ...], ...]
"""The fields of each `Decision`. An import makes millions, and a plain tuple costs a fifth as much."""


class Decision(NamedTuple):
    """One choice, and what had happened before it on its street."""

    street: int
    verb: Verb
    all_in: bool
    raises: int
    """A bet counts as the first."""
    callers: int
    """Since the last raise."""
    faces_steal: bool
    """The one raise so far came first in from a late position, and nobody has called."""
    faces_all_in: bool
    """The last raise was all-in, or calling it takes all the player's chips."""
    may_raise: bool
    """The player has more than a call, and an opponent has chips with which to answer."""
    has_lead: bool
    """The player made the last bet or raise of the street before."""
    faces_lead: bool
    """The last bet or raise is by the player who has the lead."""

    @property
    def is_raise(self) -> bool:
        return self.verb in RAISES

    @property
    def is_first_in(self) -> bool:
        return not self.raises and not self.callers


@dataclass(slots=True, eq=False)
class Part:
    """One player's part in a hand.

    An effective stack is theirs or the largest opponent's still in, whichever is less, before the ante.
    """

    behind: int
    first_effective: int
    """At their first decision, which is the depth at which they chose to play or not."""
    last_effective: int
    """At their last decision before the flop."""
    bet: int = 0
    before: Choices = ()
    after: Choices = ()
    """From the flop on."""
    saw_flop: bool | None = False
    """None in games that have no flop."""
    is_in: bool = True
    showed_down: bool = False


def decisions_of(choices: Choices) -> list[Decision]:
    return list(map(Decision._make, choices))


def parts_in(hand: Hand, seats: Mapping[Player, Position], only: Player | None = None) -> dict[Player, Part]:
    """Of those dealt in. If `only` one matters, the others' parts may end where that one folds."""
    dealt_in = [player for player in hand.players if player.dealt_in or player is hand.hero]
    stacks = sorted([player.stack for player in dealt_in])
    parts, with_chips = {}, 0
    for player in dealt_in:
        effective = _effective(player, stacks)
        parts[player] = start = Part(player.stack - player.ante - player.dead, effective, effective)
        with_chips += start.behind > 0

    street = raises = callers = to_match = 0
    raiser: Player | None = None
    leader: Player | None = None
    is_steal = is_shove = False
    for action in () if hand.event.game in WITHOUT_A_FLOP else hand.actions:
        player, verb = action.player, action.verb
        if verb in _PAYOUTS or (part := parts.get(player)) is None or not part.is_in:
            continue
        if action.street != street:
            street, leader, raiser, is_steal = action.street, raiser, None, False
            raises = callers = to_match = 0
            for each in parts.values():
                each.bet, each.saw_flop = 0, each.saw_flop or each.is_in
        # GG can fold a player whom the ante has put all-in, which is no decision of theirs.
        if verb in CHOICES and part.behind:
            has_more = part.bet + part.behind > to_match
            choice = (
                street,
                verb,
                action.all_in,
                raises,
                callers,
                is_steal and not callers,
                raises > 0 and (is_shove or not has_more),
                has_more and with_chips > 1,
                player is leader,
                raises > 0 and raiser is leader,
            )
            if street:
                part.after += (choice,)
            else:
                part.last_effective = _effective(player, stacks)
                part.first_effective = part.first_effective if part.before else part.last_effective
                part.before += (choice,)
        if verb is _FOLD:
            part.is_in = False
            if player is only:
                return parts
            stacks.remove(player.stack)
            with_chips -= part.behind > 0
        elif action.chips:
            part.bet += action.chips
            part.behind -= action.chips
            with_chips -= not part.behind
            to_match = part.bet if part.bet > to_match else to_match
            if verb in RAISES:
                is_steal = not (street or raises or callers) and seats.get(player) in STEALS_FROM
                raises, callers, raiser, is_shove = raises + 1, 0, player, action.all_in
            callers += verb is _CALL
    _end(hand, parts.values())
    return parts


def _end(hand: Hand, parts: Collection[Part]) -> None:
    """Those who are all-in see the flop with no more actions."""
    live = [part for part in parts if part.is_in]
    for part in live if len(live) > 1 else ():
        part.showed_down, part.saw_flop = True, part.saw_flop or len(hand.board) >= 3
    for part in parts if hand.event.game in WITHOUT_A_FLOP else ():
        part.saw_flop = None


def _effective(player: Player, stacks: list[int]) -> int:
    """`stacks` are those still in, in ascending order. Only the largest can exceed every opponent's."""
    return stacks[-2] if len(stacks) > 1 and player.stack > stacks[-2] else player.stack
