"""What a note is about."""

from enum import StrEnum
from typing import NamedTuple, Self

from imports.filing import TOURNAMENT
from imports.models import Dossier


class SubjectKind(StrEnum):
    TOURNAMENT = "tournament"
    HAND = "hand"
    CASH_HAND = "cash_hand"


class Subject(NamedTuple):
    """A tournament has no hand number, and a cash hand has no tournament number."""

    network: str
    tournament_number: str = ""
    hand_number: str = ""

    @classmethod
    def of_hand(cls, dossier: Dossier, number: str) -> Self:
        return cls(dossier.network, dossier.number if dossier.kind == TOURNAMENT else "", number)

    @property
    def kind(self) -> SubjectKind:
        if not self.hand_number:
            return SubjectKind.TOURNAMENT
        return SubjectKind.HAND if self.tournament_number else SubjectKind.CASH_HAND
