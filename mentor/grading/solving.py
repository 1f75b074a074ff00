"""A spot as a question for one of the two solvers: push/fold where that is all there is, or else the whole game."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from core.errors import Refusal
from core.remarks import Remark
from equity import pushfold
from equity.preflop.betting import ALL_IN, CALL, FOLD, Betting, Move, crowded
from equity.preflop.choices import OF_THE_POT, Choice, least_tolerance
from equity.preflop.styles import Style
from equity.pushfold import Table
from hands.lines import SHORT_STACK_BB
from histories.blinds import blinds_of
from histories.hand import POSTS, Player, Verb

from . import reasons
from .spots import DEEP_BB, Facing, Play, Spot

DEEP_STACKS_ALLOWANCE_BB = 0.4
VERY_DEEP_BB = 80
"""Eight such stacks behind a push of 10 bb raise its EV by up to the whole allowance."""


@dataclass(frozen=True)
class PushFold:
    spot: Spot
    table: Table
    """For chips, with no bounties."""
    styles = (Style.PLAIN,)

    @property
    def move(self) -> Move:
        return ALL_IN if self.spot.play is Play.ALL_IN else FOLD

    def play_of(self, move: Move) -> Play:
        return Play(move.kind.value)

    def solve(self, table: Table, _style: Style) -> Choice:
        order = list(self.spot.seats)
        seat, all_in = order.index(self.spot.hero), tuple(order.index(player) for player in self.spot.all_in)
        if any(rival > seat for rival in all_in):
            raise refusal(reasons.UNUSUAL_POSTS)
        decision = _decide(table, seat, all_in)
        pushed, evs = np.array([[*decision.hands.values()], [*decision.all_in_ev.values()]], np.float32)
        return Choice(
            seat,
            (FOLD, ALL_IN),
            played=np.array([1 - pushed, pushed]),
            evs=np.array([np.full_like(evs, decision.fold_ev), evs]),
            tolerances=np.full((2, 2), tolerance_bb(self.spot), np.float32),
            held=np.ones_like(evs),
        )


@dataclass(frozen=True)
class WholeGame:
    spot: Spot
    table: Table
    styles = tuple(Style)

    @property
    def move(self) -> Move:
        return self._walked[1].named(self.spot.move)

    def play_of(self, move: Move) -> Play:
        betting = self._walked[1]
        if move == CALL and (not betting.can_fold or betting.price >= betting.at_risk):
            return Play.ALL_IN if betting.can_fold else Play.CHECK
        return Play(move.kind.value)

    def solve(self, table: Table, style: Style) -> Choice:
        from equity.preflop.solver import decide

        # Only a limp or a raise adds to the usual moves, so folds and all-ins in like spots share a solution.
        return decide(table, self._walked[0], style, then=None if self.move in (FOLD, ALL_IN) else self.move)

    @cached_property
    def _walked(self) -> tuple[list[Move], Betting]:
        """The model passes over a seat with nothing to decide, and over one that it shuts out."""
        order, line, betting = list(self.spot.seats), [], Betting.start(self.table)
        for player, move in self.spot.before:
            if not betting.is_over and order[betting.seat] is player:
                line.append(betting.named(move))
                betting = betting.after(line[-1])
            elif move != FOLD and order.index(player) not in betting.live:
                raise crowded()
        if order.index(self.spot.hero) not in betting.live:
            raise crowded()
        if betting.is_over or order[betting.seat] is not self.spot.hero:
            raise refusal(reasons.NO_CHOICE)
        return line, betting


Question = PushFold | WholeGame
_decide = lru_cache(maxsize=1024)(pushfold.decide)


def question_for(spot: Spot) -> Question:
    return (PushFold if spot.is_push_fold else WholeGame)(spot, _table(spot))


def tolerance_bb(spot: Spot) -> float:
    """In push/fold. Real ranges stray further from the equilibrium with bounties, and in a three-way pot."""
    tolerance = least_tolerance(len(spot.seats)) + DEEP_STACKS_ALLOWANCE_BB * _blur(spot)
    if len(spot.all_in) > 1 or (spot.all_in and spot.has_bounties):
        tolerance += OF_THE_POT * spot.effective_stack_bb * (len(spot.all_in) + 1)
    return round(tolerance, 3)


def refusal(reason: Remark) -> Refusal:
    return Refusal(reason.code, reason.template)


def _blur(spot: Spot) -> float:
    """From 0 to 1. In the model a deep stack risks all of it to call, so it calls less than a player would."""
    largest, second, *_ = *spot.stacks_behind_bb, 0, 0
    if spot.facing is Facing.ALL_IN:
        return float(largest > DEEP_BB)
    return min(max((second - SHORT_STACK_BB) / (VERY_DEEP_BB - SHORT_STACK_BB), 0), 1)


def _table(spot: Spot) -> Table:
    """Refused unless the model's table posts exactly what each player really did."""
    order, (small, big, ante, _) = list(spot.seats), blinds_of(spot.hand)
    if not {spot.hero, *(player for player, _ in spot.before)} <= {*order}:
        raise refusal(reasons.UNUSUAL_POSTS)
    is_table_ante = sum(player.ante > 0 for player in order) == 1
    has_small_blind = any(action.verb is Verb.SMALL_BLIND for action in spot.hand.actions)
    table = Table(
        tuple(player.stack / big for player in order),
        ante=0 if is_table_ante else ante / big,
        big_blind_ante=ante / big if is_table_ante else 0,
        small_blind=min(small / big, 1) if has_small_blind else 0,
    )
    for player, posted in zip(order, table.posted, strict=True):
        if not math.isclose(_posted(spot, player) / big, posted, abs_tol=1e-6):
            raise refusal(reasons.UNUSUAL_POSTS)
    return table


def _posted(spot: Spot, player: Player) -> int:
    blinds = (action for action in spot.hand.actions if action.verb in POSTS and action.player is player)
    return player.ante + sum(action.chips for action in blinds)
