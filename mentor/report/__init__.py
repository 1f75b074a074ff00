"""The mentor's report: rules that turn a tournament's figures into statements. Each module writes a section."""

from dataclasses import dataclass
from typing import Any

from . import crucial_hand, lesson, luck, story, style
from .evidence import Evidence
from .statements import Statement


@dataclass(frozen=True, slots=True)
class Composed:
    sections: dict[str, list[Statement]]
    zones: list[dict[str, Any]]


def compose(evidence: Evidence) -> Composed:
    sections = {
        "story": story.write,
        "crucial_hand": crucial_hand.write,
        "style": style.write,
        "luck": luck.write,
        "lesson": lesson.write,
    }
    return Composed({code: list(write(evidence)) for code, write in sections.items()}, style.zones(evidence))
