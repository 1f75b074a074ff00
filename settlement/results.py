"""Each player's result in money, and what becomes of a pot that does not balance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from core.currencies import EXPONENTS
from core.errors import Refusal
from core.limits import AMOUNT
from core.money import Money, round_half_up, split
from core.remarks import Remark

from .ledgers import Person
from .names import name_key


class Absorb(StrEnum):
    PLAYER = "player"
    EQUALLY = "equally"
    WINNERS = "winners"


@dataclass(frozen=True)
class Result:
    name: str
    nicknames: Sequence[str]
    buy_in_minor: int
    cash_out_minor: int
    adjustment_minor: int = 0
    """This player's part of an absorbed difference."""
    started_at: datetime | None = None
    minutes: int | None = None
    still_seated: bool = False
    """If so, `minutes` runs only to the last time in the ledger."""

    @property
    def net_minor(self) -> int:
        return self.cash_out_minor - self.buy_in_minor

    @property
    def result_minor(self) -> int:
        return self.net_minor + self.adjustment_minor


def in_money(
    players: Sequence[Person], currency: str, chip_value: Decimal, until: datetime | None
) -> tuple[list[Result], bool]:
    """The results, and whether any was rounded because a chip is worth a fraction of a cent."""
    if chip_value == 1:  # the amounts are money as they stand, so a fraction of a cent is a slip
        for seat in (seat for player in players for seat in player.seats):
            Money.exactly(seat.buy_in, currency)
            Money.exactly(seat.cash_out, currency)
    scale = 10 ** EXPONENTS[currency]
    unit = Fraction(chip_value) * scale
    bought = [unit * sum(Fraction(seat.buy_in) for seat in player.seats) for player in players]
    cashed = [unit * sum(Fraction(seat.cash_out) for seat in player.seats) for player in players]
    AMOUNT.check(float(max(map(abs, bought + cashed)) / scale))
    exact = [out - paid for paid, out in zip(bought, cashed, strict=True)]
    nets = rounded_together(exact, [name_key(player.name) for player in players])
    results = []
    for player, paid, out, net in zip(players, bought, cashed, nets, strict=True):
        buy_in = max(round_half_up(paid), -net if out > 0 else 0) if out else -net
        times = (player.started_at, player.minutes(until), player.is_still_seated)
        results.append(Result(player.name, player.nicknames, buy_in, buy_in + net, 0, *times))
    return results, nets != exact


def rounded_together(exact: Sequence[Fraction], keys: Sequence[str]) -> list[int]:
    """Rounding each alone could unbalance a pot that balances. The largest fractions go up instead.

    Of equal fractions, that with the first key goes up.

    >>> rounded_together([Fraction(1, 2), Fraction(1, 2), Fraction(-1)], ["bia", "ana", "caio"])
    [0, 1, -1]
    """
    whole = [math.floor(each) for each in exact]
    order = sorted(range(len(exact)), key=lambda index: (whole[index] - exact[index], keys[index]))
    for index in order[: round_half_up(sum(exact, Fraction())) - sum(whole)]:
        whole[index] += 1
    return whole


def absorbed(results: Sequence[Result], how: Absorb, player: str = "") -> list[Result]:
    """The results, with adjustments that bring their sum to zero."""
    if not (discrepancy := sum(result.net_minor for result in results)):
        return list(results)
    ordered = sorted(results, key=lambda result: name_key(result.name))
    match how:
        case Absorb.PLAYER:
            weights = [int(result.name == player) for result in ordered]
        case Absorb.EQUALLY:
            weights = [int(bool(result.buy_in_minor or result.cash_out_minor)) for result in ordered]
        case Absorb.WINNERS:
            weights = [max(result.net_minor, 0) for result in ordered]
    if not any(weights):
        raise Refusal(
            "no_winners", "Nobody won, so the winners cannot share the difference. Choose another way."
        ).about("absorb")
    shares = dict(zip((result.name for result in ordered), split(-discrepancy, weights), strict=True))
    return [replace(result, adjustment_minor=shares[result.name]) for result in results]


def balance_warnings(discrepancy: Money, *, is_absorbed: bool) -> list[Remark]:
    """`discrepancy` is what was cashed out minus what was bought in."""
    if not discrepancy.minor:
        return []
    if discrepancy.minor > 0:
        gap = Remark("more_out", "%(amount)s more was cashed out than was bought in.", amount=discrepancy)
        advice = Remark("recount", "Recount the largest stacks, and look for a rebuy that nobody wrote down.")
    else:
        gap = Remark("less_out", "%(amount)s less was cashed out than was bought in.", amount=-discrepancy)
        advice = Remark(
            "recount",
            "Recount the largest stacks, and look for a player who left early or for chips still in a pot.",
        )
    if is_absorbed:
        return [Remark("difference_absorbed", "%(gap)s The results were adjusted to cover it.", gap=gap)]
    return [
        Remark(
            "unbalanced",
            "The pot does not balance. %(gap)s %(advice)s Until then the payments are provisional.",
            gap=gap,
            advice=advice,
        )
    ]
