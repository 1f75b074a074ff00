from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management import BaseCommand, CommandError

from equity.pushfold.building.counting import three_way_tables, two_way_tables
from equity.pushfold.building.packing import pack
from equity.pushfold.matchups import FILE


class Command(BaseCommand):
    help = "Compute the push/fold solver's match-up tables afresh. It takes a few minutes."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--output", type=Path, default=FILE, help="default: the file that the solver reads"
        )
        parser.add_argument("--boards", type=int, default=4_000_000, help="to sample; default: %(default)s")
        parser.add_argument("--sweeps", type=int, default=300, help="of the factoring; default: %(default)s")

    def handle(self, *args: Any, output: Path, boards: int, sweeps: int, **options: Any) -> None:
        if min(boards, sweeps) < 1:
            raise CommandError("--boards and --sweeps must be at least 1.")
        if output.is_dir() or not output.parent.is_dir():
            raise CommandError("--output must name a file in a folder that exists.")
        self.stdout.write("Playing out every two-way match-up…")
        wins, ties = two_way_tables()
        self.stdout.write(f"Sampling three-way match-ups on {boards:,} boards…")
        three_way = three_way_tables(boards, np.random.default_rng(0))
        self.stdout.write("Factoring them…")
        pack(output, wins, ties, three_way, sweeps)
        self.stdout.write(f"Wrote {output} ({output.stat().st_size:,} bytes).")
