"""A ledger as plain values, in its own unit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from core.errors import Refusal
from core.remarks import Remark
from settlement.limits import PLAYERS
from settlement.names import name_key, valid_name


@dataclass(frozen=True)
class Seat:
    """One stay at the table. A player who left and came back has several."""

    name: str
    buy_in: Decimal
    cash_out: Decimal
    player_id: str = ""
    started_at: datetime | None = None
    ended_at: datetime | None = None

    @property
    def net(self) -> Decimal:
        return self.cash_out - self.buy_in

    def to_json(self) -> list[str]:
        times = (moment.isoformat() if moment else "" for moment in (self.started_at, self.ended_at))
        return [self.name, f"{self.buy_in:f}", f"{self.cash_out:f}", self.player_id, *times]

    @classmethod
    def from_json(cls, stored: list[str]) -> "Seat":
        name, buy_in, cash_out, player_id, *times = stored
        started_at, ended_at = (datetime.fromisoformat(moment) if moment else None for moment in times)
        return cls(name, Decimal(buy_in), Decimal(cash_out), player_id, started_at, ended_at)


@dataclass(frozen=True)
class Ledger:
    seats: Sequence[Seat]
    needs_chip_value: bool = False
    """It looks like PokerNow's, whose amounts may be cents or chips."""
    currency: str = ""
    """The one that its amounts' signs name, if any."""
    warnings: Sequence[Remark] = ()

    @property
    def started_at(self) -> datetime | None:
        return min((seat.started_at for seat in self.seats if seat.started_at), default=None)

    @property
    def last_seen_at(self) -> datetime | None:
        moments = (moment for seat in self.seats for moment in (seat.started_at, seat.ended_at) if moment)
        return max(moments, default=None)

    def to_json(self) -> dict[str, Any]:
        return {
            "seats": [seat.to_json() for seat in self.seats],
            "needs_chip_value": self.needs_chip_value,
            "currency": self.currency,
            "warnings": [warning.to_json() for warning in self.warnings],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Ledger":
        seats = [Seat.from_json(seat) for seat in stored["seats"]]
        warnings = [Remark.from_json(warning) for warning in stored["warnings"]]
        return cls(seats, stored["needs_chip_value"], stored["currency"], warnings)


def typed_ledger(rows: Iterable[tuple[str, Decimal, Decimal]]) -> Ledger:
    """From each player's name, buy-in and cash-out."""
    seats: dict[str, Seat] = {}
    for index, (name, buy_in, cash_out) in enumerate(rows):
        PLAYERS.check(index + 1)
        try:
            name = valid_name(name)
            if name_key(name) in seats:
                raise Refusal(
                    "duplicate_name",
                    "Two rows are called “%(name)s”. If they are one person, add them up; if not, tell "
                    "their names apart.",
                    name=name,
                )
        except Refusal as refusal:
            raise refusal.about(f"players.{index}.name") from None
        seats[name_key(name)] = Seat(name, buy_in, cash_out)
    return Ledger(list(seats.values()))
