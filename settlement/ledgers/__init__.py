"""What a night's money is read from, and who is who in it."""

from .merging import MergeRule, Person, Suggestion, people, suggest_merges
from .reading import read_ledger
from .seats import Ledger, Seat, typed_ledger

__all__ = [
    "Ledger",
    "MergeRule",
    "Person",
    "Seat",
    "Suggestion",
    "people",
    "read_ledger",
    "suggest_merges",
    "typed_ledger",
]
