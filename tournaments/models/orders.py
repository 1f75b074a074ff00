"""The orders of the tournament list, each with an index, so that no page waits for a whole account to be sorted."""

from django.db.models import F, Index

from core.sql import SortKey

SORT_COLUMNS = {
    "ended_at": "ended_at",
    "started_at": "started_at",
    "name": "name_key",
    "room": "room",
    "format": "format",
    "place": "place",
    "field": "field",
    "buy_in": "buy_in_minor",
    "investment": "investment_minor",
    "result": "result_minor",
    "hands": "hand_count",
}


def order_indexes() -> list[Index]:
    """The end time needs none: the indexes that the list filters by are in its order."""
    rest = ("ended_at", F("id").desc(), "is_hidden", "currency")
    return [
        Index("owner", SortKey(column), *rest, name=f"tournaments_by_{name}")
        for name, column in SORT_COLUMNS.items()
        if column != "ended_at"
    ]
