"""Rebuys and add-ons in columns of their own, which may hold amounts or counts, or repeat what the buy-in holds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from itertools import product

from core.errors import Refusal
from core.remarks import N_, Remark
from core.tables import Table, heading_key

from .amounts import Amounts, adds_up, counted_out, currencies_in, net_agrees, rebuy_keys

_REBUY = r"re ?buys?|recompras?|reentradas?|re ?entry|re ?entries|add ?ons?|buy ?in ?[1-9]"
_COUNT = r"qtde?|qt|qty|quant|quantidade|numero|num|no|nr|n|number|count|vezes|times|x"
_AMOUNT = r"valor|value|amount|r|us|brl|usd|eur|gbp|reais"
_FILLER = rf"{_COUNT}|{_AMOUNT}|total|de|do|dos|da|das|em|of|in|\d+[oa]?"
_HEADING = re.compile(rf"(?:(?:{_FILLER}) )*(?:{_REBUY})\d*(?: (?:{_FILLER}))*")
_MOST_REBUYS = 20  # a larger figure is not how many times one player rebought
_MOST_KINDS = 3  # each kind of column triples the readings to try


class Reading(Enum):
    AMOUNTS = auto()
    COUNTS = auto()
    """Each at the price of the player's buy-in."""
    INCLUDED = auto()
    """The buy-in has them already."""


_SAID = {
    Reading.AMOUNTS: N_("“%(column)s” was read as amounts, and added to the buy-ins."),
    Reading.COUNTS: N_("“%(column)s” was read as counts, each at the price of that player's buy-in."),
    Reading.INCLUDED: N_("“%(column)s” was not added: the buy-ins were taken to include it."),
}


@dataclass(frozen=True)
class _Column:
    """Numbered columns, such as "Rebuy 1" and "Rebuy 2", are one."""

    heading: str
    figures: Sequence[Decimal]
    readings: Sequence[Reading]
    """Of amounts and counts, those that its heading and cells allow."""

    @property
    def is_add_on(self) -> bool:
        return "addon" in heading_key(self.heading)


def with_rebuy_columns(table: Table) -> Table:
    """A table names one column for each key. This adds any further ones of rebuys, under keys of their own."""
    further = {
        f"rebuys {index}": index
        for index, heading in enumerate(table.headings)
        if index not in table.columns.values() and _HEADING.fullmatch(_words(heading))
    }
    return replace(table, columns={**table.columns, **further})


def with_rebuys_added(table: Table, rows: list[Amounts]) -> tuple[list[Amounts], list[Remark]]:
    """The one reading under which the ledger adds up or, failing that, the one that its headings state."""
    # A row that is missing an amount is about to be refused for that, which is also why the sums are off.
    if not all(map(_is_whole, rows)) or not (columns := _columns(table, rows)):
        return rows, []
    if len(columns) > _MOST_KINDS:
        raise _ambiguous(table, columns[-1])
    fitting: dict[tuple[Decimal | None, ...], Sequence[Reading]] = {}
    for each in product(*([*column.readings, Reading.INCLUDED] for column in columns)):
        if _fits(added := _added(rows, columns, each)):
            fitting.setdefault(tuple(row["buy_in"] for row in added), each)
    is_proved = len(fitting) == 1
    readings = (
        next(iter(fitting.values()))
        if is_proved
        else [_stated(table, rows, columns, each) for each in columns]
    )
    return _added(rows, columns, readings), [
        Remark(f"rebuys_{reading.name.lower()}", _SAID[reading], column=column.heading)
        for column, reading in zip(columns, readings, strict=True)
        if not (is_proved and reading is Reading.AMOUNTS)
    ]


def _is_whole(row: Amounts) -> bool:
    has_buy_in = row["buy_in"] is not None and row["buy_in"] >= 0
    return has_buy_in and (row["net"] is not None or counted_out(row) is not None)


