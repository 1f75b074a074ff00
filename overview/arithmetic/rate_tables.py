"""Exchange rates in a table, as a central bank or a spreadsheet saves it.

>>> [(*each.pair, str(each.rate)) for each in read_rates("Data;USD/BRL\\n25/03/2026;5,20").rates]
[('USD', 'BRL', '5.20')]
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from itertools import dropwhile
from typing import NamedTuple

from core.currencies import EXPONENTS
from core.errors import Refusal
from core.remarks import N_, Remark
from core.tables import DateOrder, DecimalMark, Row, Table, find_table, sheets, table_of
from core.tables.amounts import parse_amount, read_amounts
from core.tables.dates import read_times
from core.tables.rows import Cell
from core.tables.units import currency_in
from overview.limits import RATES

from .rates import Rate, RateKey

COLUMNS = {
    "date": [
        "date",
        "data",
        "day",
        "dia",
        "data hora cotacao",
        "data cotacao",
        "observation date",
        "time period",
    ],
    "buying": ["cotacao compra", "taxa compra", "compra", "buying rate", "bid"],
    "rate": [
        *(
            "rate",
            "exchange rate",
            "taxa",
            "cotacao",
            "cambio",
            "taxa de cambio",
            "ptax",
            "close",
            "fechamento",
        ),
        *("ultimo", "price", "valor", "value", "obs value"),
    ],
    "from": ["from", "de", "from currency", "moeda de origem", "origem", "base", "currency", "moeda"],
    "to": ["to", "para", "to currency", "moeda de destino", "destino", "quote"],
    "pair": ["pair", "par", "currency pair"],
}
BUYING_RATE = Remark("buying_rate", "This table has a buying rate, which was the one used.")

_PAIR = re.compile(r"\b(USDT|[A-Z]{3}) ?(?:/|-|_|->|→)? ?(USDT|[A-Z]{3})\b")
_NO_RATE = frozenset(["", "-", ".", "n/a", "#n/a", "n/d", "#n/d", "na", "nan", "nd", "null"])
_ECB_START = ["USD", "JPY"]


class Quote(NamedTuple):
    """A rate that is still text. A currency is empty where the table does not name it."""

    from_currency: str
    to_currency: str
    day: Cell
    rate: Cell


@dataclass(frozen=True)
class RateTable:
    rates: list[Rate]
    warnings: list[Remark]


def read_rates(
    content: bytes | str,
    *,
    from_currency: str = "",
    to_currency: str = "",
    date_order: DateOrder | None = None,
    decimal_mark: DecimalMark | None = None,
) -> RateTable:
    """The two currencies fill in what the table does not say, and choose among the pairs that it names."""
    quotes, warnings = _quotes(sheets(content))
    quotes = [each for each in quotes if each.rate.text.lower() not in _NO_RATE]
    if unknown := sorted({code for each in quotes for code in each[:2]} - {"", *EXPONENTS}):
        warnings.append(
            Remark(
                "unknown_currencies",
                "These are not currencies that Feltbook knows, so their rates were left out: %(codes)s.",
                codes=", ".join(code[:10] for code in unknown[:20]),
            )
        )
    quotes = list(_chosen(quotes, from_currency, to_currency, leave_out=set(unknown)))
    if not quotes:
        raise Refusal(
            "no_rates",
            "This table has no rates to import. Check its currencies, and any that you chose: they are codes "
            "such as USD and BRL.",
        )
    RATES.check(len(quotes))
    return RateTable(_rates(quotes, date_order, decimal_mark), warnings)


def _quotes(readings: Iterable[list[Row]]) -> tuple[list[Quote], list[Remark]]:
    for rows in readings:
        if ptax := list(dropwhile(lambda row: not _is_ptax(row), rows)):
            return [_ptax_quote(row) for row in ptax], [BUYING_RATE]
        if (table := find_table([rows], COLUMNS, lambda found: "date" in found)) is None:
            continue
        if "buying" in table:
            return _by_row(table, "buying"), [BUYING_RATE]
        if "rate" in table:
            return _by_row(table, "rate"), []
        # The table knows only its date column so far, and took any row without a date for an empty one.
        whole = table_of(table.headings, {}, rows[len(table.titles) + 1 :])
        if quotes := _by_column(whole.matching(COLUMNS)):
            return quotes, []
    raise Refusal(
        "missing_column",
        "No rates were found under a header. Name the columns Date and Rate, or Date and a pair such as USD/BRL.",
    )


def _is_ptax(row: Row) -> bool:
    """The Banco Central do Brasil's closing rates have no header: `02012026;220;A;USD;5,43;5,44;1;1`."""
    return row.cell(1).isdigit() and row.cell(2) in {"A", "B"} and len(row.cell(3)) == 3


def _ptax_quote(row: Row) -> Quote:
    # A spreadsheet takes 02012026 for a number, and drops its zero.
    day = re.sub(r"^(\d\d?)/?(\d\d)/?(\d{4})$", r"\3-\2-\1", row.cell(0))
    return Quote(
        row.cell(3).upper(), "BRL", Cell(row.line, "Data", day), Cell(row.line, "Compra", row.cell(4))
    )


