"""Independent random deals, drawn as Hold'em's sampler draws them."""

import numpy as np
from numpy.typing import NDArray

from equity.kernels.jit import kernel
from equity.kernels.lanes import BATCH
from equity.kernels.sampling import decode, draw, random_word
from equity.kernels.values import Integers

from .tables import Cards


@kernel
def deal_at_random(
    known: Cards,
    rows: Integers,
    counter: int,
    words: NDArray[np.uint64],
    halves: NDArray[np.uint32],
    cards: Cards,
) -> int:
    """Fill those `rows` of `cards`, with another deal in each lane, and return the counter.

    `known` are the cards out of the deck, from low to high. `words` and `halves` are one piece of memory.
    """
    in_order = np.arange(len(rows) + 1)  # cards are drawn in twos, so there is a row for an odd one out
    drawn = np.empty(len(in_order) * BATCH, np.uint8)
    for start in range(0, cards.shape[1], BATCH):
        for index in range(0, len(rows), 2):
            for i in range(BATCH // 2):
                words[i] = random_word(counter + i)
            counter += BATCH // 2
            draw(halves, 52 - len(known) - index, drawn[index * BATCH :], drawn[(index + 1) * BATCH :])
        decode(known, in_order, np.int64(0), drawn)  # type: ignore[arg-type]  # a literal would compile a second copy
        for index in range(len(rows)):
            source, target = drawn[index * BATCH :], cards[rows[index]][start:]
            for i in range(min(BATCH, len(target))):
                target[i] = source[i]
    return counter
