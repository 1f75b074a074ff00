from datetime import timedelta
from typing import Any, TypeVar
from uuid import UUID

from django.shortcuts import get_object_or_404

from accounts.entitlements import take_slots
from accounts.models import Slot, User
from bankroll.facts import EntryFacts, SessionFacts
from bankroll.models import InBankroll, RunningSession, Session
from bankroll.running import RunningFacts
from bankroll.selectors.overlaps import balance_just_before
from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from core.locking import owner_lock

from .rooms import Rooms

R = TypeVar("R", bound=InBankroll)

FROM_THE_NIGHT = (
    *("kind", "currency", "buy_in", "cash_out", "other_income"),
    *("fee", "reentries", "reentry_cost", "reentries_total", "add_ons", "prize", "bounties"),
)


def log_session(*, owner: User, chosen_id: ChosenId | None = None, **facts: Any) -> Session:
    """`facts` are the fields of `SessionFacts`."""
    with owner_lock(owner.pk):
        session = filled(
            Session(id=new_id(chosen_id, Session, RunningSession), owner=owner),
            SessionFacts(**facts),
            Rooms(owner),
        )
        (session.slot,) = take_slots(owner)
        session.save()
        return session


def update_session(*, session: Session, **changes: Any) -> Session:
    with owner_lock(session.owner_id):
        session = get_object_or_404(Session, pk=session.pk)  # as it is now that no one else can change it
        before = session.facts
        after = before.changed(changes)
        for name in FROM_THE_NIGHT if session.game_night else ():
            if getattr(before, name) != getattr(after, name):
                raise Conflict(
                    "follows_game_night", "This session follows a game night. Correct the night instead."
                ).about(name)
        filled(session, after, Rooms(session.owner)).save()
        return session


def delete_session(*, session: Session) -> None:
    """Frees its place in the quota, unless that is a game night's."""
    with owner_lock(session.owner_id):
        if session.game_night:
            Session.objects.filter(pk=session.pk).delete()
        else:
            Slot.objects.filter(pk=session.slot_id).delete()


def mirror_game_night(*, owner: User, slot_id: int, game_night: UUID, player: UUID, **facts: Any) -> Session:
    """Make or correct the host's session for a night. What `facts` leaves out stays as the host had it."""
    with owner_lock(owner.pk):
        session = Session.objects.filter(owner=owner, slot_id=slot_id).first()
        stated = session.facts.changed(facts) if session else SessionFacts(**facts)
        session = session or Session(owner=owner, slot_id=slot_id, game_night=game_night)
        session.game_player = player
        filled(session, stated, Rooms(owner)).save()
        return session


def filled(record: R, facts: SessionFacts | RunningFacts | EntryFacts, rooms: Rooms) -> R:
    """The record with these facts checked and put in it, not yet saved."""
    columns = facts.columns()
    if isinstance(record, Session) and isinstance(facts, SessionFacts):
        _check_length(record, facts)
    for name, value in columns.items():
        setattr(record, name, value)
    record.room = rooms.named(record.room, record.currency)
    return record


def _check_length(session: Session, facts: SessionFacts) -> None:
    """One that was imported without a length can be corrected without one."""
    if facts.lacks_length and (session._state.adding or not session.facts.lacks_length):
        raise Refusal("required", "A cash session needs its length, for the hourly rate.").about("minutes")


def end_before_balance(*, session: Session) -> Session:
    """Moves a session back to end at the balance that was stated just before, and already includes it."""
    with owner_lock(session.owner_id):
        session = get_object_or_404(Session, pk=session.pk)
        if (balance := balance_just_before(session)) is None:
            return session
        start = balance.effective_at - timedelta(minutes=session.minutes or 0, seconds=1)
        return update_session(session=session, started_at=start)


def choose_what_counts(*, session: Session, counted: str) -> Session:
    """Of a session and the imported hands that overlap it. An empty choice counts both, with a warning."""
    with owner_lock(session.owner_id):
        session = get_object_or_404(Session, pk=session.pk)
        session.counted = counted
        session.save(update_fields=["counted", "updated_at"])
        return session
