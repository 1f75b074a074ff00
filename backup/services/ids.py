from collections.abc import Sequence
from uuid import UUID, uuid4

from core.bulk import in_chunks, insert_records
from core.locking import take_turns
from core.models import Record
from core.sql import existing_ids


def keep_free_ids(records: Sequence[Record]) -> None:
    """A record keeps its id, unless that is taken: the backup may be of another account on this server.

    Call it in the transaction that stores them. Another account may be restoring the same backup just now.
    """
    if not records:
        return
    take_turns("restore")
    taken: set[UUID] = set()
    for ids in in_chunks(record.id for record in records):
        taken |= existing_ids(records[0]._meta.model, ids)
    for record in records:
        if record.id in taken:
            record.id = uuid4()
        taken.add(record.id)


def insert_with_free_ids(records: Sequence[Record]) -> None:
    keep_free_ids(records)
    insert_records(records)
