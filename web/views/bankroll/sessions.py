from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from bankroll import selectors, services
from bankroll.models import Session
from bankroll.selectors.bankrolls import bankroll_id
from bankroll.selectors.overlaps import balance_warnings, imported_hands_warnings
from bankroll.services.sessions import choose_what_counts, end_before_balance
from bankroll.terms import Counted, SessionKind
from core.api.downloads import download
from core.idempotency.marks import writes_only_with
from core.language import say
from web.forms.sessions import SessionFilterForm, SessionForm, usual_place
from web.refusals import shown_on
from web.templatetags.figures import money
from web.views.common import next_url, paginate, private


@private
def history(request: HttpRequest, user: User) -> HttpResponse:
    filters = SessionFilterForm(request, user)
    page = paginate(request, selectors.sessions(user, **filters.criteria()))
    context = {
        "filters": filters,
        "page": page,
        "month": selectors.this_month(user),
        "running_sessions": selectors.running_sessions(user),
        **quota(user),
    }
    return render(request, "web/bankroll/sessions.html", context)


@private
def log(request: HttpRequest, user: User) -> HttpResponse:
    last = selectors.last_values(user, kind=kind_asked(request))
    kind = kind_asked(request) or last.get("kind", SessionKind.CASH.value)
    form = SessionForm.of(request, kind=kind, facts=last or usual_place(user))
    if form.is_valid():
        with shown_on(form):
            return after_saving(request, services.log_session(owner=user, **form.facts()))
    context = {"form": form, "rooms": selectors.rooms(user), **quota(user)}
    return render(request, "web/bankroll/session.html", context)


@private
def edit(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    session = get_object_or_404(Session, owner=user, pk=pk)
    form = SessionForm.of(
        request,
        kind=kind_asked(request) or session.kind,
        follows_night=bool(session.game_night),
        facts=vars(session.facts),
    )
    if form.is_valid():
        with shown_on(form):
            return after_saving(request, services.update_session(session=session, **form.facts()))
    context = {
        "form": form,
        "session": session,
        "rooms": selectors.rooms(user),
        "doubts": balance_warnings(session),
    }
    return render(request, "web/bankroll/session.html", context)


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    services.delete_session(session=get_object_or_404(Session, owner=user, pk=pk))
    messages.success(request, _("The session was deleted."))
    return redirect("sessions")


@require_POST
@private
def already_in_balance(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    end_before_balance(session=get_object_or_404(Session, owner=user, pk=pk))
    messages.success(request, _("The session now ends before that balance, and counts once."))
    return redirect("sessions")


@writes_only_with()
@require_POST
@private
def choose_counted(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    session = get_object_or_404(Session, owner=user, pk=pk)
    if (counted := request.POST.get("counted", "")) in list(Counted):
        choose_what_counts(session=session, counted=counted)
    return redirect("bankroll", bankroll_id(user, session.room, session.currency))


@private
def export(request: HttpRequest, user: User) -> HttpResponse:
    found = selectors.sessions(user, **SessionFilterForm(request, user).criteria())
    return download(selectors.sessions_csv(user, found), "feltbook-sessions.csv")


def kind_asked(request: HttpRequest) -> str:
    kind = request.POST.get("kind") or request.GET.get("kind", "")
    return kind if kind in list(SessionKind) else ""


def after_saving(request: HttpRequest, session: Session) -> HttpResponse:
    """The list that it leads to also tells of any monthly limit that has been passed."""
    result = money(session.result_minor, session.currency)
    messages.success(request, _("Session saved. Result: %(result)s.") % {"result": result})
    for remark in imported_hands_warnings(session):
        messages.warning(request, say(remark))
    if balance_warnings(session) and not request.POST.get("started_at"):
        return redirect("edit-session", session.pk)  # which asks whether that balance includes it
    return redirect(next_url(request, "sessions"))


def quota(user: User) -> dict[str, Any]:
    if (limit := user.allowance.sessions) is None:
        return {}
    used = user.slots.count()
    return {"limit": limit, "used": used, "is_full": used >= limit}
