from datetime import date

from django.db.models import QuerySet

from accounts.models import User
from bankroll.models import Entry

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
