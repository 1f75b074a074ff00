"""Every run-out of a board, one by one: the quickest way when there are few."""

import numpy as np
from numpy.typing import NDArray

from .evaluator import evaluate
from .jit import kernel
from .tables import CARD_KEYS, CARD_MASKS, COMBO_KEYS, COMBO_MASKS, Tables
from .values import CATEGORY_SHIFT, HERO_SHARES, Floats


@kernel
def play_run_outs(
    tables: Tables,
    deals: NDArray[np.uint16],
    weights: Floats,
    deck: int,
    board: int,
    wins: Floats,
    made: Floats,
    by_card: Floats,
) -> None:
    """Add each deal's weight, once for each run-out, to its set of winners and to each seat's category.

    `deck` is the mask of the cards neither dead nor on the `board`. If `by_card` has rows, each card of a
    run-out gathers the weight, and the hero's part of it.
    """
    board_key, to_come = 0, 5
    for card in range(52):
        if board & CARD_MASKS[card]:
            board_key, to_come = board_key + CARD_KEYS[card], to_come - 1
    scratch = np.empty((2, 53), np.int64)
    cards, places = scratch[0], scratch[1]  # what is left in the deck, and which of those are the run-out

    for deal in range(len(deals)):
        weight, left, count = weights[deal], deck, 0
        if to_come:
            for seat in range(deals.shape[1]):
                left &= ~COMBO_MASKS[deals[deal, seat]]
            for card in range(52):
                cards[count] = card
                count += left & CARD_MASKS[card] != 0
            for i in range(to_come):
                places[i] = i
        places[to_come] = count

        while True:
            key, mask = board_key, board
            for i in range(to_come):
                card = cards[places[i]]
                key, mask = key + CARD_KEYS[card], mask | CARD_MASKS[card]
            best = winners = 0
            for seat in range(deals.shape[1]):
                combo = deals[deal, seat]
                value = evaluate(tables, key + COMBO_KEYS[combo], mask | COMBO_MASKS[combo])
                made[seat, value >> CATEGORY_SHIFT] += weight
                winners = winners * (value <= best) | (value >= best) << seat
                best = max(best, value)
            wins[winners] += weight
            for i in range(to_come if len(by_card) else 0):
                by_card[cards[places[i]], 0] += weight
                by_card[cards[places[i]], 1] += weight * HERO_SHARES[winners]

            i = 0
            while i < to_come and places[i] + 1 == places[i + 1]:
                places[i] = i
                i += 1
            if i == to_come:
                break
            places[i] += 1
