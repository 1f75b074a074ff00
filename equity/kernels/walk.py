"""Every way to give each seat one of its combos, with no card used twice."""

import numpy as np
from numpy.typing import NDArray

from .jit import kernel
from .tables import COMBO_MASKS
from .values import Integers

FINISHED = -1


@kernel
def walk(
    options: NDArray[np.uint16], starts: Integers, path: Integers, steps: int, deals: NDArray[np.uint16]
) -> int:
    """List deals until `deals` is full or the steps are spent, and return how many there are.

    Seat n chooses among `options[starts[n]:starts[n + 1]]`. `path` says where to go on from, and starts as
    zeros: the place of each seat's choice, then the seat that is choosing, which ends as `FINISHED`.
    """
    last = deals.shape[1] - 1
    seat, used, found = path[last + 1], 0, 0
    for earlier in range(seat):
        used |= COMBO_MASKS[options[starts[earlier] + path[earlier]]]

    while seat != FINISHED and found < len(deals) and steps > 0:
        place, end = starts[seat] + path[seat], starts[seat + 1]
        while place < end and COMBO_MASKS[options[place]] & used:
            place += 1
        steps -= place - starts[seat] - path[seat] + 1
        path[seat] = place - starts[seat]
        if place == end:
            path[seat] = 0
            seat -= 1
            if seat != FINISHED:
                used ^= COMBO_MASKS[options[starts[seat] + path[seat]]]
                path[seat] += 1
        elif seat < last:
            used |= COMBO_MASKS[options[place]]
            seat += 1
        else:
            for each in range(last + 1):
                deals[found, each] = options[starts[each] + path[each]]
            found += 1
            path[seat] += 1
    path[last + 1] = seat
    return found
