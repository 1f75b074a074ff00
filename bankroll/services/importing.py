from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from django.db import transaction

from accounts.entitlements import take_slots
from accounts.models import User
from bankroll import formats
from bankroll.formats.reading import Draft, on_line
from bankroll.models import Entry, Session
from core.errors import Forbidden
from core.locking import owner_lock
from core.money import Money
from core.remarks import Remark

from .adding import insert, new_entries, new_sessions, store_sessions
from .entries import check_date, moment_of
from .rooms import Rooms

PREVIEWED = 20


@dataclass(frozen=True)
class Imported:
    """On a dry run, what would have been."""

    format: str
    dry_run: bool
    created: int
    duplicates: int
    entries_created: int
    entries_duplicates: int
    results: list[Money]
    """Of the new sessions, in each currency."""
    preview: list[Session]
    warnings: list[Remark]

    @property
    def can_be_stored(self) -> bool:
        """There is something new, and the quota has room for it."""
        fits = all(remark.code != "session_limit" for remark in self.warnings)
        return fits and bool(self.created or self.entries_created)


def import_table(
    *, owner: User, content: bytes, dry_run: bool = False, time_zone: str = "", **options: Any
) -> Imported:
    """The whole file or nothing. `options` are the fields of `formats.Options`."""
    zone = ZoneInfo(time_zone) if time_zone else owner.zone
    reading = formats.read(content, formats.Options(zone=zone, **options))
    sessions = [Session(owner=owner, id=_id(draft), **draft.columns) for draft in reading.sessions]
    entries = [_entry(owner, draft) for draft in reading.entries]
    warnings = reading.warnings

    with owner_lock(owner.pk):
        rooms = Rooms(owner)
        sessions, entries = new_sessions(owner, sessions, rooms), new_entries(owner, entries, rooms)
        records: list[Session | Entry] = [*sessions, *entries]
        for record in records:
            record.id = uuid4()  # an exported id only served to recognise it, and may be another account's
        if dry_run:
            warnings += _quota_warnings(owner, len(sessions))
            transaction.set_rollback(True)
        else:
            store_sessions(owner, sessions)
            insert(entries)

    return Imported(
        format=reading.format,
        dry_run=dry_run,
        created=len(sessions),
        duplicates=len(reading.sessions) + reading.repeats["sessions"] - len(sessions),
        entries_created=len(entries),
        entries_duplicates=len(reading.entries) + reading.repeats["entries"] - len(entries),
        results=_results(sessions),
        preview=sessions[:PREVIEWED],
        warnings=warnings,
    )


def _id(draft: Draft) -> UUID:
    try:
        return UUID(draft.id)
    except ValueError:
        return uuid4()


def _entry(owner: User, draft: Draft) -> Entry:
    entry = Entry(owner=owner, id=_id(draft), **draft.columns)
    with on_line(draft.line):
        check_date(entry)
    entry.effective_at = entry.effective_at or moment_of(entry.date, owner)
    return entry


def _quota_warnings(owner: User, count: int) -> list[Remark]:
    try:
        take_slots(owner, count)
    except Forbidden as refusal:
        return [refusal.remark]
    return []


def _results(sessions: Sequence[Session]) -> list[Money]:
    totals: Counter[str] = Counter()
    for session in sessions:
        totals[session.currency] += session.result_minor
    return [Money(totals[currency], currency) for currency in sorted(totals)]
