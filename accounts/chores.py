from django.contrib.sessions.models import Session
from django.utils import timezone
from knox.models import AuthToken

from core.housekeeping import chore


@chore
def delete_expired_tokens() -> int:
    return int(AuthToken.objects.filter(expiry__lt=timezone.now()).delete()[0])


@chore
def delete_expired_sessions() -> int:
    return Session.objects.filter(expire_date__lt=timezone.now()).delete()[0]
