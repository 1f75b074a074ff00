"""A stored hand, as lists and reviews read it. Chips are in hundredths, as everywhere below the API."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self
from uuid import UUID

from histories.hand import Game

from .percentile import Outcomes, percentile
from .positions import Position
from .preflop import Situation
from .zones import Zone

SHORT_STACK_BB = 15


def hand_id(tournament_id: UUID, number: str) -> str:
    """It survives a rebuild and a re-import, as both of its parts do."""
    return f"{tournament_id.hex}-{number}"


def split_hand_id(public_id: str) -> tuple[UUID, str] | None:
    """
    >>> split_hand_id(hand_id(UUID(int=7), "TM12")), split_hand_id("TM12")
    ((UUID('00000000-0000-0000-0000-000000000007'), 'TM12'), None)
    """
    tournament, _, number = public_id.partition("-")
    try:
        return (UUID(tournament), number) if number.isascii() and number.replace("-", "").isalnum() else None
    except ValueError:
        return None


def split_cards(cards: str) -> list[str]:
    return [cards[start : start + 2] for start in range(0, len(cards), 2)]


@dataclass(frozen=True, slots=True)
class HandLine:
    """Any hand, even one that the hero watched from their seat."""

    tournament_id: UUID
    """Its dossier's public id."""
    index: int
    number: str
    time: int
    game: Game
    level: str
    table: str
    small_blind: int
    big_blind: int
    ante: int
    board: list[str]

    @property
    def id(self) -> str:
        return hand_id(self.tournament_id, self.number)

    @property
    def ordinal(self) -> int:
        """The n of "n of N"."""
        return self.index + 1

    @property
    def played_at(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)

    @property
    def has_replay(self) -> bool:
        return can_replay(self.game)


def can_replay(game: Game) -> bool:
    return game in (Game.HOLDEM, Game.SHORT_DECK, Game.OMAHA)


class _Difference:
    """A positive one is more than the cards were worth."""

    __slots__ = ()
    expected_net: float
    actual_net: int
    big_blind: int

    @property
    def difference(self) -> float:
        return self.actual_net - self.expected_net

    @property
    def expected_bb(self) -> float:
        return self.expected_net / self.big_blind

    @property
    def actual_bb(self) -> float:
        return self.actual_net / self.big_blind

    @property
    def difference_bb(self) -> float:
        return self.difference / self.big_blind


@dataclass(frozen=True, slots=True)
class Luck(_Difference):
    """A Hold'em all-in against one opponent, with no bounty at stake."""

    equity: float
    expected_net: float
    actual_net: int
    big_blind: int


@dataclass(frozen=True, slots=True)
class Adjusted(_Difference):
    """Any all-in that `hands.all_ins` measures."""

    expected_net: float
    actual_net: int
    big_blind: int
    outcomes: Outcomes


@dataclass(frozen=True, slots=True)
class LuckTotal:
    """Of several `Adjusted`, each in its own big blinds."""

    all_ins: int
    expected_bb: float
    actual_bb: float
    percentile: float | None

    @classmethod
    def of(cls, all_ins: Sequence[Adjusted]) -> Self:
        return cls(
            len(all_ins),
            sum(each.expected_bb for each in all_ins),
            sum(each.actual_bb for each in all_ins),
            percentile(
                [each.outcomes for each in all_ins],
                [each.actual_net for each in all_ins],
                [each.big_blind for each in all_ins],
            ),
        )

    @property
    def luck_bb(self) -> float:
        return self.actual_bb - self.expected_bb


@dataclass(frozen=True, slots=True)
class HeroHand(HandLine):
    """A hand in which the hero was dealt in. Stacks are those at its start, before the ante."""

    cards: list[str]
    position: Position | None
    stack: int
    effective_stack: int
    net: int
    orbit: int
    zone: Zone
    situation: Situation | None
    flags: int
    all_in: Luck | None
    adjusted: Adjusted | None = None

    @property
    def stack_bb(self) -> float:
        return self.stack / self.big_blind

    @property
    def effective_stack_bb(self) -> float:
        return self.effective_stack / self.big_blind

    @property
    def net_bb(self) -> float:
        return self.net / self.big_blind

    @property
    def m(self) -> float:
        return self.stack / self.orbit

    @property
    def final_stack(self) -> int:
        return self.stack + self.net

    @property
    def is_short(self) -> bool:
        return self.stack <= SHORT_STACK_BB * self.big_blind
