"""What an audited file says of one tournament, and which tournaments it speaks for."""

from dataclasses import dataclass
from decimal import Decimal

from core.money import Money

from .confirming import Confirmed
from .facts import Facts

_PEGGED = {"USD", "USDT"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Audited:
    """Amounts stay as written: a row that names no currency has its tournament's, which may arrive later."""

    currency: str = ""
    investment: Decimal
    returned: Decimal
    tickets: Decimal | None = None
    """Like `bounties`, a part of `returned`."""
    bounties: Decimal | None = None
    buy_in: Decimal | None = None
    place: int | None = None

    def confirming(self, files: Facts) -> Confirmed | None:
        """None if the two are in different currencies, or neither names one."""
        if not self._can_be_in(files.currency):
            return None
        currency = files.currency or self.currency

        def minor(amount: Decimal) -> int:
            return Money.rounded(amount, currency).minor

        returned, tickets = minor(self.returned), files.tickets_minor or 0
        if self.tickets is not None:
            tickets = minor(self.tickets)
        elif tickets > returned:  # the file values the ticket lower, or not at all
            tickets = max(0, returned - (files.cash_minor or 0))
        return Confirmed(
            currency=currency,
            investment_minor=minor(self.investment),
            cash_minor=returned - tickets,
            tickets_minor=tickets,
            bounties_minor=None if self.bounties is None else min(minor(self.bounties), returned - tickets),
            buy_in_minor=minor(self.buy_in)
            if self.buy_in is not None and files.buy_in_minor is None
            else None,
            place=self.place,
        )

    def agrees_with(self, other: Confirmed) -> bool:
        """On the cost and the whole return, however that is split."""
        own = [Money.rounded(amount, other.currency).minor for amount in (self.investment, self.returned)]
        theirs = [other.investment_minor, other.cash_minor + other.tickets_minor]
        return self._can_be_in(other.currency) and own == theirs

    def _can_be_in(self, currency: str) -> bool:
        """Trackers report USDT as USD."""
        named = {self.currency, currency} - {""}
        return len(named) == 1 or named == _PEGGED


@dataclass(frozen=True, slots=True)
class Reach:
    """The tournaments that a file claims to list in full: those of its rooms that started in its span."""

    rooms: frozenset[str]
    span: range | None
    """Unix times; None for all time."""

    def covers(self, room: str, started_at: int) -> bool:
        """
        >>> [Reach(frozenset({"ggpoker"}), range(100, 200)).covers("ggpoker", at) for at in (99, 100, 200)]
        [False, True, False]
        """
        return room in self.rooms and (self.span is None or started_at in self.span)
