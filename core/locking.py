"""One user's writes take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib.auth import get_user_model
from django.db import transaction


@contextmanager
def owner_lock(owner_id: UUID) -> Iterator[None]:
    """A transaction that holds the owner's row, so that what is counted in it stays true until it ends.

    SQLite has no row locks and needs none: its transactions begin IMMEDIATE, one writer at a time.
    """
    with transaction.atomic():
        # NO KEY, so that inserting a row which merely refers to the owner does not have to wait.
        owner = get_user_model().objects.select_for_update(no_key=True).filter(pk=owner_id)
        list(owner.values_list("pk"))
        yield
