"""Results in one currency, each at its own day's rate. No rate is guessed, or made from two others."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from operator import attrgetter

from core.currencies import PLAY_MONEY
from core.money import Money

from .rates import Rate
from .results import Result, Total


@dataclass(frozen=True)
class MissingRate:
    from_currency: str
    to_currency: str
    days: list[date]
    """Those with a result. One rate dated on the first of them serves them all."""


@dataclass(frozen=True)
class Converted:
    currency: str
    total: Total | None
    """None while a rate is missing."""
    missing: list[MissingRate]
    latest_rates: list[Rate]
    """For each currency, the last rate that was used, so that an old one is noticed."""


class Converter:
    """A pair's rates serve in both directions. If one day has both, the one into `currency` stands.

    >>> to_dollars = Converter("USD", [Rate("USD", "BRL", date(2026, 3, 1), 5)])
    >>> [to_dollars.amount(Result(date(2026, month, 9), "", "", "BRL", 1, 10_000)) for month in (2, 3)]
    [None, 2000]
    """

    def __init__(self, currency: str, rates: Iterable[Rate]) -> None:
        self.currency = currency
        self._rates: dict[str, list[Rate]] = defaultdict(list)
        for rate in sorted(rates, key=lambda rate: (rate.date, rate.to_currency == currency)):
            if currency in rate.pair:
                self._rates[rate.from_currency if rate.to_currency == currency else rate.to_currency].append(
                    rate
                )

    def amount(self, result: Result) -> int | None:
        """None if its day has no rate."""
        if not self._needs_rate(result):
            return result.amount
        if (rate := self._rate_of(result)) is None:
            return None
        factor = Fraction(rate.rate) if rate.to_currency == self.currency else 1 / Fraction(rate.rate)
        return Money.rounded(
            Fraction(Money(result.amount, result.currency).amount) * factor, self.currency
        ).minor

    def convert(self, results: Sequence[Result]) -> Converted:
        """Play money is left out."""
        converted, used = [], defaultdict(list)
        lacking: dict[str, set[date]] = defaultdict(set)
        for result in (each for each in results if each.currency != PLAY_MONEY):
            if (amount := self.amount(result)) is None:
                lacking[result.currency].add(result.day)
                continue
            converted.append(result._replace(currency=self.currency, amount=amount))
            if self._needs_rate(result) and (rate := self._rate_of(result)):
                used[result.currency].append(rate)
        return Converted(
            self.currency,
            None if lacking else Total(self.currency, converted),
            [MissingRate(code, self.currency, sorted(lacking[code])) for code in sorted(lacking)],
            [max(used[code], key=attrgetter("date")) for code in sorted(used)],
        )

    def _needs_rate(self, result: Result) -> bool:
        return result.currency != self.currency and result.amount != 0

    def _rate_of(self, result: Result) -> Rate | None:
        rates = self._rates[result.currency]
        position = bisect_right(rates, result.day, key=attrgetter("date"))
        return rates[position - 1] if position else None
