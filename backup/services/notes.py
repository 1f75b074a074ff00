from typing import Any

from accounts.models import User
from notes.limits import NOTES, PLAYER_NOTES
from notes.models import Note, PlayerNote
from notes.services import add_tags
from notes.subjects import Subject

from .missing import add_missing


def add_missing_notes(owner: User, records: list[dict[str, Any]]) -> None:
    """Under the owner's lock. A hand or a tournament that has a note keeps it, and its tags too."""
    stored = Note.objects.filter(owner=owner)
    taken = set(stored.values_list(*Subject._fields))
    new = {}
    for record in records:
        note = Note(owner=owner, **{name: value for name, value in record.items() if name != "tags"})
        if note.subject not in taken and (note.text or record["tags"]):
            taken.add(note.subject)
            new[note] = record["tags"]
    NOTES.check(len(taken))
    stored.bulk_create(new, batch_size=1000)
    add_tags(owner=owner, tags=new)


def add_missing_player_notes(owner: User, records: list[dict[str, Any]]) -> None:
    """Under the owner's lock."""
    add_missing(PlayerNote, owner, [each for each in records if each["note"] or each["colour"]])
    PLAYER_NOTES.check(PlayerNote.objects.filter(owner=owner).count())
