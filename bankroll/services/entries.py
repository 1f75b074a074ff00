from dataclasses import replace
from datetime import date, datetime, time
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from bankroll.facts import EntryFacts
from bankroll.models import Entry
from bankroll.terms import EntryKind
from core.errors import Refusal
from core.ids import ChosenId, new_id
from core.locking import owner_lock

from .rooms import Rooms
from .sessions import filled


def record_entry(
    *, owner: User, date: date | None = None, chosen_id: ChosenId | None = None, **facts: Any
) -> Entry:
    """`facts` are the fields of `EntryFacts`. With no date, it is today's."""
    with owner_lock(owner.pk):
        stated = EntryFacts(date=date or _today(owner), **facts)
        entry = filled(Entry(id=new_id(chosen_id, Entry), owner=owner), stated, Rooms(owner))
        check_date(entry)
        entry.effective_at = moment_of(entry.date, owner)
        entry.save()
        return entry


def update_entry(*, entry: Entry, **changes: Any) -> Entry:
    """Correcting an amount does not move the moment from which the entry holds."""
    with owner_lock(entry.owner_id):
        entry = get_object_or_404(Entry, pk=entry.pk)
        before = entry.facts
        filled(entry, replace(before, **changes), Rooms(entry.owner))
        if (entry.date, entry.kind) != (before.date, before.kind):
            check_date(entry)
        if entry.date != before.date:
            entry.effective_at = moment_of(entry.date, entry.owner)
        entry.save()
        return entry


def delete_entry(*, entry: Entry) -> None:
    with owner_lock(entry.owner_id):
        Entry.objects.filter(pk=entry.pk).delete()


def moment_of(day: date, owner: User) -> datetime:
    """Dated today, an entry holds from this moment; dated another day, from the end of that day."""
    return timezone.now() if day == _today(owner) else datetime.combine(day, time.max, owner.zone)


def check_date(entry: Entry) -> None:
    if entry.kind == EntryKind.BALANCE and entry.date > _today(entry.owner):
        raise Refusal("future_balance", "A balance is one that you saw: date it today or earlier.").about(
            "date"
        )


def _today(owner: User) -> date:
    return timezone.localdate(timezone=owner.zone)
