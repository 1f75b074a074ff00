"""Bands of effective stack, in big blinds. Each takes in its upper end."""

from bisect import bisect_left
from enum import StrEnum


class Depth(StrEnum):
    TO_10 = "0-10"
    TO_15 = "10-15"
    TO_25 = "15-25"
    TO_40 = "25-40"
    TO_75 = "40-75"
    TO_150 = "75-150"
    DEEPER = "over-150"

    @property
    def label(self) -> str:
        return self.replace("over-", "> ").replace("-", "\N{EN DASH}")


_TOPS_BB = (10, 15, 25, 40, 75, 150)
_BANDS = tuple(Depth)


def depth_of(stack: int, big_blind: int) -> Depth:
    """
    >>> [str(depth_of(stack, 100)) for stack in (1000, 1001, 15001)]
    ['0-10', '10-15', 'over-150']
    """
    return _BANDS[bisect_left(_TOPS_BB, stack / big_blind)]
