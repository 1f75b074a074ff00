from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model
from django.http import Http404

from core.locking import owner_lock


@contextmanager
def holding(owner_id: UUID, *records: Model | None) -> Iterator[None]:
    """The owner's lock, with the records read again: another request may have changed or deleted them."""
    with owner_lock(owner_id):
        try:
            for record in filter(None, records):
                record.refresh_from_db()
        except ObjectDoesNotExist:
            raise Http404 from None
        yield
