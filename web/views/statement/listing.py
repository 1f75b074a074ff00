from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.models import User
from core.api.downloads import download
from core.errors import Conflict, Refusal
from notes.selectors import tags_in_use
from tournaments.models import Tournament
from tournaments.noted import with_tags
from tournaments.services import confirmations
from tournaments.services.tournaments import correct_tournaments
from tournaments.statement.export import tournaments_csv
from tournaments.statement.listing import listing
from web.forms.notes import offer_tags
from web.forms.tournaments import ListFilterForm, ManyCorrectionsForm
from web.refusals import explain, shown_on
from web.views.common import paginate, private


@private
def tournaments(request: HttpRequest, user: User) -> HttpResponse:
    form = ListFilterForm(request.GET)
    listed: Any = listing(user, **form.criteria())
    page = paginate(request, listed, 30)
    context = {
        "form": form,
        "has_tags": offer_tags(form, (tag.name for tag in tags_in_use(user) if tag.tournaments)),
        "counts": listed.counts,
        "totals": listed.totals,
        "has_closings": confirmations.closings(user.pk).exists(),
        "page": page,
        "rows": with_tags(user, page),
        "has_any": Tournament.objects.filter(owner=user).exists(),
    }
    return render(request, "web/statement/tournaments.html", context)


@private
def export(request: HttpRequest, user: User) -> HttpResponse:
    return download(tournaments_csv(listing(user, **_exact_criteria(request)), user.zone), "tournaments.csv")


@private
def correct_all(request: HttpRequest, user: User) -> HttpResponse:
    form, criteria = ManyCorrectionsForm.of(request), _exact_criteria(request)
    if form.is_valid():
        with shown_on(form):
            count = correct_tournaments(owner=user, changes=form.cleaned_data, **criteria)
            done = ngettext(
                "%(count)s tournament was corrected.", "%(count)s tournaments were corrected.", count
            )
            messages.success(request, done % {"count": count})
            return _back_to_the_list(request)
    context = {"form": form, "count": listing(user, **criteria).counts.visible}
    return render(request, "web/statement/correct_all.html", context)


@private
def close_pending(request: HttpRequest, user: User) -> HttpResponse:
    criteria = _exact_criteria(request)
    if request.method == "POST":
        try:
            closed = confirmations.close_pending(
                owner=user, as_shown=request.POST.get("shown", ""), **criteria
            ).closed
        except Conflict as refusal:
            messages.warning(request, explain(refusal))
            return redirect(request.get_full_path())
        done = ngettext("%(count)s tournament was closed.", "%(count)s tournaments were closed.", closed)
        messages.success(request, done % {"count": closed})
        return _back_to_the_list(request)
    closing = confirmations.close_pending(owner=user, dry_run=True, **criteria)
    context = {
        "closing": closing,
        "page": paginate(request, closing.tournaments, 50),
        "earlier": confirmations.closings(user.pk)[:10],
    }
    return render(request, "web/statement/close_pending.html", context)


@require_POST
@private
def undo_closing(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    confirmations.undo_closing(closing=get_object_or_404(user.closings, pk=pk))
    messages.success(request, _("The closing was undone. Its tournaments await their results again."))
    return redirect("tournaments")


def _exact_criteria(request: HttpRequest) -> dict[str, Any]:
    """To pass over a filter that cannot be read would change more tournaments than the player chose."""
    form = ListFilterForm(request.GET)
    if not form.is_valid():
        raise Refusal("invalid", "One of the filters cannot be read. Go back to the list and correct it.")
    return form.criteria()


def _back_to_the_list(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("tournaments", query=[pair for pair in request.GET.items() if pair[0] != "page"]))
