from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from accounts.plans import Feature
from core.api.downloads import download
from hands.models import Hand
from hands.selectors.stored import hand_text, open_hand_history, own_hand
from imports.upgrading import incomplete
from tournaments.review.selectors.hands import hands_of
from tournaments.review.selectors.replays import replay_of
from tracker.selectors.opponents import seated_opponents
from web.views.common import is_htmx, private

from .scenes import scenes


@private
def replayer(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    """A page of its own, or what goes in the dialog over another page."""
    hand = _find(user, hand_id)
    replay = replay_of(user, hand)
    has_analysis = Feature.TOURNAMENT_ANALYSIS in user.allowance.features
    opponents = seated_opponents(user, replay.hand) if has_analysis else []
    context = {
        "replay": replay,
        "line": replay.line,
        "scenes": scenes(replay, opponents),
        "opponents": opponents,
        "incomplete": incomplete(user),
        "text": hand_text(hand),
    }
    return render(request, f"web/study/replay/{'replayer' if is_htmx(request) else 'page'}.html", context)


@private
def text(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    hand = _find(user, hand_id)
    return download(hand_text(hand).encode(), f"hand-{hand.number}.txt")


@private
def ohh(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    hand = _find(user, hand_id)
    return download(open_hand_history(Hand.objects.filter(pk=hand.pk)), f"hand-{hand.number}.ohh")


@private
def tournament_ohh(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    tournament = get_object_or_404(user.tournaments, pk=pk)
    return download(open_hand_history(hands_of(tournament)), f"tournament-{tournament.number}.ohh")


def _find(user: User, hand_id: str) -> Hand:
    if (hand := own_hand(user, hand_id)) is None:
        raise Http404
    return hand
