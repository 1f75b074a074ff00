"""Running sessions in a backup, which may be older or newer than their end."""

from collections.abc import Sequence
from typing import Any

from accounts.entitlements import take_slots
from accounts.models import User
from bankroll.models import RunningSession, Session
from bankroll.services import discard_running_session
from bankroll.services.rooms import Rooms

from .ids import keep_free_ids


def new_running_sessions(
    owner: User, records: Sequence[dict[str, Any]], finished: Sequence[Session]
) -> list[RunningSession]:
    """Those that the account has neither running nor finished, and that are not among the `finished` to come.

    A session keeps its `created_at` when it is finished, and when a restore must give it another id.
    """
    if not records:
        return []
    known = {mark for session in finished for mark in (session.id, session.created_at)}
    for model in (RunningSession, Session):
        stored = model.objects.filter(owner=owner).order_by().values_list("id", "created_at")
        known.update(mark for marks in stored for mark in marks)
    return [
        RunningSession(owner=owner, **record)
        for record in records
        if known.isdisjoint((record["id"], record["created_at"]))
    ]


def discard_finished(owner: User, finished: Sequence[Session]) -> None:
    """A session that still runs here gives way to its finished self, or it would count twice."""
    marks = {mark for session in finished for mark in (session.id, session.created_at)}
    for running in RunningSession.objects.filter(owner=owner):
        if not marks.isdisjoint((running.id, running.created_at)):
            discard_running_session(running=running)


def store_running_sessions(owner: User, sessions: Sequence[RunningSession], rooms: Rooms) -> None:
    keep_free_ids(sessions)
    for running, slot in zip(sessions, take_slots(owner, len(sessions)), strict=True):
        running.slot, running.room = slot, rooms.named(running.room, running.currency)
        running.save()
