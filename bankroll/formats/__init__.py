"""Sessions and entries from tables. Each format answers two questions: is this mine, and what is in it."""

from collections.abc import Iterator
from itertools import tee

from bankroll.limits import IMPORTED_ROWS
from core.errors import Refusal
from core.tables import Row, Table, read_any_table, sheets

from . import bankroll_tracker, entries, left_pocket, sessions, sharkscope
from .columns import SESSION_COLUMNS
from .reading import Format, Options, Reading

__all__ = ["Options", "Reading", "read"]

FORMATS = (
    sharkscope.FORMAT,
    bankroll_tracker.FORMAT,
    left_pocket.SESSIONS,
    left_pocket.TRANSACTIONS,
    entries.FORMAT,
    sessions.FORMAT,
)


def read(content: bytes, options: Options) -> Reading:
    if options.mapping:
        return _read(sessions.FORMAT, sessions.mapped(read_any_table(content), options.mapping), options)
    readings: tuple[Iterator[list[Row]], ...] = tee(sheets(content), len(FORMATS))
    for candidate, its_readings in zip(FORMATS, readings, strict=True):
        if table := candidate.find(its_readings):
            return _read(candidate, table, options)
    table = read_any_table(content).matching(SESSION_COLUMNS)
    refusal = Refusal(
        "mapping_required",
        "This is not an export that we know. Say what its columns hold: %(headings)s.",
        headings=", ".join(heading[:40] for heading in table.headings if heading),
    )
    raise refusal.carrying(
        headings=list(table.headings),
        fields=list(SESSION_COLUMNS),
        suggested_mapping={field: table.headings[index] for field, index in table.columns.items()},
    )


def _read(its_format: Format, table: Table, options: Options) -> Reading:
    IMPORTED_ROWS.check(len(table.rows))
    reading = Reading(its_format.name, options)
    its_format.read(table, reading)
    return reading
