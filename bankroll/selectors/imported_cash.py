"""Imported cash hands, beside the logged sessions that may tell of the same play."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, time

import numpy as np
from django.db.models import Q

from accounts.models import User
from bankroll.models import Session
from bankroll.rooms import RoomNames
from bankroll.terms import Counted, SessionKind
from cash.played import Hands, between, joined
from cash.selectors import Place, played_by_place

from .rooms import room_names


@dataclass(frozen=True)
class Overlap:
    """Until the player says which to count, both count, with a warning."""

    session: Session
    hands: int
    hands_result: int

    @property
    def currency(self) -> str:
        return self.session.currency


@dataclass(frozen=True)
class ImportedCash:
    hands: Hands
    """Those that count."""
    overlaps: list[Overlap]
    hands_told_once: Hands
    """Without those of an overlap that the player has yet to decide: its session stands for them."""


def imported_cash(
    owner: User, where: Q | None = None, names: RoomNames | None = None
) -> dict[Place, ImportedCash]:
    """`where` may ask for any field of a `CashDay`."""
    if not (by_online_room := played_by_place(owner, where)):
        return {}
    names, played = names or room_names(owner), defaultdict(list)
    for (room, currency), hands in by_online_room.items():
        played[names.booked_as(room), currency].append(hands)
    sessions = defaultdict(list)
    rooms = {room for room, _ in played}
    for session in Session.objects.filter(owner=owner, kind=SessionKind.CASH, room__in=rooms):
        sessions[session.room, session.currency].append(session)
    return {place: _beside(owner, joined(parts), sessions[place]) for place, parts in played.items()}


def _beside(owner: User, hands: Hands, sessions: list[Session]) -> ImportedCash:
    overlaps, counts, undecided = [], np.ones(len(hands), bool), np.zeros(len(hands), bool)
    for session in sessions:
        during = between(hands, *_span(session, owner))
        if count := during.stop - during.start:
            overlaps.append(Overlap(session, count, int(hands["net"][during].sum())))
            counts[during] &= session.counted != Counted.SESSION
            undecided[during] |= not session.counted
    counted = hands if counts.all() else hands[counts]
    return ImportedCash(counted, overlaps, hands[counts & ~undecided] if undecided.any() else counted)


def _span(session: Session, owner: User) -> tuple[float, float]:
    """One with no length, or from a table that gave only a day, may have been played at any time of that day."""
    start = session.started_at.astimezone(owner.zone)
    has_only_a_day = session.origin and start.time() == time.min
    if session.minutes and not has_only_a_day:
        return start.timestamp(), start.timestamp() + 60 * session.minutes
    return start.timestamp(), datetime.combine(start.date(), time.max, owner.zone).timestamp()


def given_way(found: dict[Place, ImportedCash]) -> list[Session]:
    """Sessions that do not count, for as long as the hands that count in their place are there."""
    overlaps = (overlap for each in found.values() for overlap in each.overlaps)
    return [overlap.session for overlap in overlaps if overlap.session.counted == Counted.HANDS]
