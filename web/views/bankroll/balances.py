from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from accounts.models import User
from bankroll import selectors, services
from bankroll.facts import minor
from bankroll.rooms import room_label
from core.money import Money
from web.forms.bankrolls import FitForm, MergeForm, RuleForm
from web.refusals import shown_on
from web.views.common import is_htmx, paginate, private

LATEST_ENTRIES = 5
DAYS_A_PAGE = 10


@private
def overview(request: HttpRequest, user: User) -> HttpResponse:
    """Those with a known balance lead their currency, and their currencies lead the page."""
    found = selectors.bankrolls(user)
    funded = {each.currency for each in found if each.balance.is_known}
    found.sort(key=lambda each: (each.currency not in funded, each.currency, not each.balance.is_known))
    context = {"bankrolls": found, "warnings": selectors.limit_warnings(user)}
    return render(request, "web/bankroll/bankrolls.html", context)


@private
def bankroll(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = selectors.bankroll(user, pk)
    form, fit = FitForm(request.GET if "entry" in request.GET else None, currency=found.currency), None
    if form.is_valid():
        with shown_on(form):
            fit = found.reserve.fit(minor(form.cleaned_data["entry"], found.currency, "entry"))
    if is_htmx(request):
        return render(request, "web/bankroll/fit.html", {"form": form, "fit": fit})
    place = {"room": found.room, "currency": found.currency}
    context = {
        "bankroll": found,
        "currency": found.currency,
        "place": urlencode(place),
        "form": form,
        "fit": fit,
        "curve": [(day.date, Money(day.balance, found.currency)) for day in found.history],
        "days": paginate(request, found.history[::-1], DAYS_A_PAGE),
        "entries": selectors.entries(user, room=found.room, currency=found.currency)[:LATEST_ENTRIES],
    }
    return render(request, "web/bankroll/bankroll.html", context)


@private
def rule(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = selectors.bankroll(user, pk)
    if "clear" in request.POST:
        services.clear_reserve_rule(owner=user, room=found.room, currency=found.currency)
        messages.success(request, _("The reserve rule was removed."))
        return back_to(user, found.room, found.currency)
    reference = found.reserve.reference_buy_in
    initial = {
        "buy_ins": found.reserve.rule_buy_ins,
        "reference_buy_in": reference and Money(reference, found.currency),
    }
    form = RuleForm.of(request, initial=initial, currency=found.currency)
    if form.is_valid():
        with shown_on(form):
            services.set_reserve_rule(
                owner=user, room=found.room, currency=found.currency, **form.cleaned_data
            )
            messages.success(request, _("Reserve rule saved."))
            return redirect("bankroll", pk)
    return render(request, "web/bankroll/rule.html", {"form": form, "bankroll": found})


@private
def merge(request: HttpRequest, user: User) -> HttpResponse:
    rooms = selectors.rooms(user)
    form = MergeForm.of(request, rooms=rooms)
    if form.is_valid():
        with shown_on(form):
            kept = room_label(services.merge_rooms(owner=user, **form.cleaned_data))
            messages.success(request, _("Everything is now under “%(room)s”.") % {"room": kept})
            return redirect("bankrolls")
    return render(request, "web/bankroll/merge.html", {"form": form, "rooms": rooms})


def back_to(user: User, room: str, currency: str) -> HttpResponse:
    """That bankroll's page, unless it went with the last thing that was in it."""
    if (room, currency) in selectors.places(user):
        return redirect("bankroll", selectors.bankroll_id(user, room, currency))
    return redirect("bankrolls")
