"""From a ledger's table to its seats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from decimal import Decimal

from core.errors import Refusal
from core.remarks import N_, Remark
from core.tables import Row, Table
from settlement.names import tidy, valid_name

from .layouts import is_pokernow, ledger_table
from .seats import Ledger, Seat

_MONEY = ("buy_in", "buy_out", "stack", "net", "escrow", "rebuys", "add_ons")
_MOST_WARNINGS = 20
_ZERO = Decimal(0)

_Amounts = dict[str, Decimal | None]


def read_ledger(content: bytes | str, zone: tzinfo = UTC) -> Ledger:
    """A PokerNow ledger in any of its forms, a table like it, or plain lines.

    >>> [(seat.name, str(seat.net)) for seat in read_ledger("Ana, 50, 80.50\\nBia, 30.50, 0").seats]
    [('Ana', '30.50'), ('Bia', '-30.50')]
    """
    table, warnings = _totals_checked(ledger_table(content))
    times, time_warnings = _times(table, zone)
    seats = []
    for row, (name, player_id), amounts, (start, end) in zip(
        table.rows, _identities(table), _amounts(table), times, strict=True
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


def _amounts(table: Table) -> list[_Amounts]:
    columns = table.amounts(*_MONEY)
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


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


def _money(table: Table, row: Row, amounts: _Amounts) -> tuple[Decimal, Decimal]:
    """The buy-in and the cash-out. Where there is a net, it decides the cash-out."""
    buy_in, net, counted = amounts["buy_in"], amounts["net"], _counted(amounts)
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
    if amounts["rebuys"] or amounts["add_ons"]:
        raise _refusal(
            row,
            "separate_rebuys",
            N_(
                "Line %(line)s has rebuys or add-ons in a column of their own, which could be a count or an "
                "amount. Add them to the buy-in and remove that column."
            ),
        )
    return buy_in, counted


def _counted(amounts: _Amounts) -> Decimal | None:
    """A player who is still seated can have both taken money off the table and a stack."""
    parts = [part for part in (amounts["buy_out"], amounts["stack"]) if part is not None]
    return sum(parts, _ZERO) if parts else None


def _row_warnings(line: int, seat: Seat, amounts: _Amounts) -> Iterator[Remark]:
    counted = _counted(amounts)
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


def _totals_checked(table: Table) -> tuple[Table, list[Remark]]:
    """A row called "Total" or "Soma" is a player after all if the pot needs it to balance."""
    if not table.totals:
        return table, []
    everything = replace(table, rows=[*table.rows, *table.totals], totals=())
    amounts = _amounts(everything)
    players, totals = amounts[: len(table.rows)], amounts[len(table.rows) :]
    if _net_sum(players) and not _net_sum(amounts):
        return replace(everything, rows=sorted(everything.rows)), []
    bought = sum(each["buy_in"] or 0 for each in players)
    if bought in (totals[-1]["buy_in"], sum(each["buy_in"] or 0 for each in totals)):
        return table, []
    warning = Remark(
        "totals_disagree",
        "Line %(line)s was left out as a row of totals, but the buy-ins above it add up to something else. "
        "Check that no player is missing.",
        line=table.totals[-1].line,
    )
    return table, [warning]


def _net_sum(rows: Sequence[_Amounts]) -> Decimal:
    nets = ((_counted(row) or 0) - (row["buy_in"] or 0) if row["net"] is None else row["net"] for row in rows)
    return Decimal(sum(nets))


def _times(table: Table, zone: tzinfo) -> tuple[list[tuple[datetime | None, datetime | None]], list[Remark]]:
    """Who pays whom does not depend on the times, so a fault in them is only a warning."""
    try:
        times = table.times("started_at", "ended_at", zone=zone)
    except Refusal as refusal:
        warning = Remark("times_ignored", "The times were left out. %(reason)s", reason=refusal.remark)
        return [(None, None)] * len(table.rows), [warning]
    return list(zip(times["started_at"], times["ended_at"], strict=True)), []


def _currency(table: Table) -> str:
    named = ""
    for row, *currencies in zip(table.rows, *map(table.currencies, _MONEY), strict=True):
        for currency in filter(None, currencies):
            if (named := named or currency) != currency:
                raise _refusal(
                    row,
                    "mixed_currencies",
                    N_("Line %(line)s brings in a second currency. A game has only one."),
                )
    return named
