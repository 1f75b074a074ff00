"""Finishing what a crash or an upgrade left undone."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from core import jobs
from core.housekeeping import chore
from core.jobs import Work
from core.locking import owner_lock
from core.models import UNFINISHED, Job, JobState

from . import steps
from .models import Dossier, Import, ImportState
from .tasks import CompactWork, ImportWork, SettleWork, UpgradeWork
from .upgrading import read_by_earlier_rules

LONGEST_ARRIVAL = timedelta(hours=1)
REST_AFTER_FAILURE = timedelta(minutes=15)


@chore
def withdraw_abandoned_imports() -> int:
    """Those whose request died while it kept the files, and those whose job could not even clean up."""
    never_arrived = Q(state=ImportState.RECEIVING, created_at__lt=timezone.now() - LONGEST_ARRIVAL)
    jobless = Q(state=ImportState.RUNNING, job=None)
    given_up = Q(job__state__in=[JobState.FAILED, JobState.CANCELLED])
    abandoned = list(Import.objects.filter(never_arrived | jobless | given_up).values_list("owner", "pk"))
    for owner_id, upload_id in abandoned:
        steps.withdraw(owner_id, upload_id)
    return len(abandoned)


@chore
def settle_stale_books() -> int:
    """Queue a rebuild for each owner who has stale tournaments and no job that will see to them."""
    return _queue(SettleWork, Dossier.objects.filter(stale=True), [ImportWork, CompactWork, UpgradeWork])


@chore
def upgrade_older_books() -> int:
    """Queue a job for each owner whose texts an earlier version read."""
    return _queue(UpgradeWork, read_by_earlier_rules())


def _queue(work: type[Work], waiting: QuerySet[Dossier], others: Sequence[type[Work]] = ()) -> int:
    """For each owner of those waiting, unless that work or one of the others is under way, or has just failed."""
    just_failed = Q(state=JobState.FAILED, finished_at__gt=timezone.now() - REST_AFTER_FAILURE)
    seen_to = Job.objects.filter(
        Q(kind__in=[each.kind for each in (work, *others)], state__in=UNFINISHED)
        | Q(just_failed, kind=work.kind)
    )
    queued = 0
    for owner_id in list(waiting.values_list("owner", flat=True).distinct()):
        with owner_lock(owner_id):
            if waiting.filter(owner_id=owner_id).exists() and not seen_to.filter(owner_id=owner_id).exists():
                jobs.enqueue(work, owner_id=owner_id, payload={})
                queued += 1
    return queued
