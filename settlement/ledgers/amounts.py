"""A ledger's columns of money, a row at a time."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeAlias

from core.errors import Refusal
from core.tables import DecimalMark, Table, heading_key
from core.tables.amounts import currency_of, read_amounts
from core.tables.rows import Cell
from settlement.sums import terms_of

MONEY = ("buy_in", "buy_out", "stack", "net", "loss", "escrow", "rebuys", "add_ons")

Amounts: TypeAlias = dict[str, Decimal | None]


def amounts_of(table: Table) -> list[Amounts]:
    """Where no cell says what `1.000` means, the sums may: a pot that adds up in only one reading."""
    try:
        return _rows(table, None)
    except Refusal as refusal:
        if refusal.code != "ambiguous_amount":
            raise
        fitting = [rows for rows in (_rows(table, "."), _rows(table, ",")) if adds_up(rows)]
        if len(fitting) != 1:
            raise
        return fitting[0]


def counted_out(amounts: Amounts) -> Decimal | None:
    """A player who is still seated can have both taken money off the table and a stack."""
    parts = [part for part in (amounts["buy_out"], amounts["stack"]) if part is not None]
    return Decimal(sum(parts)) if parts else None


def net_sum(rows: Sequence[Amounts]) -> Decimal:
    return Decimal(sum(_counted_net(row) if row["net"] is None else row["net"] for row in rows))


def heading_currencies(table: Table) -> set[str]:
    return set(map(table.unit, money_keys(table))) - {""}


def rebuy_keys(table: Table) -> list[str]:
    return [key for key in table.columns if key.startswith(("rebuys", "add_ons"))]


def money_keys(table: Table) -> list[str]:
    return list(dict.fromkeys([*MONEY, *rebuy_keys(table)]))


def currencies_in(table: Table, key: str) -> list[set[str]]:
    """For each row, those that the signs in its cell name."""
    return [set(map(currency_of, terms_of(cell.text))) - {""} for cell in table.cells(key)]


def net_agrees(amounts: Amounts) -> bool:
    return counted_out(amounts) is None or amounts["net"] in (None, _counted_net(amounts))


def adds_up(rows: Sequence[Amounts]) -> bool:
    return all(map(net_agrees, rows)) and not net_sum(rows)


def _columns(table: Table, mark: DecimalMark | None) -> dict[str, list[Decimal | None]]:
    """A cell may hold a sum. Its terms are read together with all the other amounts, to share their decimal mark."""
    terms = {key: [_terms(cell) for cell in table.cells(key)] for key in money_keys(table)}
    cells = [term for column in terms.values() for cell in column for term in cell]
    elsewhere = (text for row in (*table.rows, *table.totals) for text in row.cells)
    values = iter(read_amounts(cells, elsewhere, mark))

    def total(count: int) -> Decimal | None:
        return next(values) if count == 1 else Decimal(sum(next(values) or 0 for _ in range(count)))

    return {key: [total(len(cell)) for cell in column] for key, column in terms.items()}


def _terms(cell: Cell) -> list[Cell]:
    return [cell._replace(text=term) for term in terms_of(cell.text)]


def _rows(table: Table, mark: DecimalMark | None) -> list[Amounts]:
    columns = _columns(table, mark)
    # An empty cash-out may have been forgotten, but a dash is how people and spreadsheets write nothing.
    for key in ("buy_out", "stack"):
        for index, cell in enumerate(table.cells(key)):
            if cell.text and columns[key][index] is None:
                columns[key][index] = Decimal(0)
    rows = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
    for row in rows if "net" in table else ():
        if loss := row["loss"]:  # profit and loss in a column each, the loss with or without its sign
            row["net"] = (row["net"] or 0) - abs(loss)
    if "net" in table and "saldo" in heading_key(table.headings[table.columns["net"]]):
        _read_balances(rows)
    return rows


def _read_balances(rows: list[Amounts]) -> None:
    """A "saldo" is a result to some and a final stack to others. Results would have a loser among them."""
    balances = [row["net"] or 0 for row in rows]
    if any(counted_out(row) is not None for row in rows) or not any(balances) or min(balances) < 0:
        return
    for row in rows:
        row["stack"], row["net"] = row["net"], None


def _counted_net(amounts: Amounts) -> Decimal:
    return Decimal((counted_out(amounts) or 0) - (amounts["buy_in"] or 0))
