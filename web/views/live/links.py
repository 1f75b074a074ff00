"""What the share link and the co-host's link open. The link is the only secret, and no cookie is set or read."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from live.models import LiveGame
from live.selectors import linked_by
from settlement.sheets import PRIVATE_HEADERS
from web.views.common import View, throttle
from web.views.shared import shared

from .boards import CO_HOST, GUEST, board_context, redrawn


def opened_by(field: str, otherwise: View | None = None) -> Callable[[View], View]:
    """The view gets the night, and shows times as they are at its table."""

    def decorate(view: View) -> View:
        @wraps(view)
        def opened(request: HttpRequest, token: str) -> HttpResponseBase:
            try:
                night = linked_by(field, token)
            except Http404:
                response = (otherwise or _ended)(request, token)
            else:
                throttle(request, "api")
                with timezone.override(night.owner.zone):
                    response = view(request, night, token)
            for name, value in PRIVATE_HEADERS.items():
                response[name] = value
            return response

        return csrf_exempt(opened)

    return decorate


def _ended(request: HttpRequest, token: str) -> HttpResponse:
    throttle(request, "api")
    return render(request, "web/shared/ended.html", status=404)


@opened_by("share_token", otherwise=shared)
def follow(request: HttpRequest, night: LiveGame, token: str) -> HttpResponse:
    return _page(request, "follow", night, GUEST, reverse("followed-board", args=[token]))


@opened_by("share_token", otherwise=lambda request, token: redirect("shared", token))
def clock(request: HttpRequest, night: LiveGame, token: str) -> HttpResponse:
    return _page(request, "screen", night, GUEST, reverse("followed-board", args=[token]))


@require_safe
@opened_by("share_token")
def followed_board(request: HttpRequest, night: LiveGame, token: str) -> HttpResponse:
    return redrawn(request, night, GUEST)


@opened_by("co_host_token")
def co_host(request: HttpRequest, night: LiveGame, token: str) -> HttpResponse:
    return _page(request, "co_host", night, CO_HOST, reverse("co-host-board", args=[token]))


@opened_by("co_host_token")
def co_host_board(request: HttpRequest, night: LiveGame, token: str) -> HttpResponse:
    return redrawn(request, night, CO_HOST, token)


def _page(request: HttpRequest, name: str, night: LiveGame, role: str, address: str) -> HttpResponse:
    return render(request, f"web/live/{name}.html", board_context(night, role) | {"address": address})
