"""A session that has started and not ended, as the player states it."""

from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Any, Self
from uuid import UUID

from core.money import Money

from .facts import ZERO, SessionFacts, minor
from .limits import REBUYS
from .terms import SessionKind

_AS_IN_A_SESSION = (
    *("kind", "room", "currency", "started_at", "fee_minor", "cost_minor"),
    *("tournament_number", "game", "stakes", "notes"),
)


@dataclass(frozen=True)
class Rebuy:
    """More chips at a cash table, or a re-entry with its fee."""

    id: UUID
    amount: Decimal
    at: datetime

    @classmethod
    def from_json(cls, stored: dict[str, Any], currency: str) -> Self:
        amount = Money(stored["amount_minor"], currency).amount
        return cls(UUID(stored["id"]), amount, datetime.fromisoformat(stored["at"]))

    def as_json(self, currency: str) -> dict[str, Any]:
        units = minor(self.amount, currency, "amount")
        return {"id": str(self.id), "amount_minor": units, "at": self.at.isoformat()}


@dataclass(frozen=True, kw_only=True)
class RunningFacts:
    """
    >>> start = datetime(2026, 1, 2)
    >>> facts = RunningFacts(
    ...     kind="cash", room="Clube", currency="BRL", started_at=start, buy_in=Decimal(200),
    ...     rebuys=(Rebuy(UUID(int=1), Decimal(100), start),),
    ... )
    >>> facts.so_far.changed({"cash_out": Decimal(450)}).result
    Decimal('150')
    """

    kind: str
    room: str
    currency: str
    started_at: datetime
    buy_in: Decimal
    """The first one only."""
    fee: Decimal = ZERO
    tournament_number: str = ""
    game: str = ""
    stakes: str = ""
    notes: str = ""
    rebuys: tuple[Rebuy, ...] = ()

    @property
    def entry(self) -> Decimal:
        """What a rebuy costs, unless the player says otherwise."""
        return self.buy_in + self.fee

    @property
    def so_far(self) -> SessionFacts:
        """Everything paid, and no word yet of what came back."""
        session = SessionFacts(**{name: value for name, value in vars(self).items() if name != "rebuys"})
        total = sum((rebuy.amount for rebuy in self.rebuys), ZERO)
        if self.kind == SessionKind.CASH:
            return replace(session, buy_in=self.buy_in + total)
        is_usual = total == self.entry * len(self.rebuys)
        return replace(session, reentries=len(self.rebuys), reentries_total=None if is_usual else total)

    def columns(self) -> dict[str, Any]:
        """The values to store, under the rules of a finished session. Raises `Refusal` where one is broken."""
        REBUYS.check(len(self.rebuys))
        # Without its rebuys first, so that a fault is laid on the field that has it.
        first = replace(self, rebuys=())._if_all_were_lost().columns()
        rebuys = [rebuy.as_json(first["currency"]) for rebuy in self.rebuys]
        whole = self._if_all_were_lost().columns()
        return {name: whole[name] for name in _AS_IN_A_SESSION} | {
            "buy_in_minor": first["buy_in_minor"],
            "rebuys": rebuys,
        }

    def _if_all_were_lost(self) -> SessionFacts:
        return replace(self.so_far, cash_out=ZERO if self.kind == SessionKind.CASH else None)
