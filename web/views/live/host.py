from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from core.errors import Refusal
from live import services
from live.links import co_host_url, share_url
from live.models import LiveGame
from live.selectors import board_of, colours_of, usual_currency
from web.forms import Form, fields
from web.forms.live import ChipSetForm, LevelsForm, PayoutsForm, SettingsForm, StartForm
from web.refusals import explain, shown_on
from web.views.common import next_url, private

from .boards import HOST, board_context, redrawn

LINKS = ("share_token", "co_host_token")


@private
def start(request: HttpRequest, user: User) -> HttpResponse:
    form = StartForm.of(request)
    if form.is_valid():
        said = form.cleaned_data
        group = said["group"] and get_object_or_404(user.game_groups, pk=said["group"])
        begun = services.start_night(owner=user, kind=said["kind"], currency=said["currency"], group=group)
        is_unpriced = begun.is_tournament and begun.buy_in_minor is None
        return redirect("live-settings" if is_unpriced else "live-night", begun.pk)
    groups = [*user.game_groups.all(), None]
    asked_for = [group for group in groups if group and str(group.pk) == request.GET.get("group")]
    choices = [
        (
            group,
            StartForm(
                auto_id=False, initial={"currency": usual_currency(user, group) or fields.usual_currency()}
            ),
        )
        for group in asked_for or groups
    ]
    playing = user.live_games.filter(game=None).select_related("group").prefetch_related("events")
    return render(
        request,
        "web/live/start.html",
        {"form": form, "choices": choices, "boards": list(map(board_of, playing))},
    )


@private
def night(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    context = board_context(_own(user, pk), HOST) | {"address": reverse("live-board", args=[pk])}
    return render(request, "web/live/host.html", context)


@login_required  # `private` would say to try again, and a waiting tap that is made again counts twice
@private
def board(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    return redrawn(request, _own(user, pk), HOST)


@private
def settings(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = _own(user, pk)
    return _edit(request, found, "settings", SettingsForm.of(request, night=found))


@private
def payouts(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = _own_tournament(user, pk)
    return _edit(request, found, "payouts", PayoutsForm.of(request, board=board_of(found)))


@private
def levels(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = _own_tournament(user, pk)
    return _edit(request, found, "levels", LevelsForm.of(request, night=found))


@private
def links(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = _own(user, pk)
    if request.method == "POST" and (field := request.POST.get("link")) in LINKS:
        services.set_link(night=found, field=field, is_open="revoke" not in request.POST)
        return redirect("live-links", pk)
    if found.game_id:
        return redirect("night", found.game_id)
    context = {
        "night": found,
        "share_url": share_url(request, found),
        "co_host_url": co_host_url(request, found),
    }
    return render(request, "web/live/links.html", context)


@require_POST
@private
def close(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    return _or_back(request, pk, lambda: redirect("night", services.close_night(night=_own(user, pk)).pk))


@require_POST
@private
def reopen(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    return _or_back(
        request, pk, lambda: redirect("live-night", services.reopen_night(night=_own(user, pk)).pk)
    )


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    services.delete_night(night=_own(user, pk))
    messages.success(request, _("The night was deleted."))
    return redirect("live")


@private
def chip_set(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    group, form = get_object_or_404(user.game_groups, pk=pk), ChipSetForm.of(request)
    back = next_url(request, reverse("group", args=[pk]))
    if form.is_valid():
        with shown_on(form):
            services.set_chip_set(group=group, **form.cleaned_data)
            return redirect(back)
    rows: list[Any] = (
        form.rows("colour", "chips")
        if form.is_bound
        else [(name, str(chips)) for name, chips in colours_of(pk).items()]
    )
    context = {"group": group, "form": form, "rows": rows + [("", "")] * max(1, 4 - len(rows)), "back": back}
    return render(request, "web/live/chip_set.html", context)


def _own(user: User, pk: UUID) -> LiveGame:
    return get_object_or_404(user.live_games, pk=pk)


def _own_tournament(user: User, pk: UUID) -> LiveGame:
    if not (found := _own(user, pk)).is_tournament:
        raise Http404
    return found


def _edit(request: HttpRequest, found: LiveGame, page: str, form: Form) -> HttpResponse:
    if form.is_valid():
        with shown_on(form):
            services.change_night(night=found, **form.cleaned_data)
            return redirect("live-night", found.pk)
    return render(request, f"web/live/{page}.html", {"night": found, "form": form})


def _or_back(request: HttpRequest, pk: UUID, act: Callable[[], HttpResponse]) -> HttpResponse:
    try:
        return act()
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return redirect("live-night", pk)
