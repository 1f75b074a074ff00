"""Stored hands' measured all-ins."""

import json

from django.db.models import F, FloatField, QuerySet, TextField
from django.db.models.functions import Cast

from core.sql import plain_rows
from hands.lines import HandLine
from hands.models import Hand
from hands.percentile import percentile

from .stored import as_rows, lines

_NO_LUCK_BB = 0.05
"""Less shows as 0.0."""


def measured(hands: QuerySet[Hand]) -> QuerySet[Hand]:
    return hands.filter(adjusted_net__isnull=False)


def count_and_percentile(hands: QuerySet[Hand], *, in_big_blinds: bool) -> tuple[int, float | None]:
    """How many all-ins were measured, and where their total stands."""
    rows = plain_rows(
        measured(hands)
        .order_by("dossier_id", "index")
        .values_list(Cast("outcomes", TextField()), "net", "big_blind")
    )
    if not rows:
        return 0, None
    texts, nets, big_blinds = zip(*rows, strict=True)
    outcomes = json.loads(f"[{','.join(texts)}]")  # one call is several times as quick as one for each row
    return len(rows), percentile(outcomes, nets, big_blinds if in_big_blinds else None)


def luckiest(hands: QuerySet[Hand], most: int, *, sign: int = 1) -> list[HandLine]:
    """In big blinds, the largest swing first. With a `sign` of -1, the unluckiest."""
    luck = Cast(sign * (F("net") - F("adjusted_net")) / F("big_blind"), FloatField())
    swings = measured(hands).alias(luck=luck).filter(luck__gt=_NO_LUCK_BB)
    return lines(as_rows(swings.order_by("-luck", "-played_at"))[:most])
