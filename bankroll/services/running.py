"""Starting a session, and finishing it later."""

from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID, uuid4

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.entitlements import take_slots
from accounts.models import Slot, User
from bankroll.facts import DEFAULTS, ONLY_IN, SessionFacts
from bankroll.limits import MINUTES
from bankroll.models import RunningSession, Session
from bankroll.running import Rebuy, RunningFacts
from bankroll.terms import SessionKind
from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from core.locking import owner_lock

from .rooms import Rooms
from .sessions import filled

_CLOCK_ERROR = timedelta(minutes=5)
"""How far a phone's clock may be ahead of the server's."""


def start_session(
    *, owner: User, started_at: datetime | None = None, chosen_id: ChosenId | None = None, **facts: Any
) -> RunningSession:
    """`facts` are the fields of `RunningFacts`. It takes its place in the quota now, so it can always finish."""
    stated = RunningFacts(started_at=_not_ahead(started_at or timezone.now(), "started_at"), **facts)
    with owner_lock(owner.pk):
        running = filled(
            RunningSession(id=new_id(chosen_id, RunningSession, Session), owner=owner), stated, Rooms(owner)
        )
        (running.slot,) = take_slots(owner)
        running.save()
        return running


def update_running_session(*, running: RunningSession, **changes: Any) -> RunningSession:
    if "started_at" in changes:
        _not_ahead(changes["started_at"], "started_at")
    with owner_lock(running.owner_id):
        running = _as_it_is_now(running)
        outdated = (
            ONLY_IN[SessionKind(running.kind)] if changes.get("kind", running.kind) != running.kind else ()
        )
        cleared = {name: DEFAULTS[name] for name in vars(running.facts) if name in outdated}
        return _store(running, **cleared | changes)


def add_rebuy(
    *, running: RunningSession, rebuy_id: UUID | None = None, amount: Decimal | None = None
) -> tuple[RunningSession, bool]:
    """Also says whether it was added: a rebuy that is sent again with its id counts once."""
    with owner_lock(running.owner_id):
        running = _as_it_is_now(running)
        facts = running.facts
        if known := next((rebuy for rebuy in facts.rebuys if rebuy.id == rebuy_id), None):
            if amount not in (None, known.amount):
                raise Conflict(
                    "rebuy_differs", "That rebuy was already recorded, with another amount. Check the list."
                ).about("amount")
            return running, False
        rebuy = Rebuy(rebuy_id or uuid4(), facts.entry if amount is None else amount, timezone.now())
        if not rebuy.amount and facts.kind == SessionKind.CASH:
            raise Refusal("required", "Say how much you bought.").about("amount")
        return _store(running, rebuys=(*facts.rebuys, rebuy)), True


def remove_rebuy(*, running: RunningSession, rebuy_id: UUID) -> RunningSession:
    with owner_lock(running.owner_id):
        running = _as_it_is_now(running)
        return _store(running, rebuys=tuple(rebuy for rebuy in running.facts.rebuys if rebuy.id != rebuy_id))


def finish_session(
    *, owner: User, pk: UUID, ended_at: datetime | None = None, **outcome: Any
) -> tuple[Session, bool]:
    """The session takes over the id and the place in the quota. Also says whether it was made by this call.

    `outcome` holds fields of `SessionFacts`. With neither `minutes` nor `ended_at`, it ends now.
    """
    with owner_lock(owner.pk):
        if not (running := RunningSession.objects.filter(owner=owner, pk=pk).first()):
            return get_object_or_404(Session, owner=owner, pk=pk), False
        facts = _ended(running.facts.so_far.changed(outcome), ended_at)
        session = Session(owner=owner, slot_id=running.slot_id, created_at=running.created_at)
        if not Session.objects.filter(pk=pk).exists():  # a restored backup may have brought the id elsewhere
            session.id = pk
        filled(session, facts, Rooms(owner)).save()
        running.delete()
        return session, True


def discard_running_session(*, running: RunningSession) -> None:
    """Frees its place in the quota. One that has been finished meanwhile stays."""
    with owner_lock(running.owner_id):
        Slot.objects.filter(pk=_as_it_is_now(running).slot_id).delete()


def _ended(facts: SessionFacts, ended_at: datetime | None) -> SessionFacts:
    if facts.minutes is not None:
        if ended_at:
            raise Refusal("ambiguous_end", "Give the end or the length, not both.").about("ended_at")
        return facts
    if ended_at and _not_ahead(ended_at, "ended_at") < facts.started_at.replace(second=0, microsecond=0):
        raise Refusal("ends_before_start", "A session cannot end before it started.").about("ended_at")
    # Rounded down, so that it does not end after a balance that is stated right afterwards.
    minutes = int((ended_at or timezone.now()).timestamp() - facts.started_at.timestamp()) // 60
    if minutes > MINUTES.maximum:
        raise Refusal(
            "session_too_long",
            "A session can last at most %(days)s days. Say when this one ended.",
            days=MINUTES.maximum // (24 * 60),
        ).about("ended_at")
    return replace(facts, minutes=max(1, minutes))


def _not_ahead(moment: datetime, field: str) -> datetime:
    if moment > timezone.now() + _CLOCK_ERROR:
        raise Refusal("in_the_future", "That time has not come yet. Check the date.").about(field)
    return moment


def _as_it_is_now(running: RunningSession) -> RunningSession:
    """Call it under the owner's lock."""
    return get_object_or_404(RunningSession, pk=running.pk)


def _store(running: RunningSession, **changes: Any) -> RunningSession:
    filled(running, replace(running.facts, **changes), Rooms(running.owner)).save()
    return running
