from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from bankroll.arithmetic.played import Played
from bankroll.arithmetic.statistics import Statistics, statistics
from bankroll.models import Session
from core.folding import name_key
from core.sql import UnixTime, plain_rows
from tournaments.statement.days import midnight_after, midnight_before

from .rooms import in_room

_REMEMBERED = ("kind", "room", "currency", "game", "stakes", "buy_in", "fee", "minutes")


@dataclass(frozen=True)
class Report:
    currency: str | None
    currencies: list[str]
    statistics: Statistics


def sessions(
    owner: User,
    *,
    currency: str | None = None,
    kind: str = "",
    room: str = "",
    game: str = "",
    stakes: str = "",
    first_day: date | None = None,
    last_day: date | None = None,
    search: str = "",
) -> QuerySet[Session]:
    """Newest first. The other selectors here take the same filters."""
    own = found = Session.objects.filter(owner=owner)
    if currency:
        found = found.filter(currency=currency)
    if kind:
        found = found.filter(kind=kind)
    if room:
        found = found.filter(in_room(owner, room))
    for column, text in (("game", game), ("stakes", stakes)):
        if text:
            used = own.order_by().values_list(column, flat=True).distinct()
            found = found.filter(
                **{f"{column}__in": [each for each in used if name_key(each) == name_key(text)]}
            )
    if first_day:
        found = found.filter(started_at__gte=midnight_before(first_day, owner.zone))
    if last_day:
        found = found.filter(started_at__lt=midnight_after(last_day, owner.zone))
    for word in search.split()[:10]:
        columns = ("room", "game", "stakes", "notes", "tournament_number")
        # SQLite ignores the case of ASCII letters only.
        spellings = {word, word.lower(), word.upper(), word.capitalize()}
        tests = [(f"{column}__icontains", spelling) for column in columns for spelling in spellings]
        found = found.filter(Q(*tests, _connector=Q.OR))
    return found


def currencies(owner: User, **filters: Any) -> list[str]:
    """Most played first."""
    counted = sessions(owner, **filters).values("currency").annotate(count=Count("*"))
    return [row["currency"] for row in counted.order_by("-count", "currency")]


def last_values(owner: User, *, kind: str = "") -> dict[str, Any]:
    """What the last session logged by hand had, of the things that the next is likely to repeat."""
    last = sessions(owner, kind=kind).filter(origin="", game_night=None).order_by("-created_at").first()
    return {name: value for name, value in vars(last.facts).items() if name in _REMEMBERED} if last else {}


def session_statistics(owner: User, *, currency: str | None = None, **filters: Any) -> Report:
    """In one currency: by default, the one most played within the filters."""
    used = currencies(owner)
    currency = currency or most_played(owner, used, filters)
    played = as_played(sessions(owner, currency=currency, **filters))
    return Report(currency, used, statistics(played, owner.zone))


def most_played(owner: User, used: list[str], filters: dict[str, Any]) -> str | None:
    within = currencies(owner, **filters) if filters else []
    return next(iter(within or used), None)


def as_played(found: QuerySet[Session]) -> Played:
    rows = found.reverse().values_list(
        *(UnixTime("started_at"), "kind", "room", "game", "stakes", "minutes"),
        *("cost_minor", "other_costs_minor", "result_minor", "prize_minor", "ticket_won", "field"),
    )
    return Played(plain_rows(rows))