def _by_row(table: Table, key: str) -> list[Quote]:
    """One column of rates, whose currencies are in its heading or in each row."""
    headed, quotes = _pair_in(table.headings[table.columns[key]]), []
    columns = (table.cells(each) for each in ("date", key, "from", "to", "pair"))
    for day, rate, source, target, pair in zip(*columns, strict=True):
        named = (
            _pair_in(pair.text) or _pair_in(source.text) or headed or (_code(source.text), _code(target.text))
        )
        quotes.append(Quote(*named, day, rate))
    return quotes


def _by_column(table: Table) -> list[Quote]:
    """A column for each pair or currency. The European Central Bank's are all the worth of one euro."""
    is_ecb = list(table.headings[1:3]) == _ECB_START and "EUR" not in table.headings
    days, quotes = table.cells("date"), []
    for index, heading in enumerate(table.headings):
        code = _code(heading)
        named = ("EUR", code) if is_ecb else _pair_in(heading) or (code, "")
        if index != table.columns["date"] and (named[1] or code in EXPONENTS):
            cells = (Cell(row.line, heading, row.cell(index)) for row in table.rows)
            quotes += [Quote(*named, day, cell) for day, cell in zip(days, cells, strict=True)]
    return quotes


def _pair_in(text: str) -> tuple[str, str] | None:
    found = _PAIR.search(text[:80].upper())
    return (found[1], found[2]) if found and {found[1], found[2]} <= EXPONENTS.keys() else None


def _code(text: str) -> str:
    """Of "usd", "US$" or "Dólar". Any other text comes back in capitals."""
    return text.upper() if text.upper() in EXPONENTS else currency_in(text) or text.upper()


def _chosen(quotes: Sequence[Quote], source: str, target: str, leave_out: set[str]) -> Iterator[Quote]:
    for quote in quotes:
        pair = quote.from_currency or source, quote.to_currency or target
        if not leave_out.isdisjoint(pair):
            continue
        if not all(pair):
            raise quote.rate.refusal(
                "currencies_required",
                N_("Line %(line)s does not say from which currency to which its rate is. Choose them."),
            ).about("to" if pair[0] else "from")
        if pair == (target, source) and source != target:
            raise quote.rate.refusal(
                "opposite_direction",
                N_(
                    "Line %(line)s gives one %(source)s in %(target)s, the opposite of what you chose. Swap the two "
                    "currencies, or correct the table."
                ),
                source=pair[0],
                target=pair[1],
            )
        if {source, target} - {""} <= set(pair):
            yield quote._replace(from_currency=pair[0], to_currency=pair[1])


def _rates(quotes: Sequence[Quote], order: DateOrder | None, mark: DecimalMark | None) -> list[Rate]:
    """Of several at different times of one day, the last stands."""
    times = read_times([each.day for each in quotes], UTC, order)
    amounts = _amounts([each.rate for each in quotes], mark)
    latest: dict[RateKey, tuple[datetime, Rate]] = {}
    for quote, at, amount in zip(quotes, times, amounts, strict=True):
        if at is None:
            raise quote.day.refusal(
                "empty_cell", N_("Line %(line)s, %(column)s: this cell must be filled in.")
            )
        if amount is None:
            continue
        rate = _checked(Rate(quote.from_currency, quote.to_currency, at.date(), amount), quote.rate)
        other_at, other = latest.setdefault(rate.key, (at, rate))
        if at == other_at and rate != other:
            raise quote.rate.refusal(
                "two_rates", N_("Line %(line)s gives another rate for a day that already has one. Keep one.")
            )
        if at > other_at:
            latest[rate.key] = at, rate
    return [latest[key][1] for key in sorted(latest)]


def _amounts(cells: Sequence[Cell], mark: DecimalMark | None) -> list[Decimal | None]:
    """Rates often have three decimals, so `R$ 5.200` is not taken for thousands as an amount of money is."""
    readings = [(cell, written.values) for cell in cells if (written := parse_amount(cell.text))]
    shown = {next(iter(values)) for _cell, values in readings if len(values) == 1}
    doubtful = [cell for cell, values in readings if len(set(values.values())) > 1]
    if doubtful and not mark and len(shown) != 1:
        raise doubtful[0].refusal(
            "ambiguous_amount",
            N_(
                "Line %(line)s, %(column)s: in “%(text)s” the mark could separate thousands or decimals. "
                "Say which mark is the decimal one, or write the rate with four decimals."
            ),
        )
    return read_amounts(cells, mark=mark)


def _checked(rate: Rate, cell: Cell) -> Rate:
    try:
        rate.check()
    except Refusal as refusal:
        raise cell.refusal(
            "invalid_rate",
            N_(
                "Line %(line)s, %(column)s: “%(text)s” cannot be used. A rate is more than zero, and is between "
                "two different real currencies."
            ),
        ) from refusal
    return rate
