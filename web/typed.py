"""A number typed into a field, in either convention, and never misread."""

from decimal import Decimal

from core.errors import Refusal
from core.tables.amounts import DecimalMark, parse_amount


def read_number(text: str, decimal_mark: DecimalMark) -> Decimal:
    """Either mark is taken for what it can only be. The reader's own decides `1.000`, one way only.

    Three digits after the reader's thousands mark are thousands. After their decimal mark they are
    refused, because people often use a phone that is set to another language than they count in.

    >>> [str(read_number(text, ",")) for text in ("1.000", "1,50", "1.50", "R$ 1.234,5", "1,234.5")]
    ['1000', '1.50', '1.50', '1234.5', '1234.5']
    """
    if (written := parse_amount(text)) is None:
        raise Refusal(
            "not_a_number",
            "“%(text)s” is not a number. Write it like %(example)s.",
            text=text[:20],
            example=write_number(Decimal("1250.50"), decimal_mark),
        )
    if (certain := written.value(None)) is not None:
        return certain
    fraction, whole = sorted(written.values.values(), key=abs)
    if written.value(decimal_mark) == whole:
        return whole
    raise Refusal(
        "ambiguous_number",
        "“%(text)s” can be read in two ways. Write %(whole)s, or %(fraction)s if those are decimals.",
        text=text,
        whole=write_number(whole, decimal_mark),
        fraction=write_number(fraction.normalize(), decimal_mark),
    )


def write_number(number: Decimal, decimal_mark: DecimalMark) -> str:
    """The text to put in a field, which `read_number` reads back unchanged.

    >>> write_number(Decimal("1250.50"), ","), write_number(Decimal("1.125"), ".")
    ('1250,50', '1.1250')
    """
    text = f"{number:f}"
    if (written := parse_amount(text)) and written.value(None) is None:
        text += "0"
    return text.replace(".", decimal_mark)
