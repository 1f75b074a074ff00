"""The hero's statistics, and their opponents'."""

from collections.abc import Collection, Sequence
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.plans import Feature
from core.filters import Filter
from imports.filing import CASH, TOURNAMENT
from imports.upgrading import incomplete
from tracker import queries
from tracker.selectors.opponents import Opponent, find_opponent, opponents, ranked_keys
from tracker.selectors.samples import Scope, kinds_played
from tracker.selectors.shared_hands import hands_with
from tracker.selectors.sheets import hero_sheet, sheet_of, starting_hands
from tracker.services import note_opponent
from web.forms.tracker import KindForm, OpponentNoteForm, OpponentsForm
from web.refusals import shown_on

from .common import View, paginate, private

ROWS_A_PAGE = 50
SEARCHES = {TOURNAMENT: "study-hands", CASH: "cash-hands"}


def with_analysis(view: View) -> View:
    @private
    @wraps(view)
    def guarded(request: HttpRequest, user: User, **arguments: Any) -> HttpResponseBase:
        if Feature.TOURNAMENT_ANALYSIS not in user.allowance.features:
            return render(request, "web/tracker/locked.html")
        return view(request, user, **arguments)

    return guarded


@with_analysis
def statistics(request: HttpRequest, user: User) -> HttpResponse:
    form, context = _chosen(request, queries.HERO_FILTERS, kinds_played(user))
    context["sheet"] = hero_sheet(user, Scope(**form.criteria()))
    context["behind"] = _search(form) + "#found"
    return render(request, "web/tracker/statistics.html", context)


@with_analysis
def grid(request: HttpRequest, user: User) -> HttpResponse:
    form, context = _chosen(request, queries.GRID_FILTERS, kinds_played(user))
    context["grid"] = starting_hands(user, Scope(**form.criteria()))
    context["behind"] = _search(form) + "&game=holdem#found"
    return render(request, "web/tracker/grid.html", context)


@with_analysis
def players(request: HttpRequest, user: User) -> HttpResponse:
    form = OpponentsForm(request.GET)
    page = paginate(request, ranked_keys(user, **form.criteria()), ROWS_A_PAGE)
    context = {"form": form, "page": page, "opponents": opponents(user, page), "notes": incomplete(user)}
    return render(request, "web/tracker/players.html", context)


@with_analysis
def player(request: HttpRequest, user: User, player_id: str) -> HttpResponse:
    opponent = _find(user, player_id)
    note = OpponentNoteForm(request.POST or None, initial={"note": opponent.note, "colour": opponent.colour})
    if note.is_valid():
        with shown_on(note):
            note_opponent(user, opponent, **note.cleaned_data)
            messages.success(request, _("Your note was saved."))
            return redirect(request.get_full_path())
    form, context = _chosen(request, queries.OPPONENT_FILTERS, opponent.kinds)
    context |= {
        "opponent": opponent,
        "note": note,
        "sheet": sheet_of(user, opponent.key, Scope(**form.criteria())),
        "behind": form.address(reverse("player-hands", args=[opponent.id])),
    }
    return render(request, "web/tracker/player.html", context)


@with_analysis
def player_hands(request: HttpRequest, user: User, player_id: str) -> HttpResponse:
    opponent = _find(user, player_id)
    form, context = _chosen(request, queries.SHARED_HAND_FILTERS, opponent.kinds)
    hands: Any = hands_with(user, opponent, **form.criteria())
    context |= {
        "opponent": opponent,
        "page": paginate(request, hands, ROWS_A_PAGE),
        "notes": incomplete(user),
    }
    return render(request, "web/tracker/player_hands.html", context)


def _chosen(
    request: HttpRequest, filters: Sequence[Filter], played: Collection[str]
) -> tuple[KindForm, dict[str, Any]]:
    """Tournaments, unless cash is asked for or is all that was played."""
    usual = CASH if set(played) == {CASH} else TOURNAMENT
    asked = request.GET.get("kind", "")
    kind = asked if asked in queries.KINDS else usual
    form, has_both = KindForm(request.GET, filters, kind), {*played, kind} == set(queries.KINDS)
    return form, {"form": form, "kind": kind, "kinds": queries.KINDS if has_both else {}}


def _search(form: KindForm) -> str:
    return form.address(reverse(SEARCHES[form.kind]), "kind")


def _find(user: User, player_id: str) -> Opponent:
    if (opponent := find_opponent(user, player_id)) is None:
        raise Http404
    return opponent


urlpatterns = [
    path("tracker/", statistics, name="tracker"),
    path("tracker/starting-hands/", grid, name="starting-hands"),
    path("tracker/players/", players, name="players"),
    path("tracker/players/<str:player_id>/", player, name="player"),
    path("tracker/players/<str:player_id>/hands/", player_hands, name="player-hands"),
]