def _columns(table: Table, rows: Sequence[Amounts]) -> list[_Column]:
    kinds = defaultdict(list)
    for key in rebuy_keys(table):
        for line, row in zip(table.lines, rows, strict=True):
            if (row[key] or 0) < 0:
                template = N_("Line %(line)s: a rebuy or add-on cannot be negative.")
                raise Refusal("negative_amount", template, line=line).carrying(line=line)
        if any(row[key] for row in rows):
            kinds[re.sub(r"\d+[oa]?", "", heading_key(_heading(table, key)))].append(key)
    return [
        _Column(
            _heading(table, keys[0]),
            [Decimal(sum(row[key] or 0 for key in keys)) for row in rows],
            _readings(table, keys, [row[key] or Decimal(0) for row in rows for key in keys]),
        )
        for keys in kinds.values()
    ]


def _readings(table: Table, keys: Sequence[str], figures: Sequence[Decimal]) -> list[Reading]:
    heading = _heading(table, keys[0])
    words = _words(heading).split()
    is_money = (
        any(re.fullmatch(_AMOUNT, word) for word in words)
        or any(table.unit(key) or any(currencies_in(table, key)) for key in keys)
        or any("$" in text for key in keys for text in (heading, *table.texts(key)))
        or any(figure != int(figure) for figure in figures)
    )
    if "#" in heading or any(re.fullmatch(_COUNT, word) for word in words):
        return [] if is_money else [Reading.COUNTS]
    return [Reading.AMOUNTS] if is_money or max(figures) > _MOST_REBUYS else [Reading.AMOUNTS, Reading.COUNTS]


def _stated(table: Table, rows: Sequence[Amounts], columns: Sequence[_Column], column: _Column) -> Reading:
    """For a ledger whose sums do not tell. A count says nothing of an add-on's price."""
    if "total" in heading_key(_heading(table, "buy_in")):
        return Reading.INCLUDED
    is_alone = sum(each.is_add_on == column.is_add_on for each in columns) == 1
    if (
        is_alone
        and len(column.readings) == 1
        and not (column.is_add_on and Reading.COUNTS in column.readings)
    ):
        return column.readings[0]
    if all(row["net"] is not None for row in rows):  # the results do not depend on it
        return Reading.INCLUDED
    raise _ambiguous(table, column)


def _added(rows: Sequence[Amounts], columns: Sequence[_Column], readings: Sequence[Reading]) -> list[Amounts]:
    def buy_in(index: int, first: Decimal) -> Decimal:
        prices = {Reading.AMOUNTS: Decimal(1), Reading.COUNTS: first, Reading.INCLUDED: Decimal(0)}
        return first + sum(
            each.figures[index] * prices[way] for each, way in zip(columns, readings, strict=True)
        )

    return [row | {"buy_in": buy_in(index, row["buy_in"] or Decimal(0))} for index, row in enumerate(rows)]


def _fits(rows: Sequence[Amounts]) -> bool:
    """Nobody loses more than they put in, and the pot balances or, where there are nets, each row does."""
    if all(row["net"] is not None for row in rows):
        return all((row["buy_in"] or 0) + (row["net"] or 0) >= 0 and net_agrees(row) for row in rows)
    return adds_up(rows)


def _ambiguous(table: Table, column: _Column) -> Refusal:
    line = next(line for line, figure in zip(table.lines, column.figures, strict=True) if figure)
    return Refusal(
        "separate_rebuys",
        "Line %(line)s: “%(column)s” could be a count or an amount, and the totals do not show which. Check the "
        "cash-outs, or write amounts under one heading with a currency, such as “Rebuys (R$)”.",
        line=line,
        column=column.heading,
    ).carrying(line=line)


def _heading(table: Table, key: str) -> str:
    return table.headings[table.columns[key]]


def _words(heading: str) -> str:
    return " ".join(map(heading_key, re.findall(r"[^\W_]+", heading[:80])))
