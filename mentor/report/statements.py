"""What a report is made of."""

from dataclasses import dataclass, field
from typing import Any

from core.remarks import Remark

TITLES = {
    "story": Remark("story", "How it went"),
    "crucial_hand": Remark("crucial_hand", "The crucial hand"),
    "style": Remark("style", "How you played"),
    "luck": Remark("luck", "Luck against decisions"),
    "bankroll": Remark("bankroll", "Your bankroll"),
    "lesson": Remark("lesson", "The lesson"),
}
METHOD = Remark(
    "method",
    "This report was written by fixed rules from figures computed on your hands. "
    "No person, language model or outside service took part.",
)


@dataclass(frozen=True, slots=True)
class Statement:
    remark: Remark
    hands: list[tuple[int, str]] = field(default_factory=list)
    """The ordinal and the room's number of each hand that it rests on."""
    is_thin: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"remark": self.remark.to_json(), "hands": self.hands, "is_thin": self.is_thin}
