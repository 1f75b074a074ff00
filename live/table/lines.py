"""One line of a night's log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Kind(StrEnum):
    BUY_IN = "buy_in"
    REBUY = "rebuy"
    ADD_ON = "add_on"
    CASH_OUT = "cash_out"
    COST = "cost"
    ELIMINATION = "elimination"
    DEAL = "deal"
    CLOCK = "clock"


@dataclass(frozen=True, kw_only=True)
class Line:
    kind: Kind
    at: datetime
    player: str = ""
    amount_minor: int | None = None
    bounty_minor: int = 0
    """Paid beside the amount, and put on the player's head."""
    chips: int | None = None
    """A cash-out in chips has no amount, so that correcting the chip's value corrects it too."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """Those chips, by colour."""
    description: str = ""
    shared_by: Sequence[str] = ()
    eliminated_by: Sequence[str] = ()
    method: str = ""
    stacks: Mapping[str, int] = field(default_factory=dict)
    """Of a deal, in chips."""
    action: str = ""
    level: int = 0
    seconds: int = 0
    running: bool = False
    """With the level, from 0, and the seconds into it: where the action left the clock."""

    @property
    def is_complete(self) -> bool:
        """It says all that its kind must."""
        match self.kind:
            case Kind.CLOCK:
                return True
            case Kind.DEAL:
                return bool(self.method)
            case Kind.ELIMINATION:
                return bool(self.player)
            case Kind.CASH_OUT:
                return bool(self.player) and (self.amount_minor is None) != (self.chips is None)
        return bool(self.player) and self.amount_minor is not None

    @property
    def names(self) -> list[str]:
        return [name for name in (self.player, *self.shared_by, *self.eliminated_by, *self.stacks) if name]
