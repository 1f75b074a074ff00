"""Money as the rooms write it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from core.currencies import EXPONENTS, PLAY_MONEY
from core.errors import Refusal

POINTS = "POINTS"
"""Loyalty points: they can pay an entry, but they are not money."""

SIGNS = {
    "US$": "USD",
    "R$": "BRL",
    "T$": "USD",
    "C$": "USD",
    "$": "USD",
    "€": "EUR",
    "£": "GBP",
    "₹": "INR",
    "¥": "CNY",
    "₩": "KRW",
    "₮": "USDT",
}
_POINT_NAMES = ("FPP", "SC", "StarsCoin", "StarsCoins")

# U+FFFD is what a bad re-save leaves of a euro sign.
SIGN = r"(?:US\$|[RTC]?\$|[€£₹¥₩₮\ufffd])"
_CODE = r"(?:StarsCoins?|SC|[A-Z]{3}(?![A-Za-z]))"
_FIGURE = r"\d(?:[\d.,]{0,17}\d)?(?: \.\d\d)?"
AMOUNT = rf"(?:{SIGN}\s?|[A-Z]{{3}} )?{_FIGURE}(?:\s?{SIGN})?(?: ?{_CODE})?"

_AMOUNT = re.compile(rf"(?:({SIGN})\s?|([A-Z]{{3}}) )?({_FIGURE})(?:\s?({SIGN}))?(?: ?({_CODE}))?")
_DOT_DECIMAL = re.compile(r"(\d{1,3}(,\d{3})+|\d+)(\.\d+)?")
_COMMA_DECIMAL = re.compile(r"(\d{1,3}(\.\d{3})+|\d+),\d\d?")
_TICKET_VALUE = re.compile(rf"{SIGN}\s?{_FIGURE}")
_LARGEST = 10**12


@dataclass(frozen=True, slots=True)
class Amount:
    """Kept exact until it is booked: GG prints `$0.125`. No currency means that the sign was unreadable."""

    value: Decimal
    currency: str | None


@dataclass(frozen=True, slots=True)
class Ticket:
    name: str
    value: Amount | None = None


@dataclass(frozen=True, slots=True)
class Award:
    cash: Amount | None = None
    tickets: tuple[Ticket, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.tickets or (self.cash and self.cash.value))


@dataclass(frozen=True, slots=True)
class BuyIn:
    total: Amount
    to_pool: Decimal
    has_bounty: bool = False


FREEROLL = BuyIn(Amount(Decimal(0), None), Decimal(0))


def read_amount(text: str) -> Amount:
    """A bare number is play money.

    >>> read_amount("US$ 1.020,50") == read_amount("USD 1,020.50") == Amount(Decimal("1020.5"), "USD")
    True
    """
    if not (found := _AMOUNT.fullmatch(text.strip())):
        raise unreadable_amount(text)
    sign, code, figure = found[1] or found[4], found[2] or found[5], found[3].replace(" ", "")
    if _DOT_DECIMAL.fullmatch(figure):
        value = Decimal(figure.replace(",", ""))
    elif _COMMA_DECIMAL.fullmatch(figure):
        value = Decimal(figure.replace(".", "").replace(",", "."))
    else:
        raise unreadable_amount(text)
    if value > _LARGEST or (code and code not in EXPONENTS and code not in _POINT_NAMES):
        raise unreadable_amount(text)
    if code:
        return Amount(value, POINTS if code in _POINT_NAMES else code)
    return Amount(value, SIGNS.get(sign) if sign else PLAY_MONEY)


def read_buy_in(text: str) -> BuyIn:
    """The rooms order the parts differently, but the pool's is first and a third is always a bounty.

    >>> read_buy_in("$0.125+$0.02+$0.105").total
    Amount(value=Decimal('0.250'), currency='USD')
    """
    parts = [read_amount(part) for part in re.split("[+/]", text)]
    # The code follows the last part and outranks a sign; `$10.00/1.00` signs only the first.
    named = [part.currency for part in parts if part.currency != PLAY_MONEY]
    currency = named[-1] if named else PLAY_MONEY
    total = sum((part.value for part in parts), Decimal(0))
    if not total and currency == PLAY_MONEY:
        return FREEROLL
    return BuyIn(Amount(total, currency), parts[0].value, len(parts) > 2 and all(p.value for p in parts[1:]))


def read_ticket(name: str) -> Ticket:
    """A ticket's value is the amount that leads its name, or its bracket. Any other is a guarantee.

    >>> read_ticket("Tournament Ticket ($1.50 Step 2)").value.value, read_ticket("$1M GTD ticket").value
    (Decimal('1.50'), None)
    """
    for found in _TICKET_VALUE.finditer(name):
        before, after = name[: found.start()], name[found.end() :]
        is_guarantee = re.match(r"[\d.,]*\s?([KM]\b|GTD|Gtd|Guarante|Garantid)", after, re.IGNORECASE)
        if not is_guarantee and (not before or before.endswith("(") or after in ("", " ticket", " Ticket")):
            value = read_amount(found[0])
            return Ticket(name[:200], value if value.value else None)
    return Ticket(name[:200])


def unreadable_amount(text: str) -> Refusal:
    return Refusal("unreadable_amount", "“%(text)s” cannot be read as an amount.", text=text[:80])
