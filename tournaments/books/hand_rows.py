"""A tournament's hands as rows. They are plain tuples: model instances would cost more than the parsing."""

from collections.abc import Iterator
from typing import Any

from tournaments.reconciling.evidence import Evidence

COLUMNS = ("index", "number", "played_at", "text_id", "text_start", "text_end", "big_blind", "stack", "net")


def hand_rows(evidence: Evidence) -> Iterator[tuple[Any, ...]]:
    for index, dated in enumerate(evidence.hands):
        hand, hero = dated.hand, dated.hand.hero
        yield (
            index,
            hand.number,
            dated.played_at,
            dated.source_id,
            dated.start,
            dated.end,
            hand.big_blind,
            hero.stack if hero else None,
            hero.net if hero else None,
        )
