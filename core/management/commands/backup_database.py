from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from core.databases import BackupError, back_up


class Command(BaseCommand):
    help = "Write the whole database to a new file. The service can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            back_up(file)
        except (BackupError, OSError) as error:
            raise CommandError(error) from error
        self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes).")
