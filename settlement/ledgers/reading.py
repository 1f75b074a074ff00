"""From a ledger's table to its seats."""

from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from decimal import Decimal

from core.errors import Refusal
from core.remarks import N_, Remark
from core.tables import Row, Table
from settlement.names import tidy, valid_name

from .amounts import Amounts, amounts_of, counted_out, currencies_in, heading_currencies, money_keys
from .layouts import is_pokernow, ledger_table, sheet_warnings
from .rebuys import with_rebuy_columns, with_rebuys_added
from .seats import Ledger, Seat
from .totals import only_players

_MOST_WARNINGS = 20


def read_ledger(content: bytes | str, zone: tzinfo = UTC) -> Ledger:
    """A PokerNow ledger in any of its forms, a table like it, or plain lines.

    >>> [(seat.name, str(seat.net)) for seat in read_ledger("Ana, 50, 80.50\\nBia, 30.50, 0").seats]
    [('Ana', '30.50'), ('Bia', '-30.50')]
    """
    table, warnings = only_players(with_rebuy_columns(ledger_table(content)))
    rows, rebuy_warnings = with_rebuys_added(table, amounts_of(table))
    warnings = sheet_warnings(content) + warnings + rebuy_warnings
    times, time_warnings = _times(table, zone)
    seats = []
    for row, (name, player_id), amounts, (start, end) in zip(
        table.rows, _identities(table), rows, times, strict=True
    ):
        buy_in, cash_out = _money(table, row, amounts)
        seats.append(Seat(_name(row, name), buy_in, cash_out, player_id, start, end))
        warnings += _row_warnings(row.line, seats[-1], amounts)
    currency = _currency(table)
    return Ledger(
        seats, is_pokernow(table) and not currency, currency, warnings[:_MOST_WARNINGS] + time_warnings
    )


def _refusal(row: Row, code: str, template: str) -> Refusal:
    return Refusal(code, template, line=row.line).carrying(line=row.line)


def _identities(table: Table) -> Iterator[tuple[str, str]]:
    ids_follow_names = is_pokernow(table) and "player_id" not in table
    for name, player_id in zip(table.texts("name"), table.texts("player_id"), strict=True):
        if ids_follow_names and " @ " in name:
            name, _, player_id = name.rpartition(" @ ")
        # A spreadsheet takes an id that starts with "-" for a formula, and saves "#NAME?" in its place.
        yield name, "" if player_id.startswith(("#", "Err:")) else tidy(player_id)[:40]


def _name(row: Row, name: str) -> str:
    try:
        return valid_name(name)
    except Refusal as fault:
        refusal = Refusal(fault.code, "Line %(line)s: %(reason)s", line=row.line, reason=fault.remark)
        raise refusal.carrying(line=row.line, **fault.extra) from None


def _money(table: Table, row: Row, amounts: Amounts) -> tuple[Decimal, Decimal]:
    """The buy-in and the cash-out. Where there is a net, it decides the cash-out."""
    buy_in, net, counted = amounts["buy_in"], amounts["net"], counted_out(amounts)
    if any((amounts[key] or 0) < 0 for key in ("buy_in", "buy_out", "stack")):
        raise _refusal(row, "negative_amount", N_("Line %(line)s: a buy-in or cash-out cannot be negative."))
    if buy_in is None:
        raise _refusal(
            row, "missing_amount", N_("Line %(line)s has no buy-in. Write a name, a buy-in and a cash-out.")
        )
    if net is not None:
        return buy_in, buy_in + net
    if counted is None or len(row.cells) <= table.columns.get("net", 0):
        raise _refusal(
            row,
            "missing_amount",
            N_("Line %(line)s has no cash-out. Write 0 if the player left with nothing."),
        )
    return buy_in, counted


def _row_warnings(line: int, seat: Seat, amounts: Amounts) -> Iterator[Remark]:
    counted = counted_out(amounts)
    if amounts["escrow"]:
        yield Remark(
            "nit_escrow",
            "Line %(line)s: %(name)s has chips in escrow (nit_escrow). Check that the net allows for them.",
            line=line,
            name=seat.name,
        )
    if seat.cash_out < 0 or counted not in (None, seat.cash_out):
        yield Remark(
            "net_disagrees",
            "Line %(line)s: the net of %(name)s is %(net)s, but the rest of the row gives %(counted)s. "
            "The net was used.",
            line=line,
            name=seat.name,
            net=float(seat.net),
            counted=float((counted or 0) - seat.buy_in),
        )


def _times(table: Table, zone: tzinfo) -> tuple[list[tuple[datetime | None, datetime | None]], list[Remark]]:
    """Who pays whom does not depend on the times, so a fault in them is only a warning."""
    try:
        times = table.times("started_at", "ended_at", zone=zone)
    except Refusal as refusal:
        warning = Remark("times_ignored", "The times were left out. %(reason)s", reason=refusal.remark)
        return [(None, None)] * len(table.rows), [warning]
    return list(zip(times["started_at"], times["ended_at"], strict=True)), []


def _currency(table: Table) -> str:
    named, *others = heading_currencies(table) or [""]
    if others:
        raise Refusal("mixed_currencies", "The columns are in different currencies. A game has only one.")
    columns = (currencies_in(table, key) for key in money_keys(table))
    for row, *cells in zip(table.rows, *columns, strict=True):
        for currency in (currency for cell in cells for currency in cell):
            if (named := named or currency) != currency:
                raise _refusal(
                    row,
                    "mixed_currencies",
                    N_("Line %(line)s brings in a second currency. A game has only one."),
                )
    return named
