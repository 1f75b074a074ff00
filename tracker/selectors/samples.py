"""Which of a player's hands a figure is taken over. They are those that a search with the same filters finds."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import date
from decimal import Decimal
from typing import Any

import numpy as np
from django.db.models import QuerySet
from numpy.typing import NDArray

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from cash import selectors as cash
from core.compression import decompress
from core.errors import Refusal
from core.sql import plain_rows, raw_bytes
from hands.models import DEPTH, GAME, POSITION, Appearance, player_key
from hands.records import LAYOUT, Records
from imports.filing import CASH, TOURNAMENT
from tournaments.filters import Criteria, matching


@dataclass(frozen=True, kw_only=True)
class Scope:
    """None asks for nothing. A filter that only one kind of game has asks for that kind."""

    kind: str | None = None
    room: str | None = None
    currency: str | None = None
    table_size: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    tournament_format: str | None = None
    buy_in_min: Decimal | None = None
    buy_in_max: Decimal | None = None
    big_blind: Decimal | None = None
    game: str | None = None
    position: Collection[str] = ()
    depth: Collection[str] = ()

    @property
    def kinds(self) -> set[str]:
        kinds = {self.kind} if self.kind else {TOURNAMENT, CASH}
        if self.tournament_format or self.buy_in_min is not None or self.buy_in_max is not None:
            kinds -= {CASH}
        if self.big_blind is not None:
            kinds -= {TOURNAMENT}
        if not kinds:
            raise Refusal(
                "filter_of_another_kind",
                "The format and the buy-in choose tournaments, and the big blind chooses cash. Use those of one kind.",
            )
        return kinds

    @property
    def tournaments(self) -> Criteria:
        return Criteria(**self._shared_with(Criteria))

    @property
    def cash(self) -> cash.Scope:
        return cash.Scope(**self._shared_with(cash.Scope))

    def _shared_with(self, other: Any) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(other) if hasattr(self, each.name)}


@dataclass(frozen=True)
class Sample:
    records: Records
    dossiers: NDArray[np.int64]
    """The id of each record's."""

    def where(self, kept: NDArray[Any]) -> "Sample":
        return self if kept.all() else Sample(self.records[kept], self.dossiers[kept])


def appearances_in(owner: User) -> QuerySet[Appearance]:
    require(owner, Feature.TOURNAMENT_ANALYSIS)
    return Appearance.objects.filter(dossier__owner=owner)


def kinds_played(owner: User) -> set[str]:
    own = appearances_in(owner).filter(player=player_key(owner.pk))
    return {kind for kind in (TOURNAMENT, CASH) if own.filter(dossier__kind=kind).exists()}


def sample_of(owner: User, player: int, scope: Scope) -> Sample:
    own = appearances_in(owner).filter(player=player)
    first, *others = (
        _of_cash(own, owner, scope.cash) if kind == CASH else _of_tournaments(own, owner, scope.tournaments)
        for kind in sorted(scope.kinds)
    )
    for other in others:
        first = Sample(
            np.concatenate([first.records, other.records]), np.concatenate([first.dossiers, other.dossiers])
        )
    wanted = {GAME: [scope.game] if scope.game else (), POSITION: scope.position, DEPTH: scope.depth}
    return _having(
        first, {column.name: [column.codes[word] for word in words] for column, words in wanted.items()}
    )


def _of_tournaments(own: QuerySet[Appearance], owner: User, criteria: Criteria) -> Sample:
    if criteria == Criteria():
        return _unpacked(own.filter(dossier__kind=TOURNAMENT))
    return _unpacked(own.filter(dossier__in=matching(owner, criteria).values("dossier")))


def _of_cash(own: QuerySet[Appearance], owner: User, scope: cash.Scope) -> Sample:
    sample = _unpacked(own.filter(dossier__in=cash.days_in(owner, scope).values("dossier")))
    start, end = scope.span(owner)
    wanted = {"big_blind": scope.big_blind_minor, "table_size": scope.table_size}
    sample = sample.where((sample.records["at"] >= start) & (sample.records["at"] <= end))
    return _having(sample, {name: [value] for name, value in wanted.items() if value is not None})


def _having(sample: Sample, wanted: dict[str, list[int]]) -> Sample:
    """Any of the values for each field that has some."""
    for name, values in wanted.items():
        sample = sample.where(np.isin(sample.records[name], values)) if values else sample
    return sample


def _unpacked(appearances: QuerySet[Appearance]) -> Sample:
    with raw_bytes():
        rows = plain_rows(appearances.values_list("dossier", "hand_count", "packed"))
    dossiers, counts, packed = zip(*rows, strict=True) if rows else ((), (), ())
    records = np.frombuffer(b"".join(map(decompress, packed)), LAYOUT)
    return Sample(records, np.repeat(np.array(dossiers, np.int64), np.array(counts, np.int64)))
