from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from core.databases import BackupError, restore


class Command(BaseCommand):
    help = "Load a backup into a database that has no accounts. One of SQLite can also go into PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            restore(file)
        except (BackupError, OSError) as error:
            raise CommandError(error) from error
        _expire_cursors()
        self.stdout.write(f"Restored {file}. Accounts: {get_user_model().objects.count():,}.")


def _expire_cursors() -> None:
    """Clients may hold changes from after the backup, which no feed will tell them are undone."""
    feeds = apps.get_model("sync", "Feed")
    if feeds._meta.db_table in connection.introspection.table_names():
        feeds.objects.update(epoch=uuid4())
