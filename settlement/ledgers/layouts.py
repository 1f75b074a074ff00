"""Finding the table in a ledger: under a header, or as plain `name, buy-in, cash-out` lines."""

import re
from collections.abc import Collection, Iterator
from itertools import dropwhile

from core.errors import Refusal
from core.remarks import Remark
from core.tables import Row, Table, Tour, find_table, heading_key, is_amount, parts, sheets, table_of
from core.text import decode
from settlement.limits import LEDGER_BYTES, LEDGER_ROWS, LEDGER_WORKBOOK_BYTES
from settlement.sums import terms_of

_NAMES = {
    "name": "player nickname, nickname, name, player name, player, nick, apelido, nome, nome do jogador, "
    "jogador, participante, quem, who",
    "player_id": "player id, id do jogador, id",
    "started_at": "session start at, session start, inicio da sessao, inicio, start",
    "ended_at": "session end at, session end, fim da sessao, fim, end",
    "buy_in": "total buy in, buy in total, total investido, valor investido, total invested, "
    "buy in, buy ins, buy in 1, bought in, entrada, entradas, compra, compras, "
    "comprou, entrou, investido, cacife, in",
    "buy_out": "buy out, cash out, cash outs, cashed out, saida, saidas, saiu, saque, retirada, resgate, out",
    "stack": "stack, final stack, stack final, ending stack, fichas, fichas finais, chips, final",
    "net": "net, net result, net profit, profit, result, profit loss, p l, liquido, resultado liquido, "
    "resultado, lucro, lucro prejuizo, saldo",
    "loss": "loss, losses, prejuizo, perda, perdas",
    "escrow": "nit escrow",
    "rebuys": "rebuy, rebuys, recompra, recompras, reentrada, reentradas, re entry, buy in 2, "
    "rebuy 1, 1o rebuy, recompra 1",
    "add_ons": "add on, add ons, add on 1",
}
_COLUMNS = {key: names.split(", ") for key, names in _NAMES.items()}
_POKERNOW_HEADINGS = {"playernickname", "playerid", "sessionstartat", "buyout", "stack", "net"}

# On PokerNow's page a button follows each name, and a copy puts its label beside the name or below it.
_DETAILS = re.compile(r"( @ [\w-]{1,40}?)\s{0,9}(?:DETAILS|Details)\b *(?:\r?\n(?=[\t\d])\t?|\t)?([^\n]*)")
_TERM = r"(?:[A-Z]{0,2}\$ ?|[€£] ?)?\d(?:[\d.,]{0,30}\d)?"
_AMOUNT = rf"{_TERM}(?:(?:\+| \+ ){_TERM}){{0,49}}"
_SPACED_LINE = re.compile(
    rf"^([^,;\t|\n]{{1,80}}?)(?<![ \d]\d)(?<![ $€£+]):? +({_AMOUNT}) +({_AMOUNT})[ \r]*$", re.MULTILINE
)
_PUNCTUATED_LINE = re.compile(
    rf"^([^,;\t|\n]{{1,80}}?)(?::| [-–]) +({_AMOUNT})(?:,| [-–/]) +({_AMOUNT})[ \r]*$", re.MULTILINE
)
# "Ana 50" and "Ana 50 ?" could be a player half written. "Poker 2026" and "3 de março" could not.
_HALF_A_PLAYER = re.compile(r"[^\d]+[ \t](?!20\d\d\b)\d{2}[\d.,+]*(?:[ \t]\S+)?")


def ledger_table(content: bytes | str) -> Table:
    LEDGER_BYTES.check(len(content))
    # Only text is rewritten; a workbook, or a file of some other kind, goes to the table reader as it is.
    text = (
        content
        if isinstance(content, str)
        else ""
        if content.startswith(b"PK\x03\x04")
        else decode(content.removesuffix(b"\x1a"))
    )
    LEDGER_ROWS.check(len(text.splitlines()) / 4)  # a quick refusal, with room for empty lines
    if _DETAILS.search(text):
        content = re.sub(r"(?m)^\s?DETAILS\s?$", "", _DETAILS.sub(_without_details, text))
    table = find_table(sheets(content, unpacked=LEDGER_WORKBOOK_BYTES), _COLUMNS, _is_header) or _plain_table(
        content, text
    )
    LEDGER_ROWS.check(len(table.rows) + len(table.totals))
    return table


