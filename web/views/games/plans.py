"""What nights and combined plans share: payments and a link. And the combined plans themselves."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from core.errors import Refusal
from settlement import services
from settlement.models import Game, Tab, Transfer
from settlement.selectors import tabs_in_full
from settlement.sheets import share_url, sheet_of
from web.forms.groups import TabForm
from web.forms.payments import PartForm
from web.refusals import explain, shown_on
from web.views.common import go_to, private


@require_POST
@private
def mark(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    transfer = _own_transfer(user, pk)
    services.mark_transfer(transfer=transfer, paid=request.POST.get("paid") == "yes")
    return redirect(_page_of(transfer))


@private
def pay_part(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    transfer = _own_transfer(user, pk)
    form = PartForm.of(request, currency=transfer.plan.currency)
    if transfer.paid_at and not form.is_bound:  # back to this page, after the part was recorded
        return redirect(_page_of(transfer))
    if form.is_valid():
        with shown_on(form):
            services.mark_transfer(transfer=transfer, paid=True, **form.cleaned_data)
            return redirect(_page_of(transfer))
    return render(
        request, "web/games/part.html", {"form": form, "transfer": transfer, "back": _page_of(transfer)}
    )


@require_POST
@private
def answer_claim(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    transfer, seen = _own_transfer(user, pk), PartForm.of(request)
    if "reject" in request.POST:
        services.reject_claim(transfer=transfer)
    elif seen.is_valid():
        try:
            services.confirm_claim(transfer=transfer, **seen.cleaned_data)
        except Refusal as refusal:  # the page is out of date, so it is drawn again with the reason
            messages.error(request, explain(refusal))
            return go_to(request, _page_of(transfer))
    return redirect(_page_of(transfer))


@require_POST
@private
def change_link(request: HttpRequest, user: User, pk: UUID, model: type[Game] | type[Tab]) -> HttpResponse:
    shared: Any = get_object_or_404(model, owner=user, pk=pk)
    if "revoke" in request.POST:
        services.revoke_link(shared=shared)
        messages.success(request, _("The link no longer works."))
    else:
        services.replace_link(shared=shared)
        messages.success(request, _("There is a new link. Any earlier one no longer works."))
    return redirect("night" if model is Game else "tab", pk)


@private
def combine(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    group = get_object_or_404(user.game_groups, pk=pk)
    form = TabForm.of(request, group=group)
    if form.is_valid():
        with shown_on(form):
            games, banker = list(form.cleaned_data["games"]), form.cleaned_data["banker"]
            opened = services.open_tab(group=group, games=games, banker=banker.name if banker else "")
            return redirect("tab", opened.pk)
    nights = [
        (game, sheet_of(game))
        for game in form.nights.prefetch_related("players__member", "non_players__member")
    ]
    return render(request, "web/games/combine.html", {"form": form, "group": group, "nights": nights})


@private
def tab(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = get_object_or_404(tabs_in_full(), owner=user, pk=pk)
    context = {"tab": found, "sheet": sheet_of(found), "share_url": share_url(request, found)}
    return render(request, "web/games/tab.html", context)


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    try:
        services.delete_tab(tab=get_object_or_404(user.tabs, pk=pk))
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return redirect("tab", pk)
    messages.success(request, _("The combined plan was deleted. Each night's own payments stand again."))
    return redirect("nights")


def _own_transfer(user: User, pk: UUID) -> Transfer:
    return get_object_or_404(Transfer, Q(game__owner=user) | Q(tab__owner=user), pk=pk)


def _page_of(transfer: Transfer) -> str:
    return reverse("night" if transfer.game_id else "tab", args=[transfer.plan.pk])
