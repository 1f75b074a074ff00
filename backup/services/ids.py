from collections.abc import Sequence
from uuid import uuid4

from core.bulk import in_chunks
from core.models import Record


def keep_free_ids(records: Sequence[Record]) -> None:
    """A record keeps its id, unless that is taken: the backup may be of another account on this server."""
    taken = set()
    for ids in in_chunks(record.id for record in records):
        taken |= set(type(records[0])._default_manager.filter(pk__in=ids).values_list("pk", flat=True))
    for record in records:
        if record.id in taken:
            record.id = uuid4()
        taken.add(record.id)
