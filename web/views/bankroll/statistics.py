from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.dates import WEEKDAYS
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.models import User
from bankroll import selectors
from bankroll.arithmetic.statistics import Group, Statistics, Totals
from bankroll.rooms import room_label
from core.money import Money
from web.forms.sessions import SessionFilterForm, SimulationForm
from web.refusals import shown_on
from web.templatetags.figures import dated, short_month
from web.views.common import private

MONTHS_DRAWN = 12


class Row(NamedTuple):
    label: Any
    totals: Totals
    sessions_url: str = ""


@private
def overview(request: HttpRequest, user: User) -> HttpResponse:
    filters = SessionFilterForm(request, user)
    report = selectors.session_statistics(user, **filters.criteria())
    stats, currency = report.statistics, report.currency or ""
    months = stats.by_month[-MONTHS_DRAWN:]
    context = {
        "filters": filters,
        "currencies": report.currencies,
        "currency": currency,
        "stats": stats,
        "running_sessions": selectors.running_sessions(user),
        "curve": [(point.date, Money(point.cumulative, currency)) for point in stats.curve],
        "bars": [(short_month(_first_day(month)), Money(month.totals.result, currency)) for month in months],
        "tables": _tables(stats, filters.criteria() | {"currency": currency}),
    }
    return render(request, "web/bankroll/statistics.html", context)


@private
def simulation(request: HttpRequest, user: User) -> HttpResponse:
    filters, forecast = SessionFilterForm(request, user), None
    form = SimulationForm(request.GET, currency=filters.criteria().get("currency", ""))
    if form.is_valid():
        asked = {name: value for name, value in form.cleaned_data.items() if value is not None}
        with shown_on(form):
            forecast = selectors.session_simulation(user, **filters.criteria(), **asked)
    context = {
        "filters": filters,
        "form": form,
        "forecast": forecast,
        "running_sessions": selectors.running_sessions(user),
    }
    return render(request, "web/bankroll/simulation.html", context)


def _tables(stats: Statistics, chosen: dict[str, Any]) -> dict[str, list[Row]]:
    def url(**narrower: Any) -> str:
        return f"{reverse('sessions')}?{urlencode(chosen | narrower)}"

    def by_name(name: str, groups: Iterable[Group]) -> list[Row]:
        return [
            Row(room_label(key) if name == "room" else key, totals, url(**{name: key}))
            if key
            else Row(_("Not given"), totals)
            for key, totals in groups
        ]

    def by_month(month: Group) -> Row:
        first = _first_day(month)
        last = first.replace(day=monthrange(first.year, first.month)[1])
        days = {
            "first_day": max(first, chosen.get("first_day", first)),
            "last_day": min(last, chosen.get("last_day", last)),
        }
        return Row(dated(first, "yMMM"), month.totals, url(**days))

    return {
        "room": by_name("room", stats.by_room),
        "game": by_name("game", stats.by_game),
        "stakes": by_name("stakes", stats.by_stakes),
        "month": list(map(by_month, reversed(stats.by_month))),
        "weekday": [Row(capfirst(WEEKDAYS[int(key) - 1]), totals) for key, totals in stats.by_weekday],
    }


def _first_day(month: Group) -> date:
    return date.fromisoformat(f"{month.key}-01")
