from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from core.language import say
from overview import selectors, services
from overview.models import ExchangeRate
from web.forms.overview import PairForm, RateForm, RateTableForm
from web.refusals import shown_on
from web.templatetags.figures import day
from web.templatetags.overview import rate_in_words
from web.views.common import next_url, paginate, private


@private
def listing(request: HttpRequest, user: User) -> HttpResponse:
    """With the form for a new rate, which a link may fill in."""
    rates = selectors.exchange_rates(user)
    source, target = latest.facts.pair if (latest := rates.first()) else ("USD", "BRL")
    usual = {"from_currency": source, "to_currency": target, "date": timezone.localdate()}
    form = RateForm.of(
        request, initial=usual | {name: request.GET[name] for name in usual if name in request.GET}
    )
    if form.is_valid():
        with shown_on(form):
            return _saved(request, services.add_rate(owner=user, **form.cleaned_data))
    context = {"form": form, "page": paginate(request, rates), "pairs": selectors.pairs(user)}
    return render(request, "web/overview/rates.html", context)


@private
def edit(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    record = get_object_or_404(ExchangeRate, owner=user, pk=pk)
    form = RateForm.of(request, initial=vars(record.facts))
    if form.is_valid():
        with shown_on(form):
            return _saved(request, services.correct_rate(record=record, **form.cleaned_data))
    return render(request, "web/overview/rate.html", {"form": form, "record": record})


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    services.delete_rate(record=get_object_or_404(ExchangeRate, owner=user, pk=pk))
    messages.success(request, _("The rate was deleted."))
    return redirect("exchange-rates")


@require_POST
@private
def delete_pair(request: HttpRequest, user: User) -> HttpResponse:
    form = PairForm.of(request)
    deleted = services.delete_pair(owner=user, **form.cleaned_data) if form.is_valid() else 0
    messages.success(request, _("Rates deleted: %(count)s.") % {"count": deleted})
    return redirect("exchange-rates")


@private
def import_table(request: HttpRequest, user: User) -> HttpResponse:
    form = RateTableForm.of(request)
    if form.is_valid():
        with shown_on(form):
            _report(request, services.import_rates(owner=user, **form.arguments()))
            return redirect("exchange-rates")
    return render(request, "web/overview/import.html", {"form": form})


def _saved(request: HttpRequest, record: ExchangeRate) -> HttpResponse:
    text = _("Saved: %(rate)s, from %(day)s.")
    messages.success(request, text % {"rate": rate_in_words(record.facts), "day": day(record.date)})
    return redirect(next_url(request, "/overview/rates/"))


def _report(request: HttpRequest, outcome: services.ImportedRates) -> None:
    counts = _("Rates added: %(added)s; replaced: %(replaced)s; already here: %(unchanged)s.") % vars(outcome)
    latest = "; ".join(map(rate_in_words, outcome.latest[:3]))
    messages.success(request, " ".join([counts, _("Check the direction: %(rates)s.") % {"rates": latest}]))
    for warning in outcome.warnings:
        messages.warning(request, say(warning))
