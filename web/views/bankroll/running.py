"""A session while it is played: its clock, its rebuys and its end."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from bankroll import selectors, services
from bankroll.models import RunningSession, Session
from bankroll.terms import SessionKind
from core.money import Money
from web.forms.running import FinishForm, RebuyForm, StartForm
from web.forms.sessions import usual_place
from web.refusals import shown_on
from web.views.common import View, go_to, private

from .sessions import after_saving, kind_asked, quota


def while_running(view: Callable[..., HttpResponse]) -> View:
    """Gives the view the running session. A page that was left open after the end leads to the finished one."""

    @wraps(view)
    def found(request: HttpRequest, user: User, pk: UUID, **arguments: Any) -> HttpResponse:
        if running := selectors.running_sessions(user).filter(pk=pk).first():
            return view(request, running, **arguments)
        session = get_object_or_404(Session, owner=user, pk=pk)
        messages.warning(request, _("This session has already been finished. You can correct it here."))
        return go_to(request, "edit-session", session.pk)

    return private(found)


@private
def start(request: HttpRequest, user: User) -> HttpResponse:
    last = selectors.last_values(user, kind=kind_asked(request))
    kind = kind_asked(request) or last.get("kind", SessionKind.CASH.value)
    if kind == SessionKind.CASH:
        last.pop("buy_in", None)  # it includes that session's rebuys
    form = StartForm.of(request, kind=kind, facts=last or usual_place(user))
    if form.is_valid():
        with shown_on(form):
            return redirect("running-session", services.start_session(owner=user, **form.facts()).pk)
    context = {
        "form": form,
        "rooms": selectors.rooms(user),
        "running_sessions": selectors.running_sessions(user),
        **quota(user),
    }
    return render(request, "web/bankroll/running/start.html", context)


@while_running
def edit(request: HttpRequest, running: RunningSession) -> HttpResponse:
    form = StartForm.of(request, kind=kind_asked(request) or running.kind, facts=vars(running.facts))
    if form.is_valid():
        with shown_on(form):
            services.update_running_session(running=running, **form.facts())
            return redirect("running-session", running.pk)
    context = {"form": form, "running": running, "rooms": selectors.rooms(running.owner)}
    return render(request, "web/bankroll/running/start.html", context)


@while_running
def clock(request: HttpRequest, running: RunningSession) -> HttpResponse:
    """Each drawing of the page names its rebuy, so a second tap or a retry adds nothing."""
    facts = running.facts
    form = RebuyForm.of(
        request, currency=running.currency, initial={"rebuy_id": uuid4(), "amount": facts.entry}
    )
    if form.is_valid():
        with shown_on(form):
            services.add_rebuy(running=running, **form.cleaned_data)
            return redirect("running-session", running.pk)
    if form.has_error("amount", "rebuy_differs"):  # it has been told, so the next tap means another rebuy
        form.data = {"rebuy_id": uuid4(), "amount": form.data["amount"]}
    seconds = max(0, int((timezone.now() - running.started_at).total_seconds()))
    context = {
        "running": running,
        "entry": Money.exactly(facts.entry, running.currency),
        "rebuys": [
            (rebuy, Money.exactly(rebuy.amount, running.currency)) for rebuy in reversed(facts.rebuys)
        ],
        "form": form,
        "seconds": seconds,
        "elapsed": f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}",
    }
    return render(request, "web/bankroll/running/clock.html", context)


@require_POST
@while_running
def remove_rebuy(request: HttpRequest, running: RunningSession, rebuy_id: UUID) -> HttpResponse:
    services.remove_rebuy(running=running, rebuy_id=rebuy_id)
    return redirect("running-session", running.pk)


@while_running
def finish(request: HttpRequest, running: RunningSession) -> HttpResponse:
    form = FinishForm.of(request, running=running)
    if form.is_valid():
        with shown_on(form):
            session, _is_new = services.finish_session(owner=running.owner, pk=running.pk, **form.outcome())
            return after_saving(request, session)
    return render(request, "web/bankroll/running/finish.html", {"form": form, "running": running})


@require_POST
@while_running
def discard(request: HttpRequest, running: RunningSession) -> HttpResponse:
    services.discard_running_session(running=running)
    messages.success(request, _("The session was discarded."))
    return redirect("sessions")
