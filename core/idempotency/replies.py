"""Answer a request once, and its retries with the same reply."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone

from core.api.schema import UNKNOWN_FIELDS_HEADER
from core.errors import Conflict
from core.models import KeptReply

from . import DAYS_KEPT, REPLAYED_HEADER

_REDIRECTS = ("Location", "HX-Redirect", "HX-Location", "HX-Refresh")
_UNANSWERED = 0

WAIT_SECONDS = 30
ABANDONED_AFTER = timedelta(minutes=10)


def expired() -> QuerySet[KeptReply]:
    return KeptReply.objects.filter(created_at__lt=timezone.now() - timedelta(days=DAYS_KEPT))


def once(*, owner_id: Any, key: str, fingerprint: str, answer: Callable[[], HttpResponse]) -> HttpResponse:
    """The key, what `answer` writes and its reply are committed together, or not at all.

    A retry that arrives meanwhile waits at the key's unique index. It then finds the reply or, if the first
    attempt was refused or died, does the work itself.
    """
    expired().filter(owner_id=owner_id).delete()
    with transaction.atomic():
        kept, is_first = KeptReply.objects.get_or_create(
            owner_id=owner_id, key=key, defaults={"fingerprint": fingerprint}
        )
        if not is_first:
            return _replay(kept, fingerprint)
        response = answer()
        if response.status_code >= 400:
            transaction.set_rollback(True)
        else:
            _keep(kept, response)
        return response


def once_outside_transaction(
    *, owner_id: Any, key: str, fingerprint: str, answer: Callable[[], HttpResponse]
) -> HttpResponse:
    """For a large file. Reading it inside a transaction would keep every other SQLite writer waiting.

    So the key is committed first, and the reply last. If the process dies in between, a later retry does the work
    again, and finds as duplicates whatever the file had already brought.
    """
    expired().filter(owner_id=owner_id).delete()
    kept, is_first = _claim(owner_id, key, fingerprint)
    if not is_first:
        return _replay(kept, fingerprint)
    try:
        response = answer()
        if response.status_code < 400:
            _keep(kept, response)
        return response
    finally:
        KeptReply.objects.filter(pk=kept.pk, status=_UNANSWERED).delete()


def _claim(owner_id: Any, key: str, fingerprint: str) -> tuple[KeptReply, bool]:
    """Waits a while for an attempt at the same request that is under way."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        kept, is_first = KeptReply.objects.get_or_create(
            owner_id=owner_id, key=key, defaults={"fingerprint": fingerprint}
        )
        if is_first or kept.status != _UNANSWERED or kept.fingerprint != fingerprint:
            return kept, is_first
        if kept.created_at < timezone.now() - ABANDONED_AFTER:
            KeptReply.objects.filter(pk=kept.pk, status=_UNANSWERED).delete()
        elif time.monotonic() >= deadline:
            raise Conflict(
                "request_in_progress", "This request is still being answered. Try again in a few minutes."
            )
        else:
            time.sleep(0.2)


def _keep(kept: KeptReply, response: HttpResponse) -> None:
    """Keeps JSON and redirects. A page may show a secret, and is usually a form with its errors.

    One that shows what was just made names the page to go to instead, in `Content-Location`.
    """
    row = KeptReply.objects.filter(pk=kept.pk)  # gone, if the request deleted the account
    headers = {
        name: response[name] for name in (*_REDIRECTS, UNKNOWN_FIELDS_HEADER, "ETag") if name in response
    }
    if response.get("Content-Type") == "application/json" and not response.streaming:
        headers["Content-Type"] = "application/json"
        row.update(status=response.status_code, headers=headers, body=response.content)
    elif address := response.get("Content-Location"):
        row.update(status=303, headers={"Location": address})
    elif headers or response.status_code == 204:
        row.update(status=response.status_code, headers=headers)
    else:
        row.delete()


def _replay(kept: KeptReply, fingerprint: str) -> HttpResponse:
    if kept.fingerprint != fingerprint:
        raise Conflict(
            "idempotency_key_reused",
            "This Idempotency-Key was used for a different request. Send a new key with each new request.",
        )
    return HttpResponse(
        bytes(kept.body), status=kept.status, headers={**kept.headers, REPLAYED_HEADER: "true"}
    )
