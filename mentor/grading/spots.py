"""The hero's decisions before the flop, at the depths that the solvers cover."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from core.remarks import Remark
from equity.cards import CARDS, hand_class
from equity.preflop.betting import ALL_IN, CALL, FOLD, Kind, Move
from hands.lines import SHORT_STACK_BB
from hands.positions import Position, positions
from histories.blinds import blinds_of
from histories.hand import CHOICES, Action, Game, Hand, Player, Verb

from . import reasons

DEEP_BB = 25
COMMITTED = 0.9
"""A bet of this share of all that a player can lose is an all-in: many keep a chip back."""


class Facing(StrEnum):
    NOBODY = "first_in"
    ALL_IN = "all_in"
    LIMP = "limp"
    RAISE = "raise"


class Play(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    RAISE = "raise"
    ALL_IN = "all_in"
    """A push, or the call of one."""


@dataclass(frozen=True, slots=True)
class Spot:
    hand: Hand
    hero: Player
    seats: dict[Player, Position]
    all_in: list[Player]
    """Those who chose to, before the hero."""
    facing: Facing
    play: Play
    effective_stack_bb: float
    stacks_behind_bb: list[float]
    """Of those still in and not all-in, the largest first."""
    obstacle: Remark | None
    """Why it cannot be graded."""
    before: tuple[tuple[Player, Move], ...] = ()
    move: Move = FOLD
    is_push_fold: bool = True
    """Short stacks, and nothing but folds and all-ins, the hero's play included."""
    has_bounties: bool = False

    @property
    def hand_class(self) -> str:
        return hand_class(*(CARDS[card] for card in self.hero.cards))

    @property
    def turn(self) -> int:
        """Which of the hero's decisions in the hand, from 1."""
        return 1 + sum(player is self.hero for player, _ in self.before)

    def size_of(self, player: Player, move: Move) -> float | None:
        """Of a raise or an all-in: in big blinds, antes apart."""
        if move == ALL_IN:
            return round((player.stack - player.ante) / blinds_of(self.hand).big, 2)
        return move.to or None


def find_spots(hand: Hand, *, has_bounties: bool) -> Iterator[Spot]:
    """Each decision for 25 big blinds or less, or against an all-in of 15 or less."""
    betting = _Betting(hand)
    for action in hand.actions if hand.hero and betting.big_blind else ():
        if action.street:
            return
        if action.verb in CHOICES:
            if action.player is hand.hero and (spot := _spot(betting, action, has_bounties)):
                yield spot
            betting.note(action)
        betting.bets[action.player] += action.chips


def find_spot(hand: Hand, *, has_bounties: bool) -> Spot | None:
    """The first of them."""
    return next(find_spots(hand, has_bounties=has_bounties), None)


def _spot(betting: "_Betting", action: Action, has_bounties: bool) -> Spot | None:
    hand, hero, big_blind = betting.hand, action.player, betting.big_blind
    depth = effective = min(hero.stack, _largest(betting.rivals(hero))) / big_blind
    if depth > SHORT_STACK_BB and betting.facing is Facing.ALL_IN:
        pushed = _largest(betting.all_in) / big_blind
        effective = pushed if pushed <= SHORT_STACK_BB else depth
    play = betting.play_of(action)
    if effective > DEEP_BB or (play is Play.CHECK and betting.facing is Facing.NOBODY):
        return None
    behind = (rival.stack for rival in betting.rivals(hero) if rival not in betting.all_in)
    return Spot(
        hand,
        hero,
        positions(hand),
        [*betting.all_in],
        betting.facing,
        play,
        effective,
        sorted((stack / big_blind for stack in behind), reverse=True),
        _obstacle(hand, hero),
        tuple(betting.moves),
        betting.move_of(action),
        betting.is_push_fold and depth <= SHORT_STACK_BB and play in (Play.FOLD, Play.ALL_IN),
        has_bounties,
    )


@dataclass
class _Betting:
    """As it really went, in chips."""

    hand: Hand
    bets: Counter[Player] = field(default_factory=Counter)
    folded: set[Player] = field(default_factory=set)
    all_in: list[Player] = field(default_factory=list)
    moves: list[tuple[Player, Move]] = field(default_factory=list)
    facing: Facing = Facing.NOBODY
    is_push_fold: bool = True

    def __post_init__(self) -> None:
        self.big_blind = blinds_of(self.hand).big

    def rivals(self, player: Player) -> list[Player]:
        others = (each for each in self.hand.players if each.dealt_in and each is not player)
        return [each for each in others if each not in self.folded]

    def at_risk(self, player: Player) -> int:
        most = max((rival.stack - rival.ante for rival in self.rivals(player)), default=0)
        return min(player.stack - player.ante, most)

    def play_of(self, action: Action) -> Play:
        if action.verb in (Verb.FOLD, Verb.CHECK):
            return Play(action.verb.value)
        if self.bets[action.player] + action.chips >= COMMITTED * self.at_risk(action.player):
            return Play.ALL_IN
        return Play.CALL if action.verb is Verb.CALL else Play.RAISE

    def move_of(self, action: Action) -> Move:
        if (play := self.play_of(action)) is Play.RAISE:
            return Move(Kind.RAISE, round((self.bets[action.player] + action.chips) / self.big_blind, 2))
        return FOLD if play is Play.FOLD else ALL_IN if play is Play.ALL_IN else CALL

    def note(self, action: Action) -> None:
        play, player = self.play_of(action), action.player
        self.moves.append((player, self.move_of(action)))
        match play:
            case Play.FOLD:
                self.folded.add(player)
            case Play.ALL_IN:
                # Push/fold says nothing of what a deep stack pushes with.
                self.is_push_fold &= bool(self.all_in) or self.at_risk(player) <= DEEP_BB * self.big_blind
                self.all_in.append(player)
                # A short stack that calls off behind a raise or a limp does not change the bet to be faced.
                if action.verb is not Verb.CALL or self.facing is Facing.NOBODY:
                    self.facing = Facing.ALL_IN
            case Play.RAISE:
                self.facing = Facing.RAISE
            case Play.CALL if self.facing is Facing.NOBODY:
                self.facing = Facing.LIMP
        self.is_push_fold &= play in (Play.FOLD, Play.ALL_IN)


def _obstacle(hand: Hand, hero: Player) -> Remark | None:
    name = hand.event.game_name
    if hand.event.game is not Game.HOLDEM or ("Limit" in name and "No Limit" not in name):
        return reasons.OTHER_GAME
    return None if len(set(hero.cards)) == 2 else reasons.UNKNOWN_CARDS


def _largest(players: Iterable[Player]) -> int:
    return max((player.stack for player in players), default=0)
