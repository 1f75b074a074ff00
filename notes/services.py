"""Writing is free on every plan. Each write replaces what was there, so a repeated request changes nothing."""

from collections.abc import Iterable

from accounts.models import User
from core.errors import Refusal, about
from core.locking import owner_lock

from .limits import NOTES, PLAYER_NOTES
from .models import Colour, Note, PlayerNote, Tag
from .subjects import Subject
from .typed import note_text, tags_by_key


def write_note(*, owner: User, subject: Subject, tags: Iterable[str] = (), note: str = "") -> Note | None:
    """With no tags and no text it deletes the note, and returns None."""
    with about("tags"):
        names = tags_by_key(tags)
    with about("note"):
        text = note_text(note)
    notes = Note.objects.filter(owner=owner)
    with owner_lock(owner.pk):
        if not names and not text:
            notes.filter(**subject._asdict()).delete()
            return None
        written, is_new = notes.update_or_create(owner=owner, **subject._asdict(), defaults={"text": text})
        if is_new:
            NOTES.check(notes.count())
        written.tags.all().delete()
        add_tags(owner=owner, tags={written: names})
    return written


def add_tags(*, owner: User, tags: dict[Note, dict[str, str]]) -> None:
    """Under the owner's lock, to notes that have none. A tag that is in use keeps the spelling that it has."""
    spellings = dict(Tag.objects.filter(owner=owner).order_by().values_list("key", "name").distinct())
    Tag.objects.bulk_create(
        (
            Tag(owner=owner, note=note, key=key, name=spellings.setdefault(key, name), place=place)
            for note, names in tags.items()
            for place, (key, name) in enumerate(names.items())
        ),
        batch_size=1000,
    )


def delete_note(*, note: Note) -> None:
    with owner_lock(note.owner_id):
        note.delete()


def note_player(
    *, owner: User, network: str, name: str, note: str = "", colour: str = ""
) -> PlayerNote | None:
    """With no text and no colour it deletes the note, and returns None."""
    with about("note"):
        text = note_text(note)
    if colour and colour not in Colour.values:
        raise Refusal(
            "unknown_colour", "Choose one of these colours: %(colours)s.", colours=", ".join(Colour.values)
        ).about("colour")
    notes = PlayerNote.objects.filter(owner=owner)
    with owner_lock(owner.pk):
        if not text and not colour:
            notes.filter(network=network, name=name).delete()
            return None
        written, is_new = notes.update_or_create(
            owner=owner, network=network, name=name, defaults={"note": text, "colour": colour}
        )
        if is_new:
            PLAYER_NOTES.check(notes.count())
    return written
