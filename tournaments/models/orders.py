"""The orders of the tournament list, each with an index, so that no page waits for a whole account to be sorted."""

from django.db.models import Index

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
TIE_BREAKERS = ("ended_at", "dossier")
"""A dossier's id singles a tournament out, in half the room of its UUID."""
_FILTER_COLUMNS = (  # numbers first, since PostgreSQL pads each one to its own alignment
    *("buy_in_minor", "result_minor", "is_hidden", "itm"),
    *("currency", "status", "room", "format", "name_key"),
)


def order_indexes() -> list[Index]:
    """The end time needs none: the indexes that the list filters by are in its order."""
    return [_index(name, column) for name, column in SORT_COLUMNS.items() if column != "ended_at"]


def _index(name: str, column: str) -> Index:
    """With what is filtered by in it, rows that do not match are passed over without being read."""
    filtered_by = (each for each in _FILTER_COLUMNS if each != column)
    return Index("owner", SortKey(column), *TIE_BREAKERS, *filtered_by, name=f"tournaments_by_{name}")
