"""Adding many records at once, without those that are already there. Hold the owner's lock throughout."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateField, UUIDField
from django.utils import timezone

from accounts.entitlements import take_slots
from accounts.models import User
from bankroll.arithmetic.duplicates import Marks, new_ones
from bankroll.models import Entry, Session
from bankroll.rooms import NETWORKS
from core.bulk import insert_rows

from .rooms import Rooms

R = TypeVar("R", Session, Entry)


def new_sessions(owner: User, sessions: Sequence[Session], rooms: Rooms) -> list[Session]:
    columns = ("kind", "started_at", "cost_minor", "result_minor", "tournament_number")
    return _new(Session, owner, sessions, rooms, columns, _session_marks)


def new_entries(owner: User, entries: Sequence[Entry], rooms: Rooms) -> list[Entry]:
    likeness = attrgetter("room", "currency", "kind", "date", "amount_minor")
    columns = ("kind", "date", "amount_minor")
    return _new(
        Entry,
        owner,
        entries,
        rooms,
        columns,
        lambda entry: (entry.id, entry.created_at, entry.origin, likeness(entry)),
    )


def store_sessions(owner: User, sessions: Sequence[Session]) -> None:
    """All of them or, if the quota has too few places, none."""
    for session, slot in zip(sessions, take_slots(owner, len(sessions)), strict=True):
        session.slot_id = slot.pk
    insert(sessions)


def insert(records: Sequence[R]) -> None:
    """Of one owner. `bulk_create` would hold SQLite's only write lock several times as long."""
    if not records:
        return
    model, now, database = type(records[0]), timezone.now(), connections[DEFAULT_DB_ALIAS]
    fields = [field for field in model._meta.concrete_fields if field.name != "owner"]
    to_adapt = [(at, field) for at, field in enumerate(fields) if isinstance(field, DateField | UUIDField)]
    values_of = attrgetter(*(field.attname for field in fields))
    rows = []
    for record in records:
        record.updated_at = now
        row = list(values_of(record))
        for at, field in to_adapt:
            row[at] = field.get_db_prep_save(row[at], database)
        rows.append(tuple(row))
    insert_rows(model, "owner_id", [field.attname for field in fields], {records[0].owner_id: rows})


def _new(
    model: type[R],
    owner: User,
    records: Sequence[R],
    rooms: Rooms,
    columns: Sequence[str],
    marks: Callable[[Any], Marks],
) -> list[R]:
    if not records:
        return []
    for record in records:
        record.room = rooms.named(record.room, record.currency)
    stored = model.objects.filter(owner=owner).values_list(
        "id", "created_at", "origin", "room", "currency", *columns, named=True
    )
    return [records[index] for index in new_ones(list(map(marks, stored)), list(map(marks, records)))]


def _session_marks(session: Any) -> Marks:
    network, number = NETWORKS.get(session.room), session.tournament_number
    minute = session.started_at.timestamp() // 60  # spreadsheets drop the seconds
    likeness = (
        session.kind,
        session.room,
        session.currency,
        minute,
        session.cost_minor,
        session.result_minor,
    )
    # A restored record keeps its `created_at`, even where another account has its id.
    return (
        session.id,
        session.created_at,
        session.origin,
        network and number and (network, number),
        (*likeness, number),
    )
