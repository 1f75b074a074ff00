"""A table rounded to a grid, so that like spots ask the solvers the same question and share the answer."""

import math
from dataclasses import replace

from equity.preflop.betting import FOLD
from equity.pushfold import Table
from histories.hand import Player

from .spots import Spot

FINE, COARSE = 2**0.25, 2.0
"""The ratios between steps: for the stacks of the hero and of those in the pot, and for shorter ones still to act."""
DEEPEST_BB = 64
SHALLOWEST_BB = 4
"""A shorter stack is nearly in by posting, so its exact size matters."""
ANTES_STEP_BB = 0.25
"""Of all the table's antes together."""


def rounded(table: Table, spot: Spot) -> Table | None:
    """None where rounding would change the game. Under ICM and with bounties, ranges turn on every stack."""
    moves, stacks = dict(spot.before), dict(zip(spot.seats, table.stacks, strict=True))
    shortest = min(stack for player, stack in stacks.items() if moves.get(player) != FOLD)
    if not table.is_for_chips_alone or spot.turn > 1 or shortest < SHALLOWEST_BB:
        return None
    own = _step(stacks[spot.hero], FINE)

    def stack_of(player: Player) -> float:
        if player is spot.hero or moves.get(player, FOLD) != FOLD:
            return _step(stacks[player], FINE)
        if player in moves or player.stack >= spot.hero.stack:
            return own * COARSE
        return min(_step(stacks[player], COARSE), own)

    return replace(
        table,
        stacks=tuple(map(stack_of, stacks)),
        ante=_antes(table.ante * len(stacks)) / len(stacks),
        big_blind_ante=_antes(table.big_blind_ante),
    )


def _step(stack: float, ratio: float) -> float:
    """
    >>> [_step(stack, FINE) for stack in (10.6, 11.9, 13, 150)]
    [11.31, 11.31, 13.45, 64.0]
    """
    return round(ratio ** round(math.log(min(stack, DEEPEST_BB), ratio)), 2)


def _antes(total: float) -> float:
    return round(total / ANTES_STEP_BB) * ANTES_STEP_BB
