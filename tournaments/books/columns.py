"""A booking, as the columns of its `Tournament` row."""

from datetime import UTC, datetime
from typing import Any

from core.folding import name_key
from tournaments.models.books import FILE_VALUES, LONGEST_NAME, result_of
from tournaments.reconciling.booking import Booking
from tournaments.reconciling.formats import is_automatic
from tournaments.terms import Status


def columns_of(booking: Booking) -> dict[str, Any]:
    facts = booking.counted
    result = result_of(booking.status, facts.investment_minor, facts.cash_minor, facts.tickets_minor)
    return {
        "room": facts.room,
        "name": facts.name,
        "name_key": name_key(facts.name)[:LONGEST_NAME] or None,  # a ligature unfolds into several letters
        "format": booking.format,
        "format_basis": booking.format_basis or "",
        "status": booking.status,
        "confirmed_by": booking.confirmed_by or "",
        "from_files": _from_files(booking),
        **{name: getattr(facts, name) for name in FILE_VALUES},
        "result_minor": result,
        "entries": facts.entries,
        "tickets_won": facts.tickets_won,
        "field": facts.field,
        "table_size": facts.table_size,
        "has_bounties": facts.has_bounties,
        "is_automatic": is_automatic(facts.name),
        "is_hidden": booking.is_hidden,
        "hand_count": facts.hand_count,
        "started_at": datetime.fromtimestamp(facts.started_at, UTC),
        "ended_at": datetime.fromtimestamp(facts.ended_at, UTC),
        "notes": [note.to_json() for note in facts.notes],
    }


def _from_files(booking: Booking) -> dict[str, Any] | None:
    files = booking.files
    if files is booking.counted:
        return None
    status = Status.FINAL if files.is_final else Status.PENDING
    return {"status": status.value, **{name: getattr(files, name) for name in FILE_VALUES}}
