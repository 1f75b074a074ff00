"""Reading stored texts again after the rules for reading them have changed.

A dossier gets the current version in the transaction that writes its rows, so the work can stop at any moment
and carries on from there.
"""

from collections.abc import Callable
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from core.locking import owner_lock
from core.remarks import Remark

from .models import Dossier
from .rebuilding import VERSION, mark_stale, settle

DOSSIERS_AT_ONCE = 100


def outdated(dossiers: QuerySet[Dossier]) -> QuerySet[Dossier]:
    return dossiers.filter(Q(version__lt=VERSION) | Q(stale=True))


def read_by_earlier_rules() -> QuerySet[Dossier]:
    """Not those that an import has only just made, whose version is 0."""
    return Dossier.objects.filter(version__range=(1, VERSION - 1))


def incomplete(owner: User) -> list[Remark]:
    """For figures that an earlier version did not work out, while some of the owner's hands still lack them."""
    if not (left := read_by_earlier_rules().filter(owner=owner).count()):
        return []
    return [
        Remark(
            "statistics_incomplete",
            "These figures are incomplete: your earlier imports are being read again, with nothing for you to do. "
            "Tournaments and days of cash to go: %(count)s.",
            count=left,
        )
    ]


def forget_version(dossiers: QuerySet[Dossier]) -> None:
    """Have these count as outdated, whichever version read them."""
    dossiers.update(version=0)


def upgrade(
    owner_id: UUID,
    on_progress: Callable[[], None] = lambda: None,
    should_pause: Callable[[], bool] = lambda: False,
) -> bool:
    """Bring an owner's books up to date, and say whether they are. They can be read and imported into meanwhile.

    Only a few dossiers are made stale at a time, because the owner's own requests rebuild whatever is stale.
    """
    older = Dossier.objects.filter(owner_id=owner_id, version__lt=VERSION)
    while settle(owner_id, should_pause):
        on_progress()
        if not (some := list(older.order_by("pk").values_list("pk", flat=True)[:DOSSIERS_AT_ONCE])):
            return True
        with owner_lock(owner_id):
            mark_stale(older.filter(pk__in=some))
    return False
