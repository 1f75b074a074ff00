"""What a tournament's own files say, before any link to another day and any word from the player."""

from dataclasses import dataclass, fields
from typing import Any, TypedDict

from core.remarks import Remark

_USUAL: dict[str, Any] = {
    "game_name": "Hold'em No Limit",
    "hero": "",
    "entries": 1,
    **dict.fromkeys(["bounties_minor", "tickets_minor", "stage"], 0),
    **dict.fromkeys(["is_final", "field_is_final"], True),
    **dict.fromkeys(["sought_hero", "has_bounties", "is_satellite", "others_reentered", "advanced"], False),
}
"""These are left out of what is stored, to save room. So they must never change, and no query can match them."""


class TicketWon(TypedDict):
    name: str
    """Empty for a seat in a satellite's target."""
    value_minor: int | None


@dataclass(frozen=True, kw_only=True)
class Facts:
    """Stored as JSON, so a field added later needs a usual value."""

    number: str
    room: str
    name: str
    game_name: str
    hero: str
    """Only as this tournament's own files prove it."""
    sought_hero: bool
    """The outcome depends on the owner's screen names."""

    is_final: bool
    currency: str
    buy_in_minor: int | None
    entries: int
    investment_minor: int | None
    cash_minor: int | None
    bounties_minor: int | None
    tickets_minor: int | None
    tickets_won: list[TicketWon]
    itm: bool | None
    place: int | None

    field: int | None
    field_is_final: bool
    table_size: int | None
    has_bounties: bool
    is_satellite: bool
    """As a summary states it, whatever the name says."""
    others_reentered: bool
    stage: int
    """0 for an ordinary event, 1 for a flight, more for later days."""
    advanced: bool

    hand_count: int
    started_at: int
    ended_at: int
    notes: list[Remark]

    def to_json(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        unusual = {name: its for name, its in values.items() if name not in _USUAL or its != _USUAL[name]}
        return unusual | {"notes": [note.to_json() for note in self.notes]}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Facts":
        values: dict[str, Any] = stored | {"notes": [Remark.from_json(note) for note in stored["notes"]]}
        return cls(**_USUAL | values)
