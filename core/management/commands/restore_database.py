from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth import get_user_model
from django.core.management.base import BaseCommand, CommandError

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
        self.stdout.write(f"Restored {file}. Accounts: {get_user_model().objects.count():,}.")
