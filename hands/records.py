"""A player's hands as packed records, which NumPy adds up. A row for each seat would multiply the storage."""

from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from equity.cards import CARD_NAMES, CLASS_COMBOS

Records = NDArray[Any]
"""With the fields of `LAYOUT`."""

# Stored records are in this layout. A change needs a new `imports.rebuilding.VERSION` and a migration.
_OF_THE_HAND = {"index": "I", "at": "q", "big_blind": "q", "game": "B", "table_size": "B"}
_OF_THE_PLAYER = {
    "flags": "Q",
    "bets": "H",
    "calls": "H",
    "folds": "H",
    "net": "q",
    "luck": "f",  # the net, less what an all-in was worth
    "position": "B",
    "depth": "B",
    "hand_class": "B",
}
_CARDS = 14

LAYOUT = np.dtype(
    [*((name, f"<{kind}") for name, kind in (_OF_THE_HAND | _OF_THE_PLAYER).items()), ("cards", f"S{_CARDS}")]
)
HAND_PART = Struct("<" + "".join(_OF_THE_HAND.values()))
PLAYER_PART = Struct("<" + "".join(_OF_THE_PLAYER.values()) + f"{_CARDS}s")
"""A record is one of each."""

NO_CLASS = len(CLASS_COMBOS)
HAND_CLASSES: dict[tuple[str, ...], int] = {
    (CARD_NAMES[first], CARD_NAMES[second]): index
    for index, combos in enumerate(CLASS_COMBOS.values())
    for combo in combos
    for first, second in (combo, combo[::-1])
}
"""Two hole cards' place in the 13x13 grid."""
