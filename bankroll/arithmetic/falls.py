"""How far play has taken a bankroll below its best."""

from collections.abc import Iterable
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from bankroll.terms import Part
from core.drawdown import Drawdown, drawdown

from .balances import Movement

# The other parts are money moved in or out, or corrections that may be just that.
_EARNED = {Part.CASH, Part.TOURNAMENTS, Part.RAKEBACK}


def drawdown_of_play(
    movements: Iterable[Movement], hand_times: NDArray[np.int64], hand_results: NDArray[np.int64]
) -> Drawdown:
    """Imported hands come one by one and in order, in place of the movements that add them up.

    >>> movements = [Movement(1, Part.CASH, 90), Movement(2, Part.WITHDRAWALS, -500), Movement(4, Part.CASH, -20)]
    >>> fall = drawdown_of_play(movements, np.array([3, 5]), np.array([-30, 10]))
    >>> fall.largest, fall.current
    (50, 40)
    """
    earned = (each for each in movements if each.part in _EARNED and not each.is_sum_of_hands)
    in_order = sorted(earned, key=attrgetter("at"))
    places = np.searchsorted(hand_times, [each.at for each in in_order], "right")
    results = np.insert(hand_results, places, [each.amount - each.entry_cost for each in in_order])
    return drawdown(results.tolist())
