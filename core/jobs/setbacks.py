"""A turn that the database cut short. That is not the job's fault, so it costs none of its attempts."""

import time
from uuid import UUID

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import F
from django.utils import timezone

from core.models import Slice, SliceState

from .queue import wake_worker

MAX_SETBACKS = 30
"""Some errors only look transient, such as a full disk, and every job must end."""


def is_setback(error: BaseException | None) -> bool:
    """A dropped connection can surface as another error, raised while the first was being handled."""
    while error is not None and not isinstance(error, InterfaceError | OperationalError):
        error = error.__context__
    return error is not None


def give_back(slice_id: int, lease: UUID) -> None:
    """Queue the slice again as soon as the database answers. After a longer outage, the sweep does."""
    deadline = time.monotonic() + settings.JOB_STALE_SECONDS
    while time.monotonic() < deadline:
        connection.close()
        time.sleep(settings.JOB_STALE_SECONDS / 12)
        try:
            _requeue(slice_id, lease)
        except Error:
            continue
        return


def _requeue(slice_id: int, lease: UUID) -> None:
    Slice.objects.filter(pk=slice_id, lease=lease).update(
        state=SliceState.QUEUED,
        lease=None,
        heartbeat_at=timezone.now(),
        attempts=F("attempts") - 1,
        setbacks=F("setbacks") + 1,
    )
    if piece := Slice.objects.filter(pk=slice_id, state=SliceState.QUEUED).first():
        wake_worker(piece)
