"""Writing many rows at once."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

T = TypeVar("T")

_AS_THEY_ARE = (models.BooleanField, models.CharField, models.IntegerField)


def in_chunks(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    """
    >>> list(in_chunks("abc", 2))
    [['a', 'b'], ['c']]
    """
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def insert_rows(
    model: type[models.Model],
    parent_column: str,
    columns: Sequence[str],
    rows_by_parent: Mapping[UUID, Iterable[tuple[Any, ...]]],
) -> None:
    """Insert rows of numbers, strings, booleans and nulls, five to ten times faster than `bulk_create`."""
    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, (parent_column, *columns)))})"
    rows = [(key, *row) for parent, own in rows_by_parent.items() for key in [parent.hex] for row in own]
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            cursor.executemany(
                f"INSERT INTO {target} VALUES ({', '.join(['%s'] * (len(columns) + 1))})", rows
            )


def save_rows(
    model: type[models.Model], rows: Sequence[Mapping[str, Any]], update: Sequence[str] = ()
) -> None:
    """Insert rows of any values, keyed alike by column. Where the id is taken, set the `update` columns instead.

    It is `bulk_create` without the model instances and the SQL for each value, which take most of that one's time.
    No default is filled in.
    """
    if not rows:
        return
    quote = connection.ops.quote_name
    table, columns = quote(model._meta.db_table), ", ".join(map(quote, rows[0]))
    changes = ", ".join(f"{column} = excluded.{column}" for column in map(quote, update))
    insert = f"INSERT INTO {table} ({columns})"
    otherwise = f"ON CONFLICT (id) DO UPDATE SET {changes}" if update else ""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            source = f"SELECT {columns} FROM json_populate_recordset(NULL::{table}, %s)"
            cursor.execute(f"{insert} {source} {otherwise}", [json.dumps(rows, default=str)])
        else:
            values = zip(*(_stored_forms(model, column, rows) for column in rows[0]), strict=True)
            cursor.executemany(
                f"{insert} VALUES ({', '.join(['%s'] * len(rows[0]))}) {otherwise}", list(values)
            )


def _stored_forms(model: type[models.Model], column: str, rows: Sequence[Mapping[str, Any]]) -> list[Any]:
    field: Any = model._meta.get_field(column)
    if isinstance(field, _AS_THEY_ARE):
        return [row[column] for row in rows]
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up again for each value
    return [field.get_db_prep_save(row[column], database) for row in rows]
