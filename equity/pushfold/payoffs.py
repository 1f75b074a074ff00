"""What each way of ending a hand is worth to every seat."""

import numpy as np
from numpy.typing import NDArray

from equity.icm import icm_of_many

from .table import Table

Amounts = NDArray[np.float64]
Seats = NDArray[np.intp]


def final_stacks(table: Table, all_in: Seats, places: Seats) -> Amounts:
    """Everyone's chips, by [showdown, result, seat].

    A row of `all_in` holds the seats that reach one showdown. A row of `places` ranks those players'
    hands: 0 is the best, and equal numbers tie.

    >>> final_stacks(Table((10, 4, 6)), np.array([[0, 1, 2]]), np.array([[2, 0, 1], [0, 0, 1]])).tolist()
    [[[4.0, 12.0, 4.0], [14.0, 6.0, 0.0]]]
    """
    showdowns = np.arange(len(all_in))[:, None]
    stakes = np.array(table.stakes, dtype=float)[all_in]
    bets = np.tile(np.array(table.bets, dtype=float), (len(all_in), 1))
    bets[showdowns, all_in] = stakes

    # Each stake closes a pot, the smallest first. What nobody matches goes back to its owner.
    caps = np.sort(stakes)
    matched = np.minimum(bets[:, None, :], caps[:, :, None])
    pots = np.diff(matched.sum(axis=2) + table.dead_money, prepend=0)
    kept = np.array(table.stakes) - matched[:, -1]

    eligible = stakes[:, None, :] >= caps[:, :, None]
    standing = np.where(eligible[:, None], places[None, :, None, :], len(table.stacks))
    winners = standing == standing.min(axis=3, keepdims=True)
    winnings = (winners / winners.sum(axis=3, keepdims=True) * pots[:, None, :, None]).sum(axis=2)

    stacks = np.repeat(kept[:, None, :], len(places), axis=1)
    stacks[showdowns, :, all_in] += winnings.transpose(0, 2, 1)
    return stacks


def payoffs(table: Table, all_in: Seats, places: Seats) -> Amounts:
    """What every seat has gained since before posting, in big blinds or their worth in prize money."""
    before, after = np.array(table.stacks, dtype=float), final_stacks(table, all_in, places)
    if not table.payouts:
        return np.asarray(after - before)
    equity = _prize_equity(table, np.vstack([before, after.reshape(-1, len(before))]))
    return np.reshape(equity[1:] - equity[0], after.shape)


def _prize_equity(table: Table, stacks: Amounts) -> Amounts:
    """ICM for those who are left. Those who bust together are ranked by the stacks they started with."""
    before, bust = np.array(table.stacks), stacks == 0
    left = (~bust).sum(axis=1, keepdims=True)
    best_place = left + bust.astype(int) @ (before[:, None] > before)
    sharing = np.maximum(bust.astype(int) @ (before[:, None] == before), 1)
    paid_so_far = np.cumsum([0, *table.prizes_bb])
    owed = paid_so_far.take(best_place + sharing, mode="clip") - paid_so_far.take(best_place, mode="clip")
    return np.where(bust, owed / sharing, icm_of_many(stacks, table.prizes_bb))
