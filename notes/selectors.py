"""Reading notes. The conditions are for the models of the packages above, and name their fields."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from core.folding import name_key
from imports.filing import CASH
from imports.models import Dossier

from .models import Note, PlayerNote
from .subjects import Subject


def note_on(owner: User, subject: Subject) -> Note | None:
    return Note.objects.filter(owner=owner, **subject._asdict()).first()


def player_notes(owner: User, network: str, names: Iterable[str]) -> dict[str, PlayerNote]:
    """By screen name, for those that have one."""
    notes = PlayerNote.objects.filter(owner=owner, network=network, name__in=names)
    return {note.name: note for note in notes}


def tagged_hands(owner_id: UUID, tag: str) -> Q:
    """A condition on `hands.Hand` rows, of tournaments or of cash."""
    notes = _tagged(owner_id, tag).exclude(hand_number="")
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
