"""Keeping PostgreSQL's knowledge of its tables in step with a bulk load. SQLite needs none of this.

Autovacuum comes a minute late at best. Until then the planner reads a whole table to find a few hundred keys,
and no query can be answered from an index alone.
"""

from django.db import connection
from django.db.models import Model

_FEW_ROWS = 20_000


def vacuum(*models: type[Model]) -> None:
    """It waits for nobody, and holds up no reader or writer."""
    if models and _is_possible():
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
        with connection.cursor() as cursor:
            cursor.execute(f"VACUUM (ANALYZE, SKIP_LOCKED, TRUNCATE false) {tables}")


def vacuum_if_doubled(*models: type[Model]) -> None:
    if not _is_possible():
        return
    by_table = {model._meta.db_table: model for model in models}
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT relname FROM pg_class WHERE oid = ANY(%s::regclass[])"
            " AND pg_stat_get_mod_since_analyze(oid) > %s + reltuples",
            [list(by_table), _FEW_ROWS],
        )
        doubled = [by_table[table] for (table,) in cursor.fetchall()]
    vacuum(*doubled)


def _is_possible() -> bool:
    return connection.vendor == "postgresql" and not connection.in_atomic_block
