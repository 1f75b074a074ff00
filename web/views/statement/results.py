"""What the player says about one tournament."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from core.money import Money
from tournaments.models import Correction, Tournament
from tournaments.services import confirmations
from tournaments.services.tournaments import correct_tournament, delete_tournament, flights_before
from web.forms.tournaments import ConfirmationForm, CorrectionForm
from web.refusals import shown_on
from web.templatetags.figures import moment
from web.views.common import private


@private
def correct(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, owner=user, pk=pk)
    flights = [
        (each.number, f"{moment(each.started_at)} · {each.name}") for each in flights_before(tournament)[:50]
    ]
    initial = Correction.objects.filter(**tournament.key).values("format", "room", "flight_number").first()
    form = CorrectionForm.of(request, tournament=tournament, flights=flights, initial=initial)
    if form.is_valid():
        with shown_on(form):
            correct_tournament(tournament=tournament, **form.cleaned_data)
            return redirect("tournament", pk)
    return render(request, "web/statement/correct.html", {"tournament": tournament, "form": form})


@private
def confirm(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, owner=user, pk=pk)
    form = ConfirmationForm.of(request, initial=_draft(tournament))
    if form.is_valid():
        with shown_on(form):
            confirmations.confirm_tournament(tournament=tournament, **form.cleaned_data)
            messages.success(request, _("The result is confirmed."))
            return redirect("tournament", pk)
    context = {"tournament": tournament, "form": form, "files": tournament.file_values or tournament}
    return render(request, "web/statement/confirm.html", context)


@require_POST
@private
def withdraw(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    confirmations.withdraw_confirmation(tournament=get_object_or_404(Tournament, owner=user, pk=pk))
    messages.success(request, _("Your confirmation was taken back."))
    return redirect("tournament", pk)


@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, owner=user, pk=pk)
    if request.method != "POST":
        return render(request, "web/statement/delete.html", {"tournament": tournament})
    delete_tournament(tournament=tournament)
    messages.success(request, _("The tournament was deleted."))
    return redirect("tournaments")


def _draft(tournament: Tournament) -> dict[str, Any]:
    """Bounties and ITM start blank unless the player gave them, so that they follow the cash that is typed."""
    draft = confirmations.draft_of(tournament)
    names = ("investment", "cash", "tickets", "buy_in", "bounties")
    amounts = {name: getattr(draft, f"{name}_minor") for name in names}
    money = {name: Money(minor, draft.currency) for name, minor in amounts.items() if minor is not None}
    return {**money, "currency": draft.currency, "place": draft.place, "itm": draft.itm}
