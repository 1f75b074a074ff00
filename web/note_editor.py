"""The editor of tags and a note, which is drawn inside other pages and then redraws itself."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.urls import reverse

from accounts.models import User
from hands.lines import hand_id
from imports.models import Dossier
from notes.models import Note
from notes.selectors import note_on, tags_in_use
from notes.subjects import Subject, SubjectKind
from tournaments.models import Tournament
from tournaments.noted import subject_of

from .forms.notes import TagsAndNoteForm

TAGS_OFFERED = 15
_SEARCHES = {
    SubjectKind.TOURNAMENT: "tournaments",
    SubjectKind.HAND: "study-hands",
    SubjectKind.CASH_HAND: "cash-hands",
}


@dataclass
class NoteEditor:
    owner: User
    subject: Subject
    page: str
    """The address of the hand or the tournament."""
    action: str

    @classmethod
    def of_hand(cls, owner: User, dossier: Dossier, number: str) -> Self:
        pages = (reverse(name, args=[hand_id(dossier.public_id, number)]) for name in ("replay", "hand-note"))
        return cls(owner, Subject.of_hand(dossier, number), *pages)

    @classmethod
    def of_tournament(cls, owner: User, tournament: Tournament) -> Self:
        pages = (reverse(name, args=[tournament.pk]) for name in ("tournament", "tournament-note"))
        return cls(owner, subject_of(tournament), *pages)

    @cached_property
    def note(self) -> Note | None:
        return note_on(self.owner, self.subject)

    @cached_property
    def offered(self) -> list[str]:
        return [tag.name for tag in tags_in_use(self.owner)[:TAGS_OFFERED]]

    @property
    def search(self) -> str:
        """The page on which a tag finds others of this kind."""
        return reverse(_SEARCHES[self.subject.kind])

    @property
    def field_ids(self) -> str:
        """A hand's editor opens over its tournament's, and their labels must not point at each other."""
        return f"{self.subject.kind}-%s"

    def stored_form(self) -> TagsAndNoteForm:
        return TagsAndNoteForm(initial=TagsAndNoteForm.initial_of(self.note), auto_id=self.field_ids)
