"""A rate as the player states it, and the rules that hold by whichever door it comes."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from core.currencies import PLAY_MONEY, currency_code
from core.errors import Refusal, about
from core.limits import AMOUNT
from overview.limits import RATE_DECIMALS

YEARS = range(1970, 2101)

RateKey = tuple[str, str, date]


@dataclass(frozen=True)
class Rate:
    """One unit of `from_currency` is worth `rate` of `to_currency`, from `date` until the pair's next rate."""

    from_currency: str
    to_currency: str
    date: date
    rate: Decimal

    @property
    def pair(self) -> tuple[str, str]:
        return self.from_currency, self.to_currency

    @property
    def key(self) -> RateKey:
        """A player keeps one rate for each."""
        return self.from_currency, self.to_currency, self.date

    def check(self) -> None:
        for field, code in (("from", self.from_currency), ("to", self.to_currency)):
            with about(field):
                require_real_money(code)
        if self.from_currency == self.to_currency:
            raise Refusal("same_currency", "A rate is between two different currencies.").about("to")
        if self.date.year not in YEARS:
            raise Refusal(
                "out_of_range", "Give a date from %(first)s to %(last)s.", first=YEARS[0], last=YEARS[-1]
            ).about("date")
        with about("rate"):
            if self.rate <= 0:
                raise Refusal("not_positive", "A rate must be more than zero.")
            AMOUNT.check(float(self.rate))
            RATE_DECIMALS.check(-int(self.rate.as_tuple().exponent))


def require_real_money(code: str) -> None:
    if currency_code(code) == PLAY_MONEY:
        raise Refusal("play_money", "Play money is never converted. Choose a real currency.")
