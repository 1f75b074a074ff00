"""Cash beside tournaments, in one run: importing, storage, adding to a long day, and the statement.

python -m benchmarks.cash
"""

import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from statistics import median

import httpx

from histories.examples import play_sitting, zipped
from scripts.service import Service, import_archive, running

from .importing import generated, import_rate
from .statement import summaries
from .storage import bytes_kept, database

START = datetime(2021, 1, 1, 3, tzinfo=UTC)
IMPORTED, A_DAY, A_LONG_DAY = 10_000, 500, 5000
STATEMENT_HANDS, STATEMENT_TOURNAMENTS = 1_000_000, 50_000
ROUNDS = 5

# Importing a million hands takes minutes. The statement reads only the days, so those are copied instead.
COPY_DAYS = """
from cash.models import CashDay, unpacked
from core.compression import compress
from imports.models import Dossier
days = list(CashDay.objects.filter(owner__email="cash@example.com"))
for copy in range(1, {copies}):
    for day in days:
        hands, shift = unpacked(day.packed).copy(), copy * len(days) * 86400
        hands["at"] += shift
        dossier = Dossier.objects.create(owner=day.owner, number=f"{{copy}} {{day.pk}}", kind="cash", stale=False)
        moved = dict(first_at=day.first_at + shift, last_at=day.last_at + shift, packed=compress(hands.tobytes()))
        kept = {{each.attname: getattr(day, each.attname) for each in day._meta.fields}}
        CashDay.objects.create(**kept | moved | {{"dossier_id": dossier.pk}})
"""


def sittings(hands: int, each: int, *, first: int = 1, apart: timedelta = timedelta(days=1)) -> bytes:
    played = (
        play_sitting(number=first + index, started_at=START + index * apart, hands=each)
        for index in range(hands // each)
    )
    return zipped((f"{index}.txt", sitting.text) for index, sitting in enumerate(played))


def send(client: httpx.Client, archive: bytes) -> float:
    began = time.monotonic()
    import_archive(client, archive, seconds=1800)
    return time.monotonic() - began


def compare_imports(service: Service, archives: dict[str, bytes]) -> None:
    rates: dict[str, list[float]] = {name: [] for name in archives}
    kept = dict.fromkeys(archives, 0)
    with database(service) as db:
        for _ in range(ROUNDS):
            for name, archive in archives.items():
                before = bytes_kept(db)
                rates[name].append(import_rate(service, archive))
                kept[name] += bytes_kept(db) - before
    for name in archives:
        print(
            f"{name}: {median(rates[name]):,.0f} hands a second, {kept[name] / ROUNDS / IMPORTED:.0f} bytes a hand"
        )


def main() -> None:
    cash = sittings(IMPORTED, A_DAY)
    with running() as service, closing(service.sign_up("cash@example.com")) as player:
        send(player, cash)
        compare_imports(service, {"Tournaments": generated(IMPORTED), "Cash": cash})

        with closing(service.sign_up()) as grinder:
            send(grinder, cash)
            whole = send(grinder, sittings(A_LONG_DAY, A_DAY, first=1000, apart=timedelta(seconds=1)))
            added = send(grinder, sittings(10, 10, first=2000))
        print(f"A day of {A_LONG_DAY:,} hands: {whole:.1f} s; ten more: {added:.1f} s")

        service.run("shell", "-c", COPY_DAYS.format(copies=STATEMENT_HANDS // IMPORTED))
        send(player, zipped(summaries(STATEMENT_TOURNAMENTS)))
        for route, unit in (("statement/", "tournaments"), ("cash/statement/", "hands")):
            replies = [player.get(route).raise_for_status() for _ in range(ROUNDS)]
            milliseconds = median(1000 * reply.elapsed.total_seconds() for reply in replies)
            print(f"{route} of {replies[0].json()['totals'][unit]:,} {unit}: {milliseconds:.0f} ms")
        rate = {"from": "USD", "to": "BRL", "rate": "5.20", "date": "2020-01-01"}
        player.post("exchange-rates/", json=rate).raise_for_status()
        for route in ("overview/?convert_to=BRL", "overview/?from=2025-12-01&to=2025-12-31"):
            replies = [player.get(route).raise_for_status() for _ in range(ROUNDS)]
            print(f"{route}: {median(1000 * reply.elapsed.total_seconds() for reply in replies):.0f} ms")


if __name__ == "__main__":
    main()
