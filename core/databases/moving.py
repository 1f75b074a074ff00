"""Copying an SQLite database into PostgreSQL, row by row, in one transaction.

No value needs converting. What Django stores in SQLite (hexadecimal UUIDs, times in UTC, 0 and 1, JSON as
text) is all input that PostgreSQL's COPY reads as the same value.
"""

import sqlite3
from collections.abc import Iterator
from itertools import chain
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import Error, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from .errors import BackupError

BYTES_TO_A_COPY = 8 * 2**20
"""The driver buffers whatever the server has not yet taken, so one COPY for a table could hold all of it."""


def copy_to_postgresql(books: sqlite3.Connection) -> None:
    _check_version(books)
    call_command("migrate", interactive=False, verbosity=0)
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            # Migrating made permissions and content types, whose ids the source's other rows do not know.
            cursor.execute(f"TRUNCATE {', '.join(map(_table, models))}")
            for model in models:
                _copy(books, model)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            cursor.execute(f"ANALYZE {', '.join(map(_table, models))}")
    except Error as error:
        raise BackupError(f"PostgreSQL refused the data, and none was moved: {error}") from error


def _check_version(books: sqlite3.Connection) -> None:
    applied = set(books.execute("SELECT app, name FROM django_migrations"))
    if applied != set(MigrationLoader(None).disk_migrations):
        raise BackupError(
            "Another version of Feltbook made this backup. Restore it into a new data folder with the newer "
            "of the two, back that up, and move the new backup."
        )


def _copy(books: sqlite3.Connection, model: type[Model]) -> None:
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in model._meta.concrete_fields)
    rows = books.execute(f"SELECT {columns} FROM {_table(model)}")
    for first in rows:
        with (
            connection.wrap_database_errors,
            connection.cursor() as cursor,
            cursor.copy(f"COPY {_table(model)} ({columns}) FROM STDIN") as copy,
        ):
            for row in _portion(chain([first], rows)):
                copy.write_row(row)
    (expected,) = books.execute(f"SELECT count(*) FROM {_table(model)}").fetchone()
    if (found := model._base_manager.count()) != expected:
        raise BackupError(f"{_table(model)} has {expected} rows, but {found} arrived. None was moved.")


def _portion(rows: Iterator[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    size = 0
    for row in rows:
        yield row
        size += sum([len(value) if type(value) in (str, bytes) else 8 for value in row])
        if size >= BYTES_TO_A_COPY:
            return


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)
