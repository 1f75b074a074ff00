"""The small pieces of which sentences are made. Each stays a value until someone reads it."""

from collections.abc import Iterable, Sequence

from core.remarks import Parameter, Remark
from equity.cards import RANKS

_SUITS = str.maketrans("cdhs", "♣♦♥♠")


def cards(names: Iterable[str]) -> str:
    """
    >>> cards(["Ah", "Ts"])
    'A♥T♠'
    """
    return "".join(names).translate(_SUITS)


def hole(names: Iterable[str]) -> str:
    """
    >>> hole(["Ts", "Ah"])
    'A♥T♠'
    """
    return cards(sorted(names, key=lambda name: -RANKS.find(name[0])))


def bb(amount: float) -> float:
    """
    >>> bb(2.449), bb(104.6), bb(-0.01)
    (2.4, 105.0, 0.0)
    """
    return round(amount, 0 if abs(amount) >= 100 else 1) + 0.0


def percent(share: float) -> int:
    """Only a certainty is 0 or 100.

    >>> [percent(share) for share in (0, 0.001, 0.456, 0.999, 1)]
    [0, 1, 46, 99, 100]
    """
    return min(max(round(100 * share), 1), 99) if 1e-9 < share < 1 - 1e-9 else round(100 * share)


def hands(count: int) -> Remark:
    return Remark("hands", "1 hand") if count == 1 else Remark("hands", "%(count)s hands", count=count)


def listed(items: Sequence[Parameter]) -> Parameter:
    """
    >>> str(listed(["AK", "AQ", "99"]))
    'AK, AQ and 99'
    """
    if len(items) == 1:
        return items[0]
    return Remark("list", "%(first)s and %(last)s", first=in_series(items[:-1]), last=items[-1])


def in_series(items: Sequence[Parameter]) -> Parameter:
    """Halving keeps the nesting shallow, however many there are."""
    if len(items) == 1:
        return items[0]
    half = len(items) // 2
    return Remark("list", "%(first)s, %(last)s", first=in_series(items[:half]), last=in_series(items[half:]))


def paragraph(sentences: Sequence[Remark]) -> Remark:
    """It takes the code of its first sentence."""
    first, *rest = sentences
    return Remark(first.code, "%(first)s %(last)s", first=first, last=paragraph(rest)) if rest else first
