from calendar import monthrange
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import services
from accounts.models import User
from bankroll.selectors import sessions
from overview.selectors import Overview, overview
from settlement.selectors import games_in_full
from settlement.sheets import sheet_of
from web.forms.overview import OverviewForm

from .common import next_url, private

YEAR_SECONDS = 365 * 24 * 3600
LATEST = 3


class NamedPeriod(NamedTuple):
    label: str
    first_day: date | None
    last_day: date | None

    @property
    def days(self) -> dict[str, str]:
        """As the page's address has them."""
        return {"first_day": str(self.first_day or ""), "last_day": str(self.last_day or "")}


def home(request: HttpRequest) -> HttpResponseBase:
    return _own_books(request) if request.user.is_authenticated else render(request, "web/home.html")


@private
def _own_books(request: HttpRequest, user: User) -> HttpResponse:
    periods = _periods(timezone.localdate(timezone=user.zone))
    has_dates = "first_day" in request.GET or "last_day" in request.GET
    form = OverviewForm(request, **{} if has_dates else periods[0].days)
    found, latest = overview(user, **form.criteria()), _latest(user)
    if not (found.balances or found.attention or any(latest.values())):
        return render(request, "web/home.html")
    days = found.first_day, found.last_day
    context = {
        "form": form,
        "overview": found,
        "periods": periods,
        "period": next((each for each in periods if (each.first_day, each.last_day) == days), None),
        **_curves(found, request.GET.get("curve", "")),
    }
    return form.remembered_by(render(request, "web/overview/overview.html", context | latest))


def _periods(today: date) -> list[NamedPeriod]:
    last_day = today.replace(day=monthrange(today.year, today.month)[1])
    month_before = today.replace(day=1) - timedelta(days=1)
    return [
        NamedPeriod(_("This month"), today.replace(day=1), last_day),
        NamedPeriod(_("Last month"), month_before.replace(day=1), month_before),
        NamedPeriod(str(today.year), date(today.year, 1, 1), date(today.year, 12, 31)),
        NamedPeriod(_("Everything"), None, None),
    ]


def _curves(found: Overview, asked: str) -> dict[str, Any]:
    """One total is drawn: the one asked for, else the converted one, else that of the currency most played."""
    totals = {each.currency: each for each in found.currencies}
    if found.converted and found.converted.total and found.converted.latest_rates:
        totals = {"converted": found.converted.total} | totals
    name = asked if asked in totals else next(iter(totals), "")
    return {"curves": list(totals), "curve": name, "drawn": totals.get(name)}


def _latest(user: User) -> dict[str, list[Any]]:
    return {
        "sessions": list(sessions(user)[:LATEST]),
        "tournaments": list(user.tournaments.order_by("-ended_at")[:LATEST]),
        "nights": [
            (game, sheet_of(game))
            for game in games_in_full().filter(owner=user).select_related("group")[:LATEST]
        ],
    }


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    response = redirect(next_url(request))
    if (language := request.POST.get("language", "")) in dict(settings.LANGUAGES):
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, YEAR_SECONDS, samesite="Lax")
        if isinstance(request.user, User):
            services.update_preferences(user=request.user, language=language)
    return response


def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers ask for it on pages that name no icon, such as the admin's."""
    return redirect(static("web/favicon.svg"))


urlpatterns = [
    path("", home, name="home"),
    path("language/", switch_language, name="language"),
    path("favicon.ico", favicon),
]
