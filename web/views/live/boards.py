"""The part of a live night's pages that redraws itself, and the taps that change it."""

from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils import timezone

from core.currencies import EXPONENTS
from core.errors import Refusal
from core.language import say
from live import services
from live.models import LiveGame
from live.selectors import board_of, regulars
from live.table.payouts import Method
from web.forms.live import TapForm

HOST, CO_HOST, GUEST = "host", "co_host", "guest"


def board_context(night: LiveGame, role: str) -> dict[str, Any]:
    board = board_of(night)
    return {
        "night": night,
        "board": board,
        "role": role,
        "keeps_log": role != GUEST and not night.game_id,
        "regulars": regulars(board) if role == HOST else [],
        "outbox": sha256(night.pk.bytes).hexdigest()[:32],  # names the night, whose id a co-host is not told
        "usual": urlencode(night.usual_minor),
        "decimals": EXPONENTS[night.currency],
        "version": _version(night),
    }


def redrawn(request: HttpRequest, night: LiveGame, role: str, co_host_token: str = "") -> HttpResponse:
    """A GET asks whether it has changed, and a POST is a tap."""
    if request.method == "POST":
        return _tapped(request, night, role, co_host_token)
    # Signing in again, perhaps in another tab, outdates the token that the page was drawn with.
    token = {"csrf_token": get_token(request)} if role == HOST else {}
    return _reply(night, role, is_changed=request.GET.get("version") != _version(night), **token)


def _tapped(request: HttpRequest, night: LiveGame, role: str, co_host_token: str) -> HttpResponse:
    form = TapForm(request.POST, currency=night.currency)
    if not form.is_valid():
        return _reply(night, role, refusal=" ".join(sentence for _, sentence in form.problems()))
    said, origin = form.cleaned_data, form.origin(co_host_token)
    try:
        if said["strikes"]:
            services.strike_event(night=night, event_id=said["replaces"], origin=origin)
            return _reply(night, role)
        if "preview" in request.POST:
            return _reply(night, role, is_changed=False, preview=_deal(night, said["stacks"]))
        logged = services.log_event(
            night=night, tap=form.tap(night.currency), origin=origin, replaces=said["replaces"]
        )
    except Refusal as refusal:
        night.refresh_from_db()
        return _reply(night, role, refusal=say(refusal.remark))
    return _reply(night, role, warning=" ".join(map(say, logged.warnings)))


def _deal(night: LiveGame, stacks: dict[str, int]) -> str:
    services.check_open(night)
    deals = services.preview_deal(board_of(night), stacks)
    rows = [(name, by_icm, deals[Method.CHIPS][name]) for name, by_icm in deals[Method.ICM].items()]
    return render_to_string("web/live/deal.html", {"night": night, "rows": rows})


def _reply(night: LiveGame, role: str, *, is_changed: bool = True, **words: str) -> HttpResponse:
    """The server's time lets a screen whose own clock is wrong show the blinds' clock right."""
    board = render_to_string("web/live/board.html", board_context(night, role)) if is_changed else None
    return JsonResponse({"now": timezone.now().timestamp() * 1000, "board": board, **words})


def _version(night: LiveGame) -> str:
    return f"{night.updated_at.timestamp():.6f}"
