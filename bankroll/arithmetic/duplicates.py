"""Telling what a file brings from what is already there."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

Marks = tuple[Hashable, ...]
"""The ways to recognise one record, the surest first. An empty one recognises nothing."""


def new_ones(stored: Sequence[Marks], incoming: Sequence[Marks]) -> list[int]:
    """The indexes of the incoming records that are not stored.

    A stored record answers for one incoming record only, because two sessions can be alike in everything.

    >>> new_ones([("id 1", "won 5")], [("", "won 5"), ("id 1", "won 7"), ("", "won 5")])
    [0, 2]
    """
    unclaimed, left = set(range(len(stored))), list(range(len(incoming)))
    for level in range(len(incoming[0]) if incoming else 0):
        by_mark = defaultdict(list)
        for index in unclaimed:
            if mark := stored[index][level]:
                by_mark[mark].append(index)
        unmatched = []
        for index in left:
            if twins := by_mark.get(incoming[index][level]):
                unclaimed.remove(twins.pop())
            else:
                unmatched.append(index)
        left = unmatched
    return left
