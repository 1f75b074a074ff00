"""Ids that clients choose, so that an object made offline can be referred to before it is sent."""

from typing import Any
from uuid import UUID, uuid4

from .errors import Conflict
from .locking import take_turns


def new_id(chosen: UUID | None, *models: Any) -> UUID:
    """Call it in the transaction that stores the object. The refusal is the same whoever has the id."""
    if chosen is None:
        return uuid4()
    take_turns(f"id {chosen}")
    if any(model.objects.filter(pk=chosen).exists() for model in models):
        raise Conflict(
            "id_in_use",
            "This id cannot be used for a new object. If you sent it before, read that one; if not, choose another.",
        ).about("id")
    return chosen
