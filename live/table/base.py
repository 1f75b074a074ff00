"""What cash and tournament nights share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from core.errors import Conflict, Refusal
from settlement.costs import Cost

from .lines import Kind, Line


@dataclass
class Stay:
    """One spell at the table."""

    started_at: datetime
    ended_at: datetime | None = None
    paid_minor: int = 0
    taken_minor: int = 0


@dataclass(eq=False)
class Player:
    name: str
    stays: list[Stay] = field(default_factory=list)
    entries: int = 0
    """The buy-in and each rebuy."""
    add_ons: int = 0
    head_minor: int = 0
    """The bounty that is on them."""
    bounties_minor: int = 0
    prize_minor: int | None = None
    place: int | None = None

    @property
    def is_seated(self) -> bool:
        return self.stays[-1].ended_at is None

    @property
    def paid_minor(self) -> int:
        return sum(stay.paid_minor for stay in self.stays)

    @property
    def taken_minor(self) -> int:
        return sum(stay.taken_minor for stay in self.stays)

    @property
    def net_minor(self) -> int | None:
        return None if self.is_seated else self.taken_minor - self.paid_minor

    @property
    def rebuys(self) -> int:
        return self.entries - 1


class Table(ABC):
    """A line that cannot follow those before it raises a refusal."""

    def __init__(self) -> None:
        self.players: dict[str, Player] = {}
        self.costs: list[Cost] = []

    def after(self, lines: Iterable[Line]) -> Self:
        for line in lines:
            if line.kind is Kind.COST:
                self.costs.append(
                    Cost(line.description, line.player, line.amount_minor or 0, tuple(line.shared_by))
                )
            else:
                self._play(line)
        self._pay()
        return self

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players.values() if player.is_seated]

    @property
    def paid_minor(self) -> int:
        return sum(player.paid_minor for player in self.players.values())

    @property
    def taken_minor(self) -> int:
        return sum(player.taken_minor for player in self.players.values())

    @property
    def on_the_table_minor(self) -> int:
        """Once nobody is seated, it is what the count leaves unaccounted for."""
        return self.paid_minor - self.taken_minor

    @abstractmethod
    def _play(self, line: Line) -> None: ...

    @abstractmethod
    def _pay(self) -> None:
        """Work out what each has taken, which can depend on the whole log."""

    def _enter(self, line: Line) -> Player:
        """Seats them unless they are seated, and takes their money."""
        player = self.players.setdefault(line.player, Player(line.player))
        if not player.stays or not player.is_seated:
            player.stays.append(Stay(line.at))
        player.entries += 1
        return self._charge(player, line)

    def _charge(self, player: Player, line: Line) -> Player:
        player.stays[-1].paid_minor += (line.amount_minor or 0) + line.bounty_minor
        player.head_minor += line.bounty_minor
        return player

    def _known(self, name: str) -> Player:
        if name not in self.players:
            raise Conflict("not_bought_in", "%(name)s has not bought in.", name=name)
        return self.players[name]


def foreign_line() -> Refusal:
    return Refusal(
        "wrong_kind_of_night",
        "Cash-outs are for cash nights. Add-ons, eliminations, deals and the clock are for tournaments.",
    ).about("kind")
