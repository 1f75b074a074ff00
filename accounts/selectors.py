from django.db.models import QuerySet
from django.utils import timezone

from .models import Device, User


def signed_in_devices(user: User) -> QuerySet[Device]:
    """An expired token stays in the database until a chore deletes it."""
    devices = Device.objects.filter(token__user=user).exclude(token__expiry__lt=timezone.now())
    return devices.select_related("token")
