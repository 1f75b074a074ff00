"""What the equity calculator is asked, what it answers, and how much work it may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.limits import Limit
from core.remarks import Remark

from . import limits

CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
)


class Method(StrEnum):
    AUTO = "auto"
    EXACT = "exact"
    MONTE_CARLO = "monte_carlo"


class Game(StrEnum):
    HOLDEM = "holdem"
    OMAHA = "omaha"


@dataclass(frozen=True)
class Question:
    hands: Sequence[str]
    """As typed, the hero first: all of a hand's cards, some, none, or in Hold'em a range."""
    board: str = ""
    dead: str = ""
    method: str = Method.AUTO
    samples: int | None = None
    seed: int | None = None
    target_margin: float | None = None
    """Sampling stops once every player's margin is this small."""
    next_cards: bool = False
    game: str = Game.HOLDEM
    """In Omaha the hero has four cards or five, and everyone is dealt as many."""


@dataclass(frozen=True)
class Player:
    equity: float
    win: float
    tie: float
    margin: float
    combos: int
    """How many hands the player may hold, given the known cards."""
    categories: dict[str, float]


@dataclass(frozen=True)
class NextCard:
    card: str
    equity: float | None
    """The hero's. Unknown if the card is sure to be in a hand, or was never sampled."""
    margin: float | None


@dataclass(frozen=True)
class Answer:
    method: Method
    scenarios: int
    seed: int | None
    players: list[Player]
    next_cards: list[NextCard] | None
    warnings: list[Remark]


@dataclass(frozen=True)
class Budget:
    """Time is an estimate made before starting, so a question gets the same treatment on any machine."""

    milliseconds: Limit
    samples: Limit
    usual_samples: int
    cheap_seconds: float
    """`auto` is exact up to here, and beyond if sampling would take longer."""

    @property
    def seconds(self) -> float:
        return self.milliseconds.maximum / 1000


ON_THE_SPOT = Budget(limits.MILLISECONDS, limits.SAMPLES, usual_samples=10**6, cheap_seconds=0.2)
AS_A_JOB = Budget(limits.JOB_MILLISECONDS, limits.JOB_SAMPLES, usual_samples=10**8, cheap_seconds=10)
