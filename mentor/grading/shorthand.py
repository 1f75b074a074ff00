"""A range in the usual shorthand, which `equity.ranges` reads back."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from equity.cards import CLASSES, RANKS

_DOWN = RANKS[::-1]
_ROWS = [
    [rank + rank for rank in _DOWN],
    *([high + low + kind for low in _DOWN[at + 1 :]] for kind in "so" for at, high in enumerate(_DOWN)),
]


def shorthand(weights: Sequence[float]) -> str:
    """The classes that go all-in at least half of the time.

    >>> shorthand([name in "AA KK QQ AKs A5s A4s A3s KQo" for name in CLASSES])
    'QQ+, AKs, A5s-A3s, KQo'
    """
    chosen = {name for name, weight in zip(CLASSES, weights, strict=True) if weight >= 0.5}
    return ", ".join(run for row in _ROWS for run in _runs(row, chosen))


def _runs(row: list[str], chosen: set[str]) -> Iterator[str]:
    for is_chosen, names in groupby(row, chosen.__contains__):
        first, *rest = names
        if is_chosen and not rest:
            yield first
        elif is_chosen:
            yield f"{rest[-1]}+" if first == row[0] else f"{first}-{rest[-1]}"
