"""Push/fold played with cards. It uses nothing of the solver's but the ranges, not even the match-ups."""

import numpy as np

from equity.cards import CLASSES, hand_class
from equity.kernels.evaluator import evaluate
from equity.kernels.jit import kernel
from equity.kernels.tables import CARD_KEYS, CARD_MASKS, tables
from tests.equity.pushfold.audit import settle

CLASS_OF = np.array([[CLASSES.index(hand_class(one, other)) for one in range(52)] for other in range(52)])


@kernel
def strengths(lookup, keys, masks):
    values = np.empty(len(keys), np.int64)
    for index in range(len(keys)):
        values[index] = evaluate(lookup, keys[index], masks[index])
    return values


def first_seat_pushes(table, ranges, *, deals, muck_returns):
    """What the first seat wins on average by going all-in with any two cards."""
    rng, decks = np.random.default_rng(1), np.tile(np.arange(52, dtype=np.int8), (deals, 1))

    def draw(rows, gone, count):
        for top in range(gone, gone + count):
            picked = rng.integers(top, 52, len(rows))
            decks[rows, top], decks[rows, picked] = decks[rows, picked], decks[rows, top]
        return decks[rows, gone : gone + count]

    lines = {(0,): np.arange(deals)}
    held = np.zeros((len(table.stacks), deals, 2), np.int8)
    held[0] = draw(lines[0,], 0, 2)
    for seat in table.seats[1:]:
        for line, rows in list(lines.items()):
            held[seat, rows] = cards = draw(rows, 2 * (len(line) if muck_returns else seat), 2)
            if (seat, line) in ranges:
                joins = rng.random(len(rows)) < ranges[seat, line][CLASS_OF[*cards.T]]
                lines[line], lines[*line, seat] = rows[~joins], rows[joins]

    chips = 0
    for line, rows in lines.items():
        board = draw(rows, 2 * (len(line) if muck_returns else len(held)), 5)
        sevens = (np.hstack([held[seat, rows], board]) for seat in line)
        shown = np.array(
            [strengths(tables(), CARD_KEYS[c].sum(axis=1), CARD_MASKS[c].sum(axis=1)) for c in sevens]
        )
        results, counts = np.unique((shown > shown[:, None]).sum(axis=1), axis=1, return_counts=True)
        chips += counts @ [settle(table, dict(zip(line, places, strict=True)))[0] for places in results.T]
    return chips / deals - table.stacks[0]
