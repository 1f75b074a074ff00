"""Sharing a prize pool: by places, or by a deal."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import StrEnum

from core.errors import Refusal
from core.money import Money, split
from equity.icm import icm

_USUAL = {3: (100,), 6: (65, 35), 12: (50, 30, 20), 20: (45, 27, 17, 11), 30: (40, 25, 16, 11, 8)}
"""Percentages, by the largest field that each is for."""
_ONE_PAID_IN = 6
_PRECISION = 10**9


class Method(StrEnum):
    ICM = "icm"
    CHIPS = "chips"


def suggested_shares(players: int) -> Sequence[int]:
    """
    >>> suggested_shares(9), len(suggested_shares(60))
    ((50, 30, 20), 10)
    """
    usual = next((shares for most, shares in _USUAL.items() if players <= most), None)
    return usual or split(
        10_000, [_PRECISION // (2 * place + 3) for place in range(-(-players // _ONE_PAID_IN))]
    )


def shares_of(typed: Sequence[Decimal], pool: Money) -> list[int]:
    """Weights, from percentages or from amounts of today's pool. So they keep their proportions as it grows."""
    if sum(typed) not in (100, pool.amount) or not all(typed):
        raise Refusal(
            "payouts_do_not_add_up",
            "The payouts add up to %(total)s. Give percentages that add up to 100, or amounts that add up to the "
            "prize pool, %(pool)s. None can be zero.",
            total=f"{sum(typed):f}",
            pool=pool,
        )
    if list(typed) != sorted(typed, reverse=True):
        raise Refusal("payouts_rise", "A place pays more than the one above it. List first place first.")
    return [max(1, int(each * 10_000)) for each in typed]


def deal(method: Method, stacks: Mapping[str, int], prizes: Sequence[int]) -> dict[str, int]:
    """The prizes still to be won, to the cent. By chips, each first takes the lowest of them.

    >>> stacks = {"Ana": 5000, "Bia": 3000, "Caio": 2000}
    >>> [list(deal(method, stacks, [5000, 3000, 2000]).values()) for method in Method]
    [[3839, 3275, 2886], [4000, 3200, 2800]]
    """
    names = sorted(stacks, key=lambda name: (-stacks[name], name))
    chips, total = [stacks[name] for name in names], sum(prizes)
    lowest = prizes[-1]
    above = [prize - lowest for prize in prizes]
    if method == Method.ICM and any(above):
        chips = [round(share * _PRECISION * _PRECISION / total) for share in icm(chips, above)]
    return {name: lowest + part for name, part in zip(names, split(sum(above), chips), strict=True)}
