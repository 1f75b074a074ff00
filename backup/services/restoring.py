import json
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Model

from accounts.entitlements import take_slots
from accounts.models import User
from backup import schema
from backup.limits import BACKUP_BYTES, BACKUP_VALUES
from bankroll.models import Entry, MonthlyLimit, ReserveRule, RoomName, Session, TicketUse
from bankroll.services.adding import insert, new_entries, new_sessions
from bankroll.services.rooms import Rooms
from core.api.problems import field_errors
from core.errors import Refusal
from core.json_size import check_values
from core.locking import owner_lock
from core.remarks import Remark
from core.text import decode

from .ids import keep_free_ids
from .nights import Nights

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Count:
    created: int
    duplicates: int


@dataclass(frozen=True)
class Restored:
    sessions: Count
    entries: Count
    games: Count
    groups: Count
    reserve_rules: Count
    warnings: list[Remark]


def restore(*, owner: User, content: bytes) -> Restored:
    """Adds what the account lacks, all of it or none. What it already has stays as it is now."""
    backup = _checked(content)
    sessions, entries = (
        _as_rows(Session, owner, backup["sessions"]),
        _as_rows(Entry, owner, backup["entries"]),
    )

    with owner_lock(owner.pk):
        rooms = _with_names(owner, backup["room_names"])
        sessions, entries = new_sessions(owner, sessions, rooms), new_entries(owner, entries, rooms)
        nights = Nights(owner, backup)
        slots = take_slots(owner, len(sessions) + len(nights.new_games))
        for session in sessions:
            session.slot_id = slots.pop().pk
        keep_free_ids(sessions)
        keep_free_ids(entries)
        insert(sessions)
        insert(entries)
        nights.store(slots, rooms)

        rules = [
            rule | {"room": rooms.named(rule["room"], rule["currency"])} for rule in backup["reserve_rules"]
        ]
        created = {
            "sessions": len(sessions),
            "entries": len(entries),
            "games": len(nights.new_games),
            "groups": nights.groups.created,
            "reserve_rules": _add_missing(ReserveRule, owner, rules),
        }
        _add_missing(MonthlyLimit, owner, backup["monthly_limits"])
        _add_missing(TicketUse, owner, backup["ticket_uses"])
    counts = {name: Count(count, len(backup[name]) - count) for name, count in created.items()}
    return Restored(**counts, warnings=nights.warnings)


def _checked(content: bytes) -> dict[str, Any]:
    BACKUP_BYTES.check(len(content))
    text = decode(content)
    check_values(text, BACKUP_VALUES)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != schema.FORMAT:
        raise Refusal(
            "not_a_backup",
            "This is not a Feltbook backup, or it is cut short. Send the file as it was saved.",
        )
    if isinstance(version := document.get("version"), int) and version > schema.VERSION:
        raise Refusal(
            "unknown_version", "This backup was made by a newer Feltbook. Update this one to restore it."
        )
    layout = schema.BackupSerializer(data=document)
    if not layout.is_valid():
        error = next(field_errors(layout.errors))
        raise Refusal(
            "invalid_backup",
            "Nothing was restored, because the backup has a fault at %(where)s: %(reason)s",
            where=error["field"],
            reason=error["detail"],
        )
    document.clear()  # the serializer would keep it in memory
    return dict(layout.validated_data)


def _as_rows(model: type[M], owner: User, records: list[Any]) -> list[M]:
    """In place, so that a large backup is in memory once."""
    for index, columns in enumerate(records):
        records[index] = model(owner=owner, **columns)
    return records


def _with_names(owner: User, names: list[dict[str, str]]) -> Rooms:
    """Merged names come back, leading to whatever the account now calls their room."""
    rooms = Rooms(owner)
    _add_missing(RoomName, owner, [name | {"room": rooms.named(name["room"])} for name in names])
    return Rooms(owner)


def _add_missing(model: type[Model], owner: User, records: list[dict[str, Any]]) -> int:
    """The model's unique constraint says what is already there."""
    stored = model._default_manager.filter(owner=owner)
    before = stored.count()
    stored.bulk_create([model(owner=owner, **record) for record in records], ignore_conflicts=True)
    return stored.count() - before
