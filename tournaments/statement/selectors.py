from dataclasses import dataclass

from django.db.models import Count

from accounts.models import User
from tournaments.models import Tournament
from tournaments.terms import Status

from .figures import Line, Point, Totals, curve


@dataclass(frozen=True)
class Statement:
    currency: str | None
    currencies: list[str]
    totals: Totals
    curve: list[Point]


def statement(owner: User, *, currency: str | None = None) -> Statement:
    """Without a currency, it is in the one most played."""
    final = Tournament.objects.filter(owner=owner, status=Status.FINAL)
    played = final.values_list("currency").annotate(count=Count("pk")).order_by("-count", "currency")
    currencies = [code for code, _count in played]
    currency = currency or next(iter(currencies), None)
    rows = final.filter(currency=currency).order_by("ended_at")
    lines = [
        Line(ended_at.astimezone(owner.zone).date(), investment or 0, cash or 0, tickets or 0, itm)
        for ended_at, investment, cash, tickets, itm in rows.values_list(
            "ended_at", "investment_minor", "cash_minor", "tickets_minor", "itm"
        )
    ]
    return Statement(currency, currencies, Totals.of(lines), curve(lines))
