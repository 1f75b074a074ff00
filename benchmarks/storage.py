"""Looking straight into a running service's database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg

from scripts.service import Service


@contextmanager
def database(service: Service) -> Iterator[Any]:
    if url := service.env.get("DATABASE_URL"):
        with psycopg.connect(url, autocommit=True) as connection:
            yield connection
    else:
        (file,) = (service.folder / "data").glob("*.sqlite3")
        with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as embedded:
            yield embedded


def bytes_kept(db: Any) -> int:
    """Tables and indexes, without the upload's own chunks, which go when its import ends."""
    if isinstance(db, sqlite3.Connection):
        pages, free, size = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
        return int((pages - free) * size)
    sizes = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
    return int(db.execute(f"{sizes} WHERE relname <> 'tournaments_uploadchunk'").fetchone()[0])
