"""CSV for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import TypeAlias

from core.money import Money

Value: TypeAlias = str | int | float | Decimal | Money | date | None

# A spreadsheet that expects the other separator starts a cell after each one, quoted or not.
_CELL_START = r"(?:^|(?<=[,;\t\n\r]))"
_FORMULA = re.compile(rf"""{_CELL_START}(?=['"]*[-=+@])""")
_GUARD = re.compile(rf"""{_CELL_START}'(?=['"]*[-=+@])""")


def write_csv(headings: Sequence[str], rows: Iterable[Sequence[Value]], *, language: str) -> bytes:
    """Semicolons and decimal commas for Portuguese, commas and decimal points otherwise.

    The byte-order mark is what tells Excel that it is UTF-8. Times are written as their own clock shows
    them, so put them in the reader's zone first.

    >>> write_csv(["name", "net"], [["=1+1", Money(-1250, "BRL")]], language="pt-br").decode("utf-8-sig")
    "name;net\\r\\n'=1+1;-12,50\\r\\n"
    """
    separator, mark = (";", ",") if language.lower().startswith("pt") else (",", ".")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(_cell(heading, mark) for heading in headings)
    writer.writerows([_cell(value, mark) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def unguarded(text: str) -> str:
    """Text as it was before `write_csv` kept it from being a formula."""
    return _GUARD.sub("", text) if "'" in text else str(text)


def _cell(value: Value, mark: str) -> str:
    match value:
        case None:
            return ""
        case str():
            return _FORMULA.sub("'", re.sub(r"[\x00-\x08\x0e-\x1f]", "", value).strip())
        case bool():
            return str(value).lower()
        case datetime():
            return f"{value:%Y-%m-%d %H:%M:%S}"
        case date():
            return value.isoformat()
    digits = format(value.amount if isinstance(value, Money) else Decimal(str(value)), "f")
    # Exactly three decimals would read back as thousands.
    return (f"{digits}0" if digits[-4:-3] == "." else digits).replace(".", mark)
