"""The player's own reserve rule, applied. Nothing here suggests a stake."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from core.money import Money, round_half_up
from core.remarks import Remark

NEEDS_BALANCE = Remark(
    "needs_balance",
    "Results alone do not show what is in this bankroll. Record the balance you see at the room first.",
)
NEEDS_RULE = Remark("needs_rule", "Set a reserve rule for this bankroll first: how many buy-ins you keep.")


class Verdict(StrEnum):
    FITS = "fits"
    DOES_NOT_FIT = "does_not_fit"
    NEEDS_BALANCE = "needs_balance"
    NEEDS_RULE = "needs_rule"


@dataclass(frozen=True)
class Fit:
    verdict: Verdict
    remark: Remark
    entry: Money
    balance: Money | None = None
    required: Money | None = None
    buy_ins: float | None = None
    """How many such entries the balance holds."""

    @property
    def fits(self) -> bool | None:
        return {Verdict.FITS: True, Verdict.DOES_NOT_FIT: False}.get(self.verdict)


@dataclass(frozen=True)
class Reserve:
    currency: str
    balance: int | None
    """`None` until a deposit, an adjustment or a stated balance says what is in the account."""
    rule_buy_ins: int | None
    reference_buy_in: int | None
    mean_investment: Fraction | None

    @property
    def abi(self) -> int | None:
        return None if self.mean_investment is None else round_half_up(self.mean_investment)

    @property
    def basis(self) -> str | None:
        return "reference" if self.reference_buy_in else "abi" if self.mean_investment else None

    @property
    def buy_ins(self) -> float | None:
        unit = self.reference_buy_in or self.mean_investment
        return float(max(self.balance, 0) / unit) if unit and self.balance is not None else None

    @property
    def meets_rule(self) -> bool | None:
        return None if self.buy_ins is None or not self.rule_buy_ins else self.buy_ins >= self.rule_buy_ins

    def fit(self, entry_minor: int) -> Fit:
        """
        >>> reserve = Reserve("USD", 100_00, rule_buy_ins=50, reference_buy_in=None, mean_investment=None)
        >>> reserve.fit(2_00).fits, reserve.fit(2_01).fits
        (True, False)
        """
        entry = Money(entry_minor, self.currency)
        if self.balance is None:
            return Fit(Verdict.NEEDS_BALANCE, NEEDS_BALANCE, entry)
        balance = Money(self.balance, self.currency)
        buy_ins = max(self.balance, 0) / entry_minor if entry_minor else None
        if not self.rule_buy_ins:
            return Fit(Verdict.NEEDS_RULE, NEEDS_RULE, entry, balance, buy_ins=buy_ins)
        required = Money(entry_minor * self.rule_buy_ins, self.currency)
        figures = Remark(
            "figures",
            "your rule of %(count)s buy-ins asks for %(required)s, against a balance of %(balance)s",
            count=self.rule_buy_ins,
            required=required,
            balance=balance,
        )
        if required.minor <= max(self.balance, 0):
            remark = Remark("fits", "An entry of %(entry)s fits: %(figures)s.", entry=entry, figures=figures)
        else:
            remark = Remark(
                "does_not_fit",
                "An entry of %(entry)s does not fit: %(figures)s.",
                entry=entry,
                figures=figures,
            )
        return Fit(Verdict(remark.code), remark, entry, balance, required, buy_ins)
