"""Notes, beside the tournaments and hands that they are about."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import User
from hands.lines import HandLine
from hands.models import Hand
from hands.selectors.stored import line_of
from notes.models import Note
from notes.selectors import noted_hands, tournament_tags
from notes.subjects import Subject

from .models import Tournament


@dataclass(frozen=True)
class Noted:
    """The tournament and the hand are None where the note has none, and while they are not imported."""

    note: Note
    tournament: Tournament | None
    hand: HandLine | None


def subject_of(tournament: Tournament) -> Subject:
    return Subject(tournament.network, tournament.number)


def with_subjects(owner: User, notes: Iterable[Note]) -> list[Noted]:
    """For one page of notes."""
    notes = list(notes)
    numbers = {note.tournament_number for note in notes}
    tournaments = {subject_of(each): each for each in owner.tournaments.filter(number__in=numbers)}
    chosen = Note.objects.filter(pk__in=[note.pk for note in notes])
    rows = (
        Hand.objects.filter(noted_hands(owner.pk, chosen)).select_related("dossier").defer("dossier__facts")
    )
    hands = {Subject.of_hand(row.dossier, row.number): line_of(row) for row in rows}
    return [
        Noted(note, tournaments.get(Subject(note.network, note.tournament_number)), hands.get(note.subject))
        for note in notes
    ]


def with_tags(owner: User, tournaments: Iterable[Tournament]) -> list[tuple[Tournament, list[str]]]:
    """For one page of tournaments."""
    tournaments = list(tournaments)
    tags = tournament_tags(owner, [each.number for each in tournaments])
    return [(each, tags.get(subject_of(each), [])) for each in tournaments]
