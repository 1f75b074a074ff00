"""Writes. Making something needs the Max plan; deleting it never does."""

from .requests import request_report, request_review, request_reviews, request_study
from .stored import delete_report, delete_review
from .study import remove_study_item, update_study_item

__all__ = [
    "delete_report",
    "delete_review",
    "remove_study_item",
    "request_report",
    "request_review",
    "request_reviews",
    "request_study",
    "update_study_item",
]
