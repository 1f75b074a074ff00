from django.db.models import QuerySet

from accounts.models import User
from bankroll.models import RunningSession


def running_sessions(owner: User) -> QuerySet[RunningSession]:
    """Newest first. Each one's `cost_minor` is the money in play."""
    return RunningSession.objects.filter(owner=owner)
