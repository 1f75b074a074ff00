"""Every run-out of a flop, a turn or a river, for any number of deals."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from .evaluator import evaluate
from .jit import kernel
from .tables import CARD_KEYS, CARD_MASKS, COMBO_KEYS, COMBO_MASKS, Tables
from .values import CATEGORY_SHIFT, Integers

Floats = NDArray[np.float64]


@cache
def card_sets(size: int) -> Integers:
    """The key and the mask of every set of no, one or two cards."""
    if size == 0:
        return np.zeros((1, 2), np.int64)
    return np.column_stack([CARD_KEYS, CARD_MASKS] if size == 1 else [COMBO_KEYS, COMBO_MASKS])


@kernel
def play_run_outs(
    offsets: NDArray[np.uint16],
    plain: NDArray[np.uint16],
    flushes: NDArray[np.uint16],
    combos: Integers,
    deals: NDArray[np.uint16],
    weights: Floats,
    board_key: int,
    board_mask: int,
    dead_mask: int,
    run_outs: Integers,
    wins: Floats,
    made: Floats,
    by_run_out: Floats,
) -> None:
    """Add each deal's weight, once for each run-out, to its set of winners and to each seat's category.

    `by_run_out` gathers each run-out's weight, and the hero's part of it.
    """
    tables = Tables(offsets, plain, flushes)
    for deal in range(len(deals)):
        weight, gone = weights[deal], board_mask | dead_mask
        for seat in range(deals.shape[1]):
            gone |= combos[deals[deal, seat], 1]
        for run_out in range(len(run_outs)):
            if run_outs[run_out, 1] & gone:
                continue
            key, mask = board_key + run_outs[run_out, 0], board_mask | run_outs[run_out, 1]
            best = winners = sharing = 0
            for seat in range(deals.shape[1]):
                combo = deals[deal, seat]
                value = evaluate(tables, key + combos[combo, 0], mask | combos[combo, 1])
                made[seat, value >> CATEGORY_SHIFT] += weight
                winners = winners * (value <= best) | (value >= best) << seat
                sharing = sharing * (value <= best) + (value >= best)
                best = max(best, value)
            wins[winners] += weight
            by_run_out[run_out, 0] += weight
            by_run_out[run_out, 1] += weight * (winners & 1) / sharing
