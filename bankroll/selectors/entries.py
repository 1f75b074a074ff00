from datetime import date

from django.db.models import QuerySet

from accounts.models import User
from bankroll.models import Entry
from bankroll.terms import EntryKind

from .rooms import in_room


def entries(
    owner: User,
    *,
    currency: str = "",
    kind: str = "",
    room: str = "",
    first_day: date | None = None,
    last_day: date | None = None,
) -> QuerySet[Entry]:
    """Newest first."""
    wanted = {"currency": currency, "kind": kind, "date__gte": first_day, "date__lte": last_day}
    found = Entry.objects.filter(owner=owner, **{lookup: value for lookup, value in wanted.items() if value})
    return found.filter(in_room(owner, room)) if room else found


def is_superseded(entry: Entry) -> bool:
    """Whether a balance stated since then already accounts for it."""
    stated = entries(entry.owner, room=entry.room, currency=entry.currency, kind=EntryKind.BALANCE)
    latest = stated.filter(effective_at__gte=entry.effective_at).first()
    return latest is not None and latest != entry
