from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from .housekeeping import chore
from .idempotency.replies import expired
from .models import Job

JOBS_AT_ONCE = 500


@chore
def delete_old_jobs() -> int:
    old = Job.objects.filter(finished_at__lt=timezone.now() - timedelta(days=settings.JOB_DAYS_KEPT))
    some = list(old.values_list("pk", flat=True)[:JOBS_AT_ONCE])
    return Job.objects.filter(pk__in=some).only("pk").delete()[0]


@chore
def delete_expired_replies() -> int:
    return expired().delete()[0]
