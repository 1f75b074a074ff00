"""Writing many rows at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection, models

T = TypeVar("T")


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
