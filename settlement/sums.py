"""Amounts written as sums, such as `50+50` for a buy-in and a rebuy."""

import re

_MOST_TERMS = 50
# A figure with no sign, perhaps with its currency. So "R$ +50" and a spreadsheet's "1E+3" are not sums.
_TERM = re.compile(r"[A-Za-z$€£¥₮₹ ]{0,6}\d[\d.,' ]{0,40}(?:[$€£¥₮₹]|[A-Za-z]{3,5})?")


def terms_of(text: str) -> list[str]:
    """The amounts to add up. Anything that is not a plain sum comes back whole, to be read or refused as it is.

    >>> terms_of("R$ 50 + 20,50+5"), terms_of("+50"), terms_of("50+"), terms_of("50+-5")
    (['R$ 50', '20,50', '5'], ['+50'], ['50+'], ['50+-5'])
    """
    if "+" not in text:
        return [text]
    terms = [term.strip() for term in text.strip().removeprefix("=").split("+", _MOST_TERMS)]
    is_sum = len(terms) <= _MOST_TERMS and all(map(_TERM.fullmatch, terms))
    return terms if is_sum else [text]
