"""The feed of changes, for an account of 50,000 tournaments.

python -m benchmarks.sync
"""

import time
from contextlib import closing
from statistics import median

from histories.examples import zipped
from scripts.service import import_archive, running

from .statement import summaries

TOURNAMENTS, ROUNDS = 50_000, 7


def main() -> None:
    with running() as service, closing(service.sign_up()) as client:
        import_archive(client, zipped(summaries(TOURNAMENTS)), seconds=1800)
        began, cursor, more, count = time.monotonic(), "", True, 0
        while more:
            page = (
                client.get("changes/", params={"cursor": cursor, "page_size": 500}).raise_for_status().json()
            )
            cursor, more, count = page["cursor"], page["more"], count + len(page["changes"])
        print(f"Everything, {count:,} objects: {time.monotonic() - began:.1f} s")

        quiet = [client.get("changes/", params={"cursor": cursor}).raise_for_status() for _ in range(ROUNDS)]
        print(f"Nothing new: {median(1000 * reply.elapsed.total_seconds() for reply in quiet):.0f} ms")


if __name__ == "__main__":
    main()
