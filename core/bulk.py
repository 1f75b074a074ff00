"""Writing many rows at once."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import field, make_dataclass
from datetime import UTC
from functools import cache
from itertools import islice
from operator import attrgetter
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.utils import timezone

T = TypeVar("T")
M = TypeVar("M", bound=models.Model)

_AS_THEY_ARE = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)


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
    rows_by_parent: Mapping[Any, Iterable[tuple[Any, ...]]],
) -> None:
    """Insert rows of numbers, strings, bytes, booleans and nulls, five to ten times faster than `bulk_create`."""
    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, (parent_column, *columns)))})"
    keys = (parent.hex if isinstance(parent, UUID) else parent for parent in rows_by_parent)
    rows = [(key, *row) for key, own in zip(keys, rows_by_parent.values(), strict=True) for row in own]
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            cursor.executemany(
                f"INSERT INTO {target} VALUES ({', '.join(['%s'] * (len(columns) + 1))})", rows
            )


@cache
def slim(model: type[M]) -> Callable[..., M]:
    """Makes stand-ins for unsaved instances, with their columns and nothing else, in a quarter of the memory."""
    columns = [
        (each.attname, Any, field(default_factory=each.get_default)) for each in model._meta.concrete_fields
    ]
    return make_dataclass(model.__name__, columns, namespace={"_meta": model._meta}, slots=True, eq=False)


def insert_records(records: Sequence[models.Model]) -> None:
    """Insert new instances of one model, or their stand-ins, whose ids are set."""
    if not records:
        return
    model, now = records[0]._meta.model, timezone.now()
    columns = [each.attname for each in model._meta.concrete_fields]
    values_of = attrgetter(*columns)
    for some in in_chunks(records, 5000):
        rows = [dict(zip(columns, values_of(record), strict=True), updated_at=now) for record in some]
        save_rows(model, rows)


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
    """As SQLite holds them. Django's own way, for each time and id, takes longer than the insert."""
    kind: Any = model._meta.get_field(column)
    values = [row[column] for row in rows]
    if isinstance(kind, _AS_THEY_ARE):
        return values
    if isinstance(kind, models.DateTimeField):
        return [value and str(value.astimezone(UTC)).removesuffix("+00:00") for value in values]
    if isinstance(kind, models.UUIDField | models.ForeignKey):
        return [value.hex if isinstance(value, UUID) else value for value in values]
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up again for each value
    return [kind.get_db_prep_save(value, database) for value in values]
