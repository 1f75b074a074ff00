"""What a second worker adds to one large import: `python -m benchmarks.workers`.

It needs DATABASE_URL and REDIS_URL, since an embedded service always has two workers.
"""

import os
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.scale import send, templates, write_archives
from scripts.service import Service, running, until, wait_for

TOURNAMENTS = 5000
ROUNDS = 3


def seconds_to_import(service: Service, archives: tuple[Path, ...]) -> float:
    with closing(service.sign_up()) as client:
        began = time.monotonic()
        for archive in archives:
            if (job := wait_for(client, send(client, archive)))["state"] != "done":
                raise SystemExit(f"The import failed: {job['error']}")
        return time.monotonic() - began


def main() -> None:
    if not os.environ.get("REDIS_URL"):
        raise SystemExit(__doc__)
    with running(workers=1) as one, running(workers=2) as two:
        archives = write_archives(one.folder, templates(), TOURNAMENTS)
        until(lambda: len(one.logged("Worker ready") + two.logged("Worker ready")) == 3)
        # They take turns, so that a busy moment on the machine does not fall on one alone.
        rounds = [[seconds_to_import(service, archives) for service in (one, two)] for _ in range(ROUNDS)]
    alone, together = map(median, zip(*rounds, strict=True))
    print(f"{TOURNAMENTS:,} tournaments, medians of {ROUNDS} rounds")
    print(f"One worker: {alone:.1f} s; two: {together:.1f} s; {alone / together:.2f} times as fast")


if __name__ == "__main__":
    main()
