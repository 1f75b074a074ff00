"""Deleting an account: closed at once, then erased in short transactions so that nobody else waits."""

import time
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models import CASCADE, ManyToOneRel, QuerySet

from accounts.models import User
from accounts.services import confirm_password, end_tokens
from core import jobs
from core.locking import owner_lock
from core.models import Job
from imports.models import Dossier
from live.models import LiveGame
from settlement.models import Game, Tab

ROWS_AT_ONCE = 200


class EraseWork(jobs.Work):
    """Finishes what the request had no time for. Its own row goes with the account."""

    kind = "erase_account"
    result_serializer = None
    is_limited = False

    def run(self, turn: jobs.Turn) -> jobs.Outcome:
        return jobs.Done() if _erase(turn.job.owner_id, lambda: turn.is_over) else jobs.Again({})


def delete_account(*, user: User, password: str) -> None:
    """When this returns nobody can sign in, no share link opens, and the address is free to sign up again."""
    confirm_password(user, password, "password")
    # A turn in progress loses its lease. Cancelling would first rebuild the books that are about to go.
    _delete_jobs(user.pk)
    with owner_lock(user.pk):
        closed = {"email": f"{user.pk.hex}@deleted.invalid", "password": "!", "is_active": False}
        if not User.objects.filter(pk=user.pk, is_active=True).update(**closed):
            return
        end_tokens(user=user)
        Game.objects.filter(owner=user).update(share_token=None)
        Tab.objects.filter(owner=user).update(share_token=None)
        LiveGame.objects.filter(owner=user).update(share_token=None, co_host_token=None)
        jobs.enqueue(EraseWork, owner_id=user.pk, payload={})
    deadline = time.monotonic() + settings.JOB_TURN_SECONDS
    _erase(user.pk, lambda: time.monotonic() >= deadline)


def _delete_jobs(owner_id: UUID) -> None:
    with owner_lock(owner_id):
        others = Job.objects.filter(owner_id=owner_id).exclude(kind=EraseWork.kind)
        list(others.select_for_update().values_list("pk"))  # so that none gains a slice while it is deleted
        others.only("pk").delete()


def _erase(owner_id: UUID, should_pause: Callable[[], bool]) -> bool:
    """Says whether the account is gone."""
    for rows in _owned(owner_id):
        while some := list(rows.order_by().values_list("pk", flat=True)[:ROWS_AT_ONCE]):
            with owner_lock(owner_id):
                rows.model._base_manager.filter(pk__in=some).only("pk").delete()
            if should_pause():
                return False
    browsers = [each.pk for each in Session.objects.iterator() if _is_signed_in(each, owner_id)]
    with owner_lock(owner_id):
        Session.objects.filter(pk__in=browsers).delete()
        LogEntry.objects.filter(object_id=str(owner_id)).delete()
        User.objects.filter(pk=owner_id).delete()
    return True


def _owned(owner_id: UUID) -> list[QuerySet[Any]]:
    """Every table that names an owner. Dossiers are first: each takes its texts and hands with it."""
    tables: dict[Any, str] = {Dossier: "owner"} | {
        relation.related_model: relation.field.name
        for relation in User._meta.get_fields(include_hidden=True)
        if isinstance(relation, ManyToOneRel) and relation.on_delete is CASCADE
    }
    del tables[Job]
    return [model._base_manager.filter(**{field: owner_id}) for model, field in tables.items()]


def _is_signed_in(browser: Session, owner_id: UUID) -> bool:
    return browser.get_decoded().get(SESSION_KEY) == str(owner_id)
