"""The hands that an owner has played with one opponent."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from django.db.models import F, Q

from accounts.models import User
from hands.lines import HandLine, split_cards
from hands.models import POSITION, Hand
from hands.positions import Position
from hands.selectors.stored import line_of
from hands.statistics import wanted_flags

from .opponents import Opponent
from .samples import Sample, Scope, sample_of


@dataclass(frozen=True)
class SharedHand:
    line: HandLine
    """As the hero played it."""
    currency: str | None
    """Of a cash hand."""
    cards: list[str]
    """The opponent's, where they were seen. So are the rest."""
    position: Position | None
    net_bb: float


class SharedHands:
    """A sequence to be paged, which reads the rows of a slice only when it is taken."""

    def __init__(self, sample: Sample, order: Any) -> None:
        self._sample, self._order = sample, order

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, page: slice) -> list[SharedHand]:
        records, dossiers = self._sample.records[self._order[page]], self._sample.dossiers[self._order[page]]
        places = list(zip(dossiers.tolist(), records["index"].tolist(), strict=True))
        rows = _rows_at(places)
        return [
            _shared(rows[place], record)
            for place, record in zip(places, records, strict=True)
            if place in rows
        ]


def hands_with(
    owner: User,
    opponent: Opponent,
    *,
    shown: bool = False,
    did: Collection[str] = (),
    did_not: Collection[str] = (),
    could: Collection[str] = (),
    ordering: str = "-played_at",
    **criteria: Any,
) -> SharedHands:
    """The filters and the order are about the opponent. It also takes the fields of `Scope`."""
    sample = sample_of(owner, opponent.key, Scope(**criteria))
    present, absent = wanted_flags(did=did, did_not=did_not, could=could)
    flags = sample.records["flags"]
    sample = sample.where((flags & present == present) & (flags & absent == 0))
    sample = sample.where(sample.records["cards"] != b"") if shown else sample
    records = sample.records
    key = records["at"] if ordering.endswith("played_at") else records["net"] / records["big_blind"]
    order = np.lexsort((records["index"], sample.dossiers, key))
    return SharedHands(sample, order[::-1] if ordering.startswith("-") else order)


def _rows_at(places: Sequence[tuple[int, int]]) -> dict[tuple[int, int], Any]:
    """By their dossier's id and their index."""
    indexes = defaultdict(list)
    for dossier, index in places:
        indexes[dossier].append(index)
    among = Q(*(Q(dossier__id=dossier, index__in=own) for dossier, own in indexes.items()), _connector=Q.OR)
    rows = Hand.objects.filter(among, dossier__id__in=indexes).annotate(
        dossier_pk=F("dossier__id"), currency=F("dossier__cash_day__currency")
    )
    return {(row.dossier_pk, row.index): row for row in rows}


def _shared(row: Any, record: Any) -> SharedHand:
    position = POSITION.words[record["position"]]
    return SharedHand(
        line=line_of(row),
        currency=row.currency,
        cards=split_cards(record["cards"].decode()),
        position=Position(position) if position else None,
        net_bb=float(record["net"] / record["big_blind"]),
    )
