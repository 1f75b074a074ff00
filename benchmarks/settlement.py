"""How long the fewest transfers take to find, and how many payments they save over greedy pairing."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import TypeVar

from settlement.calculator import Terms, settle
from settlement.ledgers import read_ledger
from settlement.transfers import fewest_payments
from settlement.transfers.plans import greedy_payments

T = TypeVar("T")
GAMES = 20


def cents(chance: random.Random) -> int:
    return chance.randint(-20_000, 20_000)


def round_sums(chance: random.Random) -> int:
    return 500 * chance.randint(-40, 40)


def no_opposites(chance: random.Random) -> int:
    """The hardest kind: no pair cancels, so every player is searched, and groups abound."""
    return chance.choice([2, 4, 6, -1, -3, -5, -3])


def balances(size: int, draw: Callable[[random.Random], int], seed: int) -> dict[str, int]:
    chance = random.Random(seed)
    nets = [draw(chance) for _ in range(size - 1)]
    return {f"Player {number}": net for number, net in enumerate([*nets, -sum(nets)])}


def timed(action: Callable[[T], object], inputs: Sequence[T]) -> str:
    """The median and the worst, in milliseconds of CPU time."""
    times = []
    for each in inputs:
        start = time.process_time()
        action(each)
        times.append(1000 * (time.process_time() - start))
    return f"{statistics.median(times):.1f} | {max(times):.1f}"


def ledger(nets: dict[str, int]) -> bytes:
    """Three seats for each player."""
    rows = [
        f'"{name}",id{number:08},2026-03-03T2{seat}:00:00.000Z,,500000,,{500_000 + net},{net}'
        for number, (name, total) in enumerate(nets.items())
        for seat, net in enumerate([-100, 100, total])
    ]
    header = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
    return "\n".join([header, *rows]).encode()


def main() -> None:
    fewest_payments(balances(5, cents, 0))  # loads NumPy
    print("| Players | Nets | Median ms | Worst ms | Payments | Greedy | Proved |\n" + "|---" * 7 + "|")
    for size in (9, 16, 22, 40, 500):
        for draw in (cents, round_sums, no_opposites):
            games = [balances(size, draw, seed) for seed in range(GAMES if size < 100 else 3)]
            plans = [fewest_payments(game) for game in games]
            ours = statistics.mean(len(plan.payments) for plan in plans)
            greedy = statistics.mean(len(greedy_payments(game)) for game in games)
            print(
                f"| {size} | {draw.__name__.replace('_', ' ')} | {timed(fewest_payments, games)} | {ours:.1f} "
                f"| {greedy:.1f} | {sum(plan.minimal for plan in plans)} of {len(games)} |"
            )
    ledgers = [ledger(balances(9, cents, seed)) for seed in range(GAMES)]
    whole = timed(lambda content: settle(read_ledger(content), Terms(chip_value=Decimal("0.01"))), ledgers)
    print(f"| 9 | from a 27-row ledger file | {whole} | | | |")


if __name__ == "__main__":
    main()
