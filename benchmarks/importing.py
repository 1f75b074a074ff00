"""Parsing and importing room files, beside pokerkit's PokerStars parser.

python -m benchmarks.importing [FOLDER_OR_ZIP ...] [--hands N] [--workers N]

With DATABASE_URL and REDIS_URL set it measures the production set-up, in a scratch database.
"""

import argparse
import contextlib
import io
import os
import time
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from scripts.service import Service, running, wait_for
from tournaments.examples import career, room_files, zipped
from tournaments.importing.blocks import read_blocks
from tournaments.rooms.hands import Hand
from tournaments.rooms.reading import read_passages
from tournaments.terms import Network

PEER_SECONDS = 4


def generated(hands: int) -> bytes:
    def files() -> Iterator[tuple[str, str]]:
        events, dealt = career(), 0
        while dealt < hands:
            event = next(events)
            dealt += len(event.hands)
            yield from room_files(event).items()

    return zipped(files())


def as_archive(path: Path) -> bytes:
    if not path.is_dir():
        return path.read_bytes()
    return zipped(
        (str(file.relative_to(path)), file.read_bytes()) for file in path.rglob("*") if file.is_file()
    )


def texts_of(archive: bytes) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(archive)) as members:
        return [block.text for name in members.namelist() for block in read_blocks(members.open(name))]


def parse_rate(texts: list[str]) -> float:
    """Hands a second of CPU time, summaries included in the time; the best of three runs."""
    rates = []
    for _ in range(3):
        began = time.process_time()
        hands = sum(isinstance(passage.content, Hand) for text in texts for passage in read_passages(text))
        rates.append(hands / (time.process_time() - began))
    return max(rates)


def peer_rate(texts: list[str]) -> tuple[float, float]:
    """Hands a second that pokerkit tries, on an even sample of the PokerStars hands, and the share it reads."""
    try:
        from pokerkit import HandHistory
    except ImportError:
        raise SystemExit("This benchmark needs its peer: .venv/bin/pip install pokerkit") from None
    hands = [
        text[passage.start : passage.end] + "\n\n\n"
        for text in texts
        for passage in read_passages(text)
        if isinstance(passage.content, Hand) and passage.content.event.network is Network.POKERSTARS
    ]
    if not hands:
        return peer_rate(texts_of(generated(2000)))
    tried = read = 0
    began = time.process_time()
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stderr(io.StringIO()):
        while time.process_time() - began < PEER_SECONDS:
            with contextlib.suppress(Exception):
                read += len(list(HandHistory.from_pokerstars(hands[tried * 7919 % len(hands)])))
            tried += 1
    return tried / (time.process_time() - began), read / tried


def import_rate(service: Service, archive: bytes) -> tuple[int, float]:
    """Hands stored, and how many a second by the clock, from the upload's first byte to the job's end."""
    with contextlib.closing(service.sign_up()) as client:
        began = time.monotonic()
        job = wait_for(client, client.post("imports/", files={"files": ("files.zip", archive)}))
        seconds = time.monotonic() - began
    if job["state"] != "done":
        raise SystemExit(f"The import failed: {job['error']}")
    stored: int = job["result"]["hands"]["stored"]
    return stored, stored / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--hands", type=int, default=20_000, help="how many to generate, given no path")
    parser.add_argument("--workers", type=int, default=1, help="on Redis; embedded there are always two")
    options = parser.parse_args()

    archives = {path.name: as_archive(path) for path in options.paths} or {
        "generated": generated(options.hands)
    }
    texts = {name: texts_of(archive) for name, archive in archives.items()}
    peer, share = peer_rate([text for each in texts.values() for text in each])
    parsed = {name: parse_rate(each) for name, each in texts.items()}
    print(f"pokerkit: {peer:,.0f} hands/s, of which it reads {share:.0%}")
    print("PostgreSQL" if os.environ.get("DATABASE_URL") else "SQLite", end="\n\n")
    print(
        "| Files | Hands | Parsed a second | v pokerkit | Imported a second | v pokerkit |\n"
        + "|---" * 6
        + "|"
    )
    with running(workers=options.workers) as service:
        import_rate(service, generated(500))  # so that the workers have started
        for name, archive in archives.items():
            hands, rate = import_rate(service, archive)
            figures = f"{parsed[name]:,.0f} | {parsed[name] / peer:.0f}x | {rate:,.0f} | {rate / peer:.0f}x"
            print(f"| {name} | {hands:,} | {figures} |")


if __name__ == "__main__":
    main()
