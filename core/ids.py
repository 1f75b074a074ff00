"""Ids that clients choose, so that an object made offline can be referred to before it is sent."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from .errors import Conflict
from .locking import take_turns


class ChosenId(NamedTuple):
    id: UUID
    created_at: datetime | None = None
    """If the request has one."""


def new_id(chosen: ChosenId | None, *models: Any) -> UUID:
    """Call it in the transaction that stores the object. The refusal is the same whoever has the id.

    An object that is sent back as it was shown, with its time of creation, is being copied, and gets a new id.
    """
    if chosen is None:
        return uuid4()
    take_turns(f"id {chosen.id}")
    made = [
        at
        for model in models
        for at in model.objects.filter(pk=chosen.id).values_list("created_at", flat=True)
    ]
    if made and chosen.created_at not in made:
        raise Conflict(
            "id_in_use",
            "This id cannot be used for a new object. If you sent it before, read that one; if not, choose another.",
        ).about("id")
    return uuid4() if made else chosen.id