def sheet_warnings(content: bytes | str) -> list[Remark]:
    """A ledger is one night, so of a workbook with a sheet for each night only the first is read."""
    found = parts(content, unpacked=LEDGER_WORKBOOK_BYTES) if content[:2] == b"PK" else []
    tour = Tour(found)
    ledgers = (part for part, head in tour.heads if find_table(head, _COLUMNS, _is_header))
    tour.read = [next(ledgers, tour.heads[0][0])] if tour.heads else []
    return tour.warnings


def is_pokernow(table: Table) -> bool:
    """Its full export, or any of the reduced forms that people make of it."""
    return any(heading_key(heading) in _POKERNOW_HEADINGS for heading in table.headings)


def _is_header(found: Collection[str]) -> bool:
    return "name" in found and "buy_in" in found and any(key in found for key in ("buy_out", "stack", "net"))


def _without_details(match: re.Match[str]) -> str:
    return f"{match[1]}\t{match[2]}" + "\n" * match[0].count("\n")  # so that later lines keep their numbers


def _plain_table(content: bytes | str, text: str) -> Table:
    bodies = (list(dropwhile(_is_title, rows)) for rows in _plain_readings(content, text))
    rows = next((body for body in bodies if body and all(map(_is_plain, body))), None)
    if rows is None:  # the likeliest reading is the one whose faults the writer will recognise
        rows = list(dropwhile(_is_title, next(sheets(content), [])))
    if not rows:
        raise Refusal("empty_ledger", "No players were found. Write a line for each: name, buy-in, cash-out.")
    if len(rows[0].filled) > 2 and not any(map(_is_sum, rows[0].cells[1:])):
        raise Refusal(
            "missing_column",
            "Line %(line)s is neither a player nor a header that can be used. A ledger needs columns for the "
            "name, the buy-in, and one of cash-out, stack or net.",
            line=rows[0].line,
        ).carrying(line=rows[0].line)
    margin = min(row.cells.index(row.filled[0]) for row in rows)
    rows = [Row(row.line, row.cells[margin:]) for row in rows]
    return table_of(["name", "buy-in", "cash-out"], {"name": 0, "buy_in": 1, "buy_out": 2}, rows)


def _plain_readings(content: bytes | str, text: str) -> Iterator[list[Row]]:
    if _SPACED_LINE.search(text):  # Ana 50,50 120
        yield from sheets(_SPACED_LINE.sub("\\1\t\\2\t\\3", text))
    if _PUNCTUATED_LINE.search(text):  # Ana: 50, 120 and Ana - 50 - 120
        yield from sheets(_PUNCTUATED_LINE.sub("\\1\t\\2\t\\3", text))
    yield from sheets(content)
    if ", " in text:  # Ana, 50,50, 120
        yield from sheets(text.replace(", ", "\t"))


def _is_sum(text: str) -> bool:
    return all(map(is_amount, terms_of(text)))


def _is_plain(row: Row) -> bool:
    return len(row.filled) == 3 and all(map(_is_sum, row.filled[1:]))


def _is_title(row: Row) -> bool:
    """Words, perhaps with a date. A line that ends in two numbers is a player's, however it is written."""
    text = "\t".join(row.filled)[-80:]
    ends_in_amounts = re.search(r"\d[\d.,]*[ ,;|\t]+\D{0,4}\d[\d.,+]*$", text)
    if _HALF_A_PLAYER.fullmatch(text):
        return False
    return len(row.filled) < 3 and not any(map(_is_sum, row.filled[1:])) and not ends_in_amounts
