from dataclasses import replace

from accounts.models import User
from core.locking import owner_lock
from notes.services import note_player

from .selectors.opponents import Opponent, opponents


def note_opponent(owner: User, opponent: Opponent, **changes: str | None) -> Opponent:
    """Changes the `note`, the `colour` or both. The other stays as it is now, whoever last wrote it."""
    with owner_lock(owner.pk):
        current = next(iter(opponents(owner, [opponent.key])), opponent)
        wanted = {"note": current.note, "colour": current.colour} | changes
        note, colour = wanted["note"] or "", wanted["colour"] or ""
        note_player(owner=owner, network=opponent.network, name=opponent.name, note=note, colour=colour)
    return replace(current, note=note, colour=colour)
