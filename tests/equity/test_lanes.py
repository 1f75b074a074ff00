import numba
import numpy as np

from equity.kernels.lanes import BATCH, BEST, BEST_KICKERS, CATEGORY, STATE_SIZE, lay_boards, play_seat
from equity.kernels.tables import CARD_KEYS, CARD_MASKS, slots, tables
from equity.kernels.values import CATEGORY_SHIFT
from tests.equity.test_evaluator import DECKS


@numba.njit
def play(cards, states):
    for batch in range(len(cards)):
        lay_boards(cards[batch], states[batch])
        play_seat(cards[batch][5 * BATCH :], batch % 2, states[batch])


def test_the_evaluator_for_batches_orders_hands_as_the_tables_do():
    random, batches = np.random.default_rng(1), 50
    decks = [*DECKS, range(0, 52, 4), range(12), *(range(low, low + 28) for low in (0, 12, 24))]
    hands = np.concatenate(
        [random.permuted(np.tile(np.uint8(deck), (batches * BATCH, 1)), axis=1)[:, :7] for deck in decks]
    )
    suits = CARD_MASKS[hands].sum(axis=1)[:, None] >> np.arange(0, 64, 16) & 0x1FFF
    plain = tables().plain[slots(CARD_KEYS[hands].sum(axis=1), tables().offsets)]
    wanted = np.maximum(plain, tables().flushes[suits].max(axis=1))

    cards = np.ascontiguousarray(hands.reshape(-1, BATCH, 7).transpose(0, 2, 1)).reshape(-1, 7 * BATCH)
    states = np.empty((len(cards), STATE_SIZE), np.uint16)
    play(cards, states)

    best, kickers, category = (
        states[:, row : row + BATCH].ravel().astype(int) for row in (BEST, BEST_KICKERS, CATEGORY)
    )
    assert len(np.unique(wanted)) > 4600  # of the 4,824 there are
    assert (category == wanted >> CATEGORY_SHIFT).all()
    assert (
        np.unique(best << 16 | kickers, return_inverse=True)[1] == np.unique(wanted, return_inverse=True)[1]
    ).all()
