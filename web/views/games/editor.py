"""The calculator, which is also where a night is saved and corrected. Only the save button stores anything."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from accounts.entitlements import is_quota_full
from accounts.models import User
from core.idempotency.marks import writes_only_with
from settlement import services
from settlement.calculator import Settlement, Terms, settle
from settlement.ledgers import Ledger
from settlement.models import Game
from settlement.selectors import aliases_of
from settlement.services.payments import payments_made
from settlement.sheets import sheet_of
from web.forms.nights import BETWEEN_NAMES, NightForm
from web.refusals import shown_on
from web.views.common import is_htmx, private, throttle


@writes_only_with("save")
@cache_control(private=True)
def calculator(request: HttpRequest) -> HttpResponse:
    owner = request.user if isinstance(request.user, User) else None
    form = NightForm.of(request, owner=owner, initial={"group": request.GET.get("group")})
    if owner is None:
        return _edit(request, form, save=None)
    return _edit(
        request,
        form,
        lambda ledger, terms: services.save_game(owner=owner, ledger=ledger, terms=terms, **form.details()),
    )


@writes_only_with("save")
@private
def correct(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    game = get_object_or_404(user.games, pk=pk)
    form = NightForm.of(request, owner=user, game=game)

    def save(ledger: Ledger, terms: Terms) -> Game:
        return services.correct_game(
            game=game,
            ledger=ledger,
            terms=vars(terms),
            renamed=form.renamed(),
            **form.details(),
        )

    return _edit(request, form, save)


def _edit(
    request: HttpRequest, form: NightForm, save: Callable[[Ledger, Terms], Game] | None
) -> HttpResponse:
    ledger = terms = settlement = None
    is_saving = "save" in request.POST and not is_htmx(request)
    if form.is_valid() and (is_saving or not form.is_blank):
        with shown_on(form):
            throttle(request, "calculator")
            ledger = form.ledger()
            terms = form.terms(ledger)
            settlement = settle(ledger, terms, aliases_of(form.cleaned_data["group"]))
            form.check_costs()
            if is_saving and not save:
                form.add_error(
                    None, _("Your sign-in has ended, so nothing was saved. Sign in again to save it.")
                )
            if save and is_saving and not form.errors:
                game = save(ledger, terms)
                messages.success(request, _("The night was saved."), "" if form.game else "draft-saved")
                return redirect("night", game.pk)
    context = {
        "form": form,
        "game": form.game,
        "has_payments": form.game and payments_made(form.game).exists(),
        "is_full": not form.game and isinstance(request.user, User) and is_quota_full(request.user),
        # The amounts may then be a hundred times too large, which must not reach the group chat.
        "unit_is_unknown": ledger and terms and ledger.needs_chip_value and terms.chip_value is None,
        "settlement": settlement,
        "sheet": settlement and sheet_of(settlement),
        **_choices(form, ledger, terms, settlement),
    }
    return render(request, f"web/games/{'outcome' if is_htmx(request) else 'editor'}.html", context)


def _choices(
    form: NightForm, ledger: Ledger | None, terms: Terms | None, settlement: Settlement | None
) -> dict[str, Any]:
    """What can be chosen about these players. A choice outlives a moment in which the rows cannot be read."""
    if settlement:
        names = [player.name for player in settlement.players]
        banker, absorber = settlement.terms.banker, settlement.terms.absorbed_by
    else:
        names = [seat.name for seat in ledger.seats] if ledger else []
        chosen = (form["banker"].value() or "", (form["absorb"].value() or "").partition(":")[2])
        banker, absorber = map(form.now_called, chosen)
    merged = terms.merges if terms else [merge.split(BETWEEN_NAMES) for merge in form["merges"].value() or ()]
    suggested = {tuple(each.names): each.rule for each in settlement.suggestions} if settlement else {}
    picked = form["same"].value() or []
    non_players = settlement.non_players if settlement else []
    # A banker who did not play cannot absorb a difference, or be merged with anyone.
    seated = {*names, absorber, *(() if banker in non_players else [banker])} - {""}
    return {
        "names": sorted(seated, key=str.casefold),
        "bankers": sorted({*seated, *non_players}, key=str.casefold),
        "cost_names": sorted({*names, *form.names_in_costs}, key=str.casefold),
        "banker": banker,
        "absorber": absorber,
        "merges": [
            {"names": group, "value": BETWEEN_NAMES.join(group), "suggested_by": suggested.get(tuple(group))}
            for group in (*merged, *suggested)
        ],
        "picked": picked if "" in picked else [],
    }
