from datetime import datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from settlement import services
from settlement.models import Game, NonPlayer, Player
from settlement.pix import PIX_CURRENCY
from settlement.selectors import games_in_full
from settlement.services.hosts import claim_player, host_session, release_player
from settlement.services.tabs import must_keep_debts, plan_without
from settlement.sheets import share_url, sheet_of, unpaid_debts
from web.forms.groups import HostForm, PaymentDetailsForm, PeriodForm
from web.refusals import shown_on
from web.views.common import paginate, private


@private
def history(request: HttpRequest, user: User) -> HttpResponse:
    games = games_in_full().filter(owner=user).select_related("group")
    groups = list(user.game_groups.all())
    if group := next((each for each in groups if str(each.pk) == request.GET.get("group")), None):
        games = games.filter(group=group)
    period = PeriodForm(request.GET)
    lookups = {"since": "played_on__gte", "until": "played_on__lte", "currency": "currency"}
    page = paginate(
        request, games.filter(**{lookups[name]: value for name, value in period.chosen().items()})
    )
    context = {
        "page": page,
        "period": period,
        "nights": [(game, sheet_of(game)) for game in page],
        "groups": groups,
        "group": group,
    }
    return render(request, "web/games/nights.html", context)


@private
def night(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    game = get_object_or_404(games_in_full(), owner=user, pk=pk)
    sheet = sheet_of(game)
    paid_to = {line.payee for line in sheet.transfers}
    context = {
        "game": game,
        "sheet": sheet,
        "payees": [player for player in game.people if player.name in paid_to or player.has_payment_details],
        "share_url": share_url(request, game),
        "unpaid": unpaid_debts(game),
        "session": host_session(game),
        "corrections": _corrections(game),
        "plan_without": plan_without(game, game.tab) if game.tab and not must_keep_debts(game.tab) else None,
    }
    return render(request, "web/games/night.html", context)


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    game = get_object_or_404(user.games, pk=pk)
    services.delete_game(game=game, keep_debts=request.POST.get("debts") == "keep")
    messages.success(request, _("The night was deleted."))
    return redirect("nights")


@private
def payment_details(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    non_player = NonPlayer.objects.filter(game__owner=user, pk=pk).first()
    player = non_player or get_object_or_404(Player, game__owner=user, pk=pk)
    form = PaymentDetailsForm.of(request, initial=PaymentDetailsForm.initial_for(player.payee))
    if not (takes_pix := player.game.currency == PIX_CURRENCY):
        form.leave_pix_out()
    if form.is_valid():
        with shown_on(form):
            if form.has_changed():  # unchanged, the member's details go on being the member's
                services.set_payment_details(player=player, **form.cleaned_data)
            if player.payee != player and player.payee.has_payment_details:
                messages.info(request, _("This night uses the details that the group has for this player."))
            else:
                messages.success(request, _("Payment details saved."))
            return redirect("night", player.game_id)
    return render(request, "web/games/player.html", {"form": form, "player": player, "takes_pix": takes_pix})


@private
def own_session(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    game = get_object_or_404(user.games, pk=pk)
    if "release" in request.POST:
        release_player(game=game)
        messages.success(request, _("This night is no longer among your sessions."))
        return redirect("night", pk)
    session = host_session(game)
    form = HostForm.of(request, game=game, initial={"player": session and session.game_player})
    if form.is_valid():
        with shown_on(form):
            claim_player(**form.cleaned_data)
            messages.success(request, _("This night is now among your sessions."))
            return redirect("night", pk)
    return render(request, "web/games/own_session.html", {"form": form, "game": game, "session": session})


def _corrections(game: Game) -> list[tuple[datetime, list[dict[str, Any]]]]:
    def decimals(change: dict[str, Any]) -> int:
        return -int(Decimal(change["after"] or change["before"]).as_tuple().exponent)

    return [
        (
            datetime.fromisoformat(entry["at"]),
            [each | {"decimals": decimals(each)} for each in entry["changes"]],
        )
        for entry in reversed(game.corrections)
    ]
