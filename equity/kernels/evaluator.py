"""The seven-card evaluator, for use inside kernels. It has no branches.

Add up `CARD_KEYS` and `CARD_MASKS` over the seven cards; a board's sums serve every player.
"""

import numpy as np

from .jit import step
from .tables import BUCKET_MASK, SLOT_BITS, SLOT_MASK, Tables

SUIT_RANKS = 0x1FFF


@step
def evaluate(tables: Tables, key: int, mask: int) -> int:
    """
    >>> from equity.cards import parse_cards
    >>> from equity.kernels import tables, values
    >>> cards = list(parse_cards("Ah 2h 3h 4h 5h Ad As"))
    >>> value = evaluate(tables.tables(), tables.CARD_KEYS[cards].sum(), tables.CARD_MASKS[cards].sum())
    >>> int(value >> values.CATEGORY_SHIFT) == values.STRAIGHT_FLUSH
    True
    """
    flushes = tables.flushes
    slot = (key + tables.offsets[key >> SLOT_BITS & BUCKET_MASK]) & SLOT_MASK
    flush = (  # seven cards hold at most one
        flushes[mask & SUIT_RANKS]
        | flushes[mask >> 16 & SUIT_RANKS]
        | flushes[mask >> 32 & SUIT_RANKS]
        | flushes[mask >> 48 & SUIT_RANKS]
    )
    return max(np.int64(tables.plain[slot]), np.int64(flush))  # type: ignore[return-value]
