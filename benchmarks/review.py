"""How fast a review and the cross-tournament statistics answer.

python -m benchmarks.review [--hands N]

With DATABASE_URL and REDIS_URL set it measures the production set-up, in a scratch database. To reach N hands
quickly, the rows of some that were really imported are copied under new tournaments.
"""

import argparse
import os
import sqlite3
import statistics
import time
import uuid
from contextlib import closing
from itertools import count
from typing import Any

import httpx

from benchmarks.importing import generated
from benchmarks.storage import database
from histories.examples import SCHEDULE, play_event, room_files, zipped
from histories.examples.career import FIRST_EVENING
from scripts.service import import_archive, running

IMPORTED_HANDS = 20_000
LONG_NUMBER = 900_000_000
RUNS = 7


def long_tournament() -> tuple[str, bytes]:
    """Its number and its files. Robots do not last 1,000 hands, so several events' hands go under one number."""
    files: dict[str, str] = {}
    numbers, hands = count(LONG_NUMBER), 0
    while hands < 1000:
        event = play_event(SCHEDULE[0], number=next(numbers), started_at=FIRST_EVENING)
        hands += len(event.hands)
        for name, text in list(room_files(event).items())[: 1 if files else None]:
            files[name] = text.replace(f"Tournament #{event.number}", f"Tournament #{LONG_NUMBER}")
    return str(LONG_NUMBER), zipped(files.items())


def upload(client: httpx.Client, archive: bytes) -> int:
    job = import_archive(client, archive)
    stored: int = job["result"]["hands"]["stored"]
    return stored


def multiply(db: Any, copies: int) -> None:
    """Each copy of a tournament has its own dossier, id and hand rows, and shares the original's texts."""
    db.execute("BEGIN")
    originals = db.execute("SELECT id, dossier_id FROM tournaments_tournament").fetchall()
    dossiers, tournaments, hands = (
        _copier(db, f"tournaments_{name}") for name in ("dossier", "tournament", "hand")
    )
    appearances = _copier(db, "hands_appearance")
    for serial, (original, dossier) in enumerate(originals * copies, 10**6):
        old, new, number = f"'{original}'", f"'{uuid.uuid4().hex}'", f"'{serial}'"
        dossiers(f"id = {dossier}", id=serial, number=number, public_id=new)
        tournaments(f"id = {old}", id=new, dossier_id=serial, number=number)
        hands(f"dossier_id = {old}", dossier_id=new)
        appearances(f"dossier_id = {dossier}", dossier_id=serial)
    db.execute("COMMIT")
    if not isinstance(db, sqlite3.Connection):
        db.execute("VACUUM ANALYZE")  # as autovacuum would have, over the months that so many hands take


def _copier(db: Any, table: str) -> Any:
    columns = [column[0] for column in db.execute(f"SELECT * FROM {table} LIMIT 0").description]

    def copy(condition: str, **changes: object) -> None:
        values = {
            f'"{name}"': changes.get(name, f'"{name}"') for name in columns if name != "id" or name in changes
        }
        chosen = ", ".join(map(str, values.values()))
        db.execute(
            f"INSERT INTO {table} ({', '.join(values)}) SELECT {chosen} FROM {table} WHERE {condition}"
        )

    return copy


def milliseconds(client: httpx.Client, route: str) -> list[float]:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        client.get(route).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hands", type=int, default=1_000_000)
    wanted = parser.parse_args().hands

    with running() as service, closing(service.sign_up()) as client, database(service) as db:
        imported = upload(client, generated(min(wanted, IMPORTED_HANDS)))
        print("PostgreSQL" if os.environ.get("DATABASE_URL") else "SQLite", end="\n\n")
        multiply(db, copies=(wanted - 1) // imported)
        number, archive = long_tournament()
        length = upload(client, archive)

        tournament = client.get("tournaments/", params={"search": number, "page_size": 500}).json()["results"]
        own = next(f"tournaments/{each['id']}/" for each in tournament if each["number"] == number)
        hand = client.get(f"{own}hands/").json()["results"][0]["id"]
        everything = client.get("review/stats/").json()["hands"]
        opponent = client.get("players/").json()["results"][0]
        print("| Request | Hands | Median ms | Best ms |\n|---|---|---|---|")
        for name, route, hands in (
            ("Review", f"{own}review/", length),
            ("Hand list, a page of 500", f"{own}hands/?page_size=500", length),
            ("Replay", f"hands/{hand}/", length),
            ("The review's seven statistics", "review/stats/", everything),
            ("The tracker's statistics", "stats/", everything),
            ("… filtered", "stats/?room=pokerstars.com&position=BTN&position=SB", everything),
            ("Starting hands", "stats/grid/", everything),
            ("The list of opponents", "players/", everything),
            ("… searched", "players/?search=ka", everything),
            ("The opponent met most", f"players/{opponent['id']}/", opponent["hands"]),
            ("The hands behind a statistic, by size", "hands/?did=three_bet&ordering=net_bb", everything),
            ("Luck over time", "review/luck/", everything),
            ("Search", "hands/?position=BTN&max_stack_bb=15&cards=77%2B,AJs%2B", everything),
        ):
            times = milliseconds(client, route)
            print(f"| {name} | {hands:,} | {statistics.median(times):.0f} | {min(times):.0f} |")


if __name__ == "__main__":
    main()
