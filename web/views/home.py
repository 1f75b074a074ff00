from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_POST

from accounts import services
from accounts.models import User
from bankroll.selectors import sessions
from settlement.selectors import games_in_full
from settlement.sheets import sheet_of

from .common import next_url

YEAR_SECONDS = 365 * 24 * 3600
LATEST = 4


def home(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and any((latest := _latest(request.user)).values()):
        response = render(request, "web/latest.html", latest)
        patch_cache_control(response, private=True, no_store=True)
        return response
    return render(request, "web/home.html")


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
