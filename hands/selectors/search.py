"""Finding hands."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import BigIntegerField, F, FloatField, QuerySet
from django.db.models.functions import Cast

from accounts.models import User
from core.errors import Refusal, about
from core.remarks import Remark
from equity.cards import COMBOS, parse_cards
from equity.ranges import parse_range
from hands.models import Hand
from hands.statistics import wanted_flags
from imports.upgrading import incomplete
from notes.selectors import tagged_hands


@dataclass(frozen=True, kw_only=True)
class HandSearch:
    """A hand must meet every part that is given. Bounds are inclusive."""

    position: Collection[str] = ()
    zone: Collection[str] = ()
    situation: Collection[str] = ()
    min_stack_bb: float | None = None
    max_stack_bb: float | None = None
    min_effective_bb: float | None = None
    max_effective_bb: float | None = None
    cards: str = ""
    """Two hole cards, one of them, or a range."""
    tournament: UUID | None = None
    updated_since: datetime | None = None
    """A hand has no such time, so whoever chooses the hands applies it to their dossiers' books."""
    game: str | None = None
    depth: Collection[str] = ()
    did: Collection[str] = ()
    """Statistics, all of which the hero did. So for the next two."""
    did_not: Collection[str] = ()
    could: Collection[str] = ()
    tag: str = ""
    ordering: str = ""
    """By `played_at`, `net` or `net_bb`. The default is the latest first."""


def matching_hands(
    owner_id: UUID, hands: QuerySet[Hand], search: HandSearch
) -> tuple[QuerySet[Hand], list[Remark]]:
    """The hero's hands in order, and any remarks on how the cards were read or on hands that may be missing."""
    combos, remarks = _combos(search.cards) if search.cards else (None, [])
    if search.depth or search.did or search.did_not or search.could:
        remarks += incomplete(User.objects.get(pk=owner_id))
    conditions = {
        "position__in": search.position or None,
        "zone__in": search.zone or None,
        "situation__in": search.situation or None,
        "stack__gte": _in_chips(search.min_stack_bb),
        "stack__lte": _in_chips(search.max_stack_bb),
        "effective_stack__gte": _in_chips(search.min_effective_bb),
        "effective_stack__lte": _in_chips(search.max_effective_bb),
        "combo__in": combos,
        "dossier": search.tournament,
        "game": search.game or None,
        "depth__in": search.depth or None,
    }
    given = {lookup: value for lookup, value in conditions.items() if value is not None}
    hands = _doing(hands.filter(**given, stack__isnull=False), search)
    hands = hands.filter(tagged_hands(owner_id, search.tag)) if search.tag else hands
    hands = hands.alias(net_bb=Cast("net", FloatField()) / F("big_blind"))
    return hands.order_by(search.ordering or "-played_at", "-played_at", "dossier_id", "-index"), remarks


def _doing(hands: QuerySet[Hand], search: HandSearch) -> QuerySet[Hand]:
    present, absent = wanted_flags(did=search.did, did_not=search.did_not, could=search.could)
    if present & absent:
        return hands.none()
    # Django would take the result for 32 bits wide, and on PostgreSQL find nothing that is wider.
    deeds = Cast(F("flags").bitand(present | absent), BigIntegerField())
    return hands.alias(deeds=deeds).filter(deeds=present) if present else hands


def _in_chips(big_blinds: float | None) -> object:
    return None if big_blinds is None else F("big_blind") * float(big_blinds)


def _combos(typed: str) -> tuple[list[int], list[Remark]]:
    with suppress(Refusal):
        if len(cards := parse_cards(typed)) == 1:
            return [index for index, combo in enumerate(COMBOS) if cards[0] in combo], []
    with about("cards"):
        found = parse_range(typed)
    return found.weights.nonzero()[0].tolist(), list(found.warnings)
