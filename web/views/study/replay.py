from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from accounts.models import User
from tournaments.models import Hand
from tournaments.review.selectors.hands import find_hand, hand_text
from tournaments.review.selectors.replays import replay_of
from web.views.common import is_htmx, private

from .scenes import scenes


@private
def replayer(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    """A page of its own, or what goes in the dialog over another page."""
    hand = _find(user, hand_id)
    replay = replay_of(user, hand)
    context = {
        "replay": replay,
        "line": replay.line,
        "scenes": scenes(replay),
        "text": hand_text(hand),
    }
    return render(request, f"web/study/replay/{'replayer' if is_htmx(request) else 'page'}.html", context)


@private
def text(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    hand = _find(user, hand_id)
    headers = {"Content-Disposition": content_disposition_header(True, f"hand-{hand.number}.txt")}
    return HttpResponse(hand_text(hand), "text/plain; charset=utf-8", headers=headers)


def _find(user: User, hand_id: str) -> Hand:
    if (hand := find_hand(user, hand_id)) is None:
        raise Http404
    return hand
