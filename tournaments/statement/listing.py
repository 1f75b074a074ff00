"""The tournament list, a page at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Case, Count, F, OrderBy, Q, QuerySet, When

from accounts.models import User
from core.sql import Bytewise
from tournaments.filters import Criteria, matching
from tournaments.models import Tournament
from tournaments.terms import Status

DEFAULT_ORDERING = "-ended_at"
SORT_KEYS: dict[str, Any] = {
    "ended_at": F("ended_at"),
    "started_at": F("started_at"),
    "name": Bytewise("name_key"),
    "room": Bytewise("room"),
    "format": Bytewise("format"),
    "place": F("place"),
    "field": F("field"),
    "buy_in": F("buy_in_minor"),
    "investment": F("investment_minor"),
    "result": Case(
        When(~Q(status=Status.PENDING), F("cash_minor") + F("tickets_minor") - F("investment_minor"))
    ),
    "hands": F("hand_count"),
}
_RANKS = {"-result": "best_first", "result": "worst_first"}
WORTH_AN_INDEX = 10_000
"""Fewer tournaments are sorted sooner than they are found among the rest in the index of a rank."""


@dataclass(frozen=True)
class Counts:
    """`counted`, `pending` and `excluded` add up to `visible`."""

    visible: int
    counted: int
    pending: int
    excluded: int
    hidden: int
    """Freerolls with no hands that match, whether they are being shown or not."""


@dataclass(frozen=True)
class Listing:
    """A paginator can count and slice it, and then asks the database for nothing twice."""

    matches: QuerySet[Tournament]
    ordering: str
    show_hidden: bool

    @cached_property
    def counts(self) -> Counts:
        shown = Q() if self.show_hidden else Q(is_hidden=False)
        found = self.matches.aggregate(  # in one pass: grouping would sort the rows first
            rows=Count("*"),
            pending=Count("status", filter=Q(status=Status.PENDING) & shown),
            excluded=Count("status", filter=Q(status=Status.EXCLUDED) & shown),
            hidden=Count("status", filter=Q(is_hidden=True)),
        )
        visible = found.pop("rows") - (0 if self.show_hidden else found["hidden"])
        return Counts(visible, counted=visible - found["pending"] - found["excluded"], **found)

    @property
    def visible(self) -> QuerySet[Tournament]:
        visible = self.matches if self.show_hidden else self.matches.filter(is_hidden=False)
        return visible.order_by(*self._order())

    def __len__(self) -> int:
        return self.counts.visible

    def __getitem__(self, page: slice) -> list[Tournament]:
        """The page is found in an index, from the list's nearer end, and only its own rows are read whole."""
        start, stop, _ = page.indices(len(self))
        after, order = len(self) - stop, self._page_order()
        ids = self.visible.order_by(*order).values("pk")
        ids = ids[start:stop] if start <= after else ids.reverse()[after : len(self) - start]
        return list(Tournament.objects.filter(pk__in=ids).order_by(*order))

    def _page_order(self) -> list[OrderBy | str]:
        if self.ordering in _RANKS and len(self) >= WORTH_AN_INDEX and not self.show_hidden:
            return [_RANKS[self.ordering], "-ended_at", "id"]
        return list(self._order())

    def _order(self) -> Iterator[OrderBy | str]:
        """The unknown comes last either way, and ties keep one order from page to page."""
        name, descending = self.ordering.removeprefix("-"), self.ordering.startswith("-")
        if name == "ended_at":
            yield from ("-ended_at", "id") if descending else ("ended_at", "-id")
        else:
            yield from (OrderBy(SORT_KEYS[name], descending, nulls_last=True), "-ended_at", "id")


def listing(
    owner: User, *, ordering: str = DEFAULT_ORDERING, show_hidden: bool = False, **criteria: Any
) -> Listing:
    """Takes the fields of `Criteria`. `ordering` is one of `SORT_KEYS`, after a minus sign to descend."""
    return Listing(matching(owner, Criteria(**criteria)), ordering, show_hidden)
