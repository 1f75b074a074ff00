"""Reading notes. The conditions are for the models of the packages above, and name their fields."""

from collections.abc import Collection, Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import User
from core.folding import name_key
from imports.filing import CASH
from imports.models import Dossier

from .models import Note, PlayerNote, Tag
from .subjects import Subject, SubjectKind

_OF_KIND: dict[str, Q] = {
    SubjectKind.TOURNAMENT: Q(hand_number=""),
    SubjectKind.HAND: ~Q(hand_number="") & ~Q(tournament_number=""),
    SubjectKind.CASH_HAND: Q(tournament_number=""),
}


class TagInUse(NamedTuple):
    """How many of each kind carry it, whether they are imported just now or not."""

    name: str
    tournaments: int
    hands: int
    cash_hands: int

    @property
    def uses(self) -> int:
        return self.tournaments + self.hands + self.cash_hands


def note_on(owner: User, subject: Subject) -> Note | None:
    return own_notes(owner).filter(**subject._asdict()).first()


def own_notes(owner: User, *, tag: str = "", kind: str = "") -> QuerySet[Note]:
    """The latest written first."""
    notes = _tagged(owner.pk, tag) if tag else Note.objects.filter(owner=owner)
    return notes.filter(_OF_KIND[kind] if kind else Q()).prefetch_related("tags")


def tags_in_use(owner: User) -> list[TagInUse]:
    """The most used first, and then in alphabetical order."""
    of_tournaments, of_cash = Q(note__hand_number=""), Q(note__tournament_number="")
    rows = (
        Tag.objects.filter(owner=owner)
        .values_list("name")
        .annotate(
            tournaments=Count("pk", filter=of_tournaments),
            hands=Count("pk", filter=~of_tournaments & ~of_cash),
            cash_hands=Count("pk", filter=of_cash),
        )
    )
    return sorted(map(TagInUse._make, rows), key=lambda tag: (-tag.uses, name_key(tag.name)))


def tournament_tags(owner: User, numbers: Collection[str]) -> dict[Subject, list[str]]:
    notes = own_notes(owner, kind=SubjectKind.TOURNAMENT).filter(tournament_number__in=numbers)
    return {note.subject: note.tag_names for note in notes}


def player_notes(owner: User, network: str, names: Iterable[str]) -> dict[str, PlayerNote]:
    """By screen name, for those that have one."""
    notes = PlayerNote.objects.filter(owner=owner, network=network, name__in=names)
    return {note.name: note for note in notes}


def tagged_tournaments(owner_id: UUID, tag: str) -> Q:
    """A condition on the owner's `tournaments.Tournament` rows. The tags of their hands do not count."""
    notes = _tagged(owner_id, tag).filter(hand_number="")
    same = notes.filter(network=OuterRef("network"), tournament_number=OuterRef("number"))
    return Q(number__in=notes.values("tournament_number")) & Q(Exists(same))


def tagged_hands(owner_id: UUID, tag: str) -> Q:
    """A condition on `hands.Hand` rows, of tournaments or of cash."""
    return noted_hands(owner_id, _tagged(owner_id, tag))


def noted_hands(owner_id: UUID, notes: QuerySet[Note]) -> Q:
    """A condition on `hands.Hand` rows: those that these notes are about."""
    notes = notes.exclude(hand_number="")
    of_cash = notes.filter(tournament_number="")
    # Hands have no index by number. These two conditions leave few rows for the exact one to test.
    dossiers = Dossier.objects.filter(
        Q(number__in=notes.values("tournament_number")) | Q(Exists(of_cash), kind=CASH), owner_id=owner_id
    )
    likely = Q(dossier__in=dossiers.values("public_id"), number__in=notes.values("hand_number"))

    same = {"network": OuterRef("dossier__network"), "hand_number": OuterRef("number")}
    in_a_tournament = Exists(notes.filter(**same, tournament_number=OuterRef("dossier__number")))
    return likely & (in_a_tournament | Q(Exists(of_cash.filter(**same)), dossier__kind=CASH))


def _tagged(owner_id: UUID, tag: str) -> QuerySet[Note]:
    return Note.objects.filter(owner_id=owner_id, tags__owner_id=owner_id, tags__key=name_key(tag))
