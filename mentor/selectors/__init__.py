"""Reads. What a player has stored is theirs to read on any plan; only the ranking of leaks needs one."""

from .leaks import Leaks, leaks_of
from .reports import ReadReport, report_of
from .reviews import ReadReview, awaiting_review, review_of
from .study import QueuedHand, StudiedHand, queued_hands, study, study_items

__all__ = [
    "Leaks",
    "QueuedHand",
    "ReadReport",
    "ReadReview",
    "StudiedHand",
    "awaiting_review",
    "leaks_of",
    "queued_hands",
    "report_of",
    "review_of",
    "study",
    "study_items",
]
