"""The equity calculator beside `poker-equity`, on one thread: `python -m benchmarks.equity`.

Both sides start from the hands as text. Each figure is the best of several runs, in CPU time.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from timeit import timeit

from equity.calculator import answer
from equity.cards import parse_cards
from equity.questions import AS_A_JOB, Game, Method, Question
from equity.showdown import showdown

try:
    import poker_equity
except ImportError:
    sys.exit("The peer is missing. Install it with: pip install poker-equity (or: pip install --group bench)")

TWO = ["AhKh", "QsQd"]
SIX = [*TWO, "JcTc", "9d9h", "7s6s", "Ad5c"]
RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+", "55+,A8s+,KQs,AJo+"]
OMAHA = ["AsAhKsKh", "JdTd9c8c"]
OUR_SAMPLES, THEIR_SAMPLES = 10_000_000, 300_000
ROUNDS = 7


def side_by_side(ours: Callable[[], object], theirs: Callable[[], object], repeats: int = 1) -> list[float]:
    """The two take turns, so that a busy moment on the machine does not fall on one alone."""
    ours()
    best = [float("inf")] * 2
    for _ in range(ROUNDS):
        for side, (work, times) in enumerate([(ours, repeats), (theirs, 1)]):
            start = time.process_time()
            for _ in range(times):
                work()
            best[side] = min(best[side], (time.process_time() - start) / times)
    return best


def row(work: str, ours: str, theirs: str, ratio: float, target: int | None) -> None:
    goal = "" if target is None else f"{target:,}x" + ("" if ratio >= target else " MISSED")
    print(f"| {work} | {ours} | {theirs} | {ratio:,.0f}x | {goal} |", flush=True)


def known_hands(work: str, hands: list[str], target: int) -> None:
    def ours() -> float:
        return showdown([parse_cards(hand) for hand in hands]).equity[0]

    theirs = partial(poker_equity.exact_from_text, "holdem", hands)
    if abs(ours() - theirs()["players"][0]["equity"]) > 1e-9:
        sys.exit(f"The two disagree on {hands}.")
    calls: list[tuple[str, Callable[[], object], int | None]] = [
        (work, ours, target),
        ("… as a whole reply", partial(answer, Question(hands)), None),
    ]
    for label, call, goal in calls:
        mine, peer = side_by_side(call, theirs, repeats=100)
        row(label, f"{mine * 1e3:.3f} ms", f"{peer * 1e3:.0f} ms", peer / mine, goal)


def reply_beside_kernel(target: int) -> None:
    whole = partial(timeit, partial(answer, Question(TWO)), number=200)
    kernel = partial(timeit, lambda: showdown([parse_cards(hand) for hand in TWO]), number=200)
    whole_seconds, kernel_seconds = side_by_side(whole, kernel)
    ratio = whole_seconds / kernel_seconds
    verdict = "" if ratio <= target else " MISSED"
    print(
        f"\nA whole reply for {' v '.join(TWO)} takes {ratio:.1f} times its kernel (target: {target}{verdict})."
    )


def omaha_reply(work: str, hands: list[str], target: int) -> None:
    ours = partial(answer, Question(hands, game=Game.OMAHA))
    theirs = partial(poker_equity.exact_from_text, "omaha", hands)
    if abs(ours().players[0].equity - theirs()["players"][0]["equity"]) > 1e-9:
        sys.exit(f"The two disagree on {hands}.")
    mine, peer = side_by_side(ours, theirs, repeats=100)
    row(work, f"{mine * 1e3:.3f} ms", f"{peer * 1e3:.0f} ms", peer / mine, target)


def sampling(work: str, hands: list[str], target: int, game: Game = Game.HOLDEM) -> None:
    question = Question(hands, method=Method.MONTE_CARLO, samples=OUR_SAMPLES, seed=1, game=game)
    ours = partial(answer, question, AS_A_JOB)
    spelled = [hand or "*" * len(parse_cards(hands[0])) for hand in hands]
    theirs = partial(poker_equity.chunk_from_text, game.value, spelled, samples=THEIR_SAMPLES, threads=1)
    if abs(ours().players[0].equity - theirs()["players"][0]["equity"]) > 0.005:
        sys.exit(f"The two disagree on {hands}.")
    mine, peer = side_by_side(ours, theirs)
    mine, peer = OUR_SAMPLES / mine, THEIR_SAMPLES / peer
    row(work, f"{mine / 1e6:.0f} M", f"{peer / 1e6:.2f} M", mine / peer, target)


def two_ranges(target: int) -> None:
    """The peer gives up on this one, so its time is that for two known hands."""
    ours = partial(answer, Question(RANGES[:2], method=Method.EXACT))
    mine, peer = side_by_side(ours, partial(poker_equity.exact_from_text, "holdem", TWO), repeats=3)
    work = f"Exact, `{RANGES[0]}` v `{RANGES[1]}`"
    row(work, f"{mine * 1e3:.1f} ms", f"gives up; {peer * 1e3:.0f} ms for row 1", peer / mine, target)


def main() -> None:
    print("| Work | Feltbook | poker-equity | Ratio | Target |\n|---|---|---|---|---|")
    known_hands("Exact pre-flop, AhKh v QsQd", TWO, 3000)
    known_hands("Exact pre-flop, six known hands", SIX, 2000)
    sampling("Samples a second, AhKh v 1 random", ["AhKh", ""], 35)
    sampling("Samples a second, AhKh v 5 random", ["AhKh", *[""] * 5], 30)
    sampling("Samples a second, three ranges", RANGES, 25)
    two_ranges(10)
    omaha_reply(f"Omaha, exact pre-flop, {' v '.join(OMAHA)}", OMAHA, 20)
    sampling(f"Omaha, samples a second, {OMAHA[0]} v 1 random", [OMAHA[0], ""], 5, Game.OMAHA)
    sampling(f"Omaha, samples a second, {OMAHA[0]} v 5 random", [OMAHA[0], *[""] * 5], 5, Game.OMAHA)
    reply_beside_kernel(4)


if __name__ == "__main__":
    main()
