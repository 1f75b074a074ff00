"""From dossiers' facts, and what the player has added, to `Tournament` rows."""

import uuid
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from django.db.models import QuerySet

from core.bulk import in_chunks
from tournaments.models import Audit, Confirmation, Correction, Dossier, Tournament
from tournaments.reconciling.auditing import Audited
from tournaments.reconciling.booking import Adjustments, book
from tournaments.reconciling.confirming import Confirmed
from tournaments.reconciling.facts import Facts
from tournaments.reconciling.phases import Day, link_days, series_of
from tournaments.terms import Confirmer, Network

from . import auditing
from .columns import columns_of

Added = TypeVar("Added", Correction, Confirmation)
Value = TypeVar("Value", Confirmed, Audited)

_UNCORRECTED = Correction()


def tournament_id(dossier: Dossier) -> uuid.UUID:
    """The same for as long as the owner exists, however often the tournament is rebuilt or imported anew."""
    return uuid.uuid5(dossier.owner_id, f"{dossier.network}/{dossier.number}")


def restate(owner_id: uuid.UUID, dossiers: Iterable[Dossier], *, relink: bool = False) -> None:
    """Call it under the owner's lock. Pass `relink` when one day of a longer event has just been deleted."""
    books = _Books(owner_id, list(Audit.objects.filter(owner_id=owner_id)))
    for chunk in in_chunks(dossiers):
        relink |= any(dossier.is_phased for dossier in chunk)
        books.write([dossier for dossier in chunk if not dossier.is_phased] + books.namesakes(chunk))
    if relink:  # one day's arrival or departure can move the links of others
        for chunk in in_chunks(Dossier.objects.filter(owner_id=owner_id, is_phased=True)):
            books.write(chunk)
    if books.audits:  # and any tournament's can move what an audited file covers
        for audit in books.audits:
            auditing.survey(audit)
        for chunk in in_chunks(dossiers_of(auditing.in_doubt(owner_id, books.audits))):
            books.write(chunk)


def dossiers_of(tournaments: QuerySet[Tournament]) -> Iterator[Dossier]:
    """Which they are is settled at once, and their facts are loaded a few at a time."""
    ids = list(tournaments.order_by().values_list("dossier", flat=True))
    return (dossier for chunk in in_chunks(ids) for dossier in Dossier.objects.filter(pk__in=chunk))


@dataclass
class _Books:
    owner_id: uuid.UUID
    audits: list[Audit]
    flights: dict[str, str] | None = None
    """The flight that each later day continues, once one has needed it."""

    def namesakes(self, dossiers: list[Dossier]) -> list[Dossier]:
        """An audited row that names no room stops confirming a tournament when another takes its number."""
        if not self.audits:
            return []
        return list(self._numbered(Dossier.objects.exclude(pk__in=[each.pk for each in dossiers]), dossiers))

    def write(self, dossiers: list[Dossier]) -> None:
        if not (dossiers := [dossier for dossier in dossiers if dossier.facts]):
            return
        corrections, by_hand = self._added(Correction, dossiers), self._added(Confirmation, dossiers)
        matches, reaches = auditing.match_rows(self.audits, dossiers), auditing.reaches(self.audits)
        flights = self._flights() if any(dossier.is_phased for dossier in dossiers) else {}
        later_days = {flight: day for day, flight in flights.items()}
        rows = {}
        for dossier in dossiers:
            key = (dossier.network, dossier.number)
            correction, audited = corrections.get(key, _UNCORRECTED), matches.rows.get(key)
            adjustments = Adjustments(
                room=correction.room,
                format=correction.format,
                continues=flights.get(dossier.number, "") if dossier.is_phased else "",
                continued_in=later_days.get(dossier.number, "") if dossier.is_phased else "",
                by_hand=_copy(by_hand.get(key), Confirmed),
                audited=_copy(audited, Audited),
                is_ambiguous=key in matches.ambiguous,
                reaches=reaches,
            )
            booking = book(Facts.from_json(dossier.facts or {}), adjustments)
            rows[tournament_id(dossier)] = columns_of(booking) | {
                "owner_id": dossier.owner_id,
                "dossier_id": dossier.pk,
                "network": dossier.network,
                "number": dossier.number,
                "flight_number": adjustments.continues,
                "audit_id": audited.audit_id if audited and booking.confirmed_by is Confirmer.AUDIT else None,
            }
        _write_changed(rows)

    def _flights(self) -> dict[str, str]:
        if self.flights is None:
            phased = Dossier.objects.filter(owner_id=self.owner_id, is_phased=True)
            days = [
                Day(facts.number, series_of(facts.name), facts.stage, facts.started_at, facts.advanced)
                for facts in (Facts.from_json(dossier.facts) for dossier in phased if dossier.facts)
            ]
            chosen = Correction.objects.filter(owner_id=self.owner_id).exclude(flight_number="")
            self.flights = link_days(days, {each.number: each.flight_number for each in chosen})
        return self.flights

    def _added(self, model: type[Added], dossiers: list[Dossier]) -> dict[auditing.Key, Added]:
        return {(each.network, each.number): each for each in self._numbered(model.objects.all(), dossiers)}

    def _numbered(self, rows: QuerySet[Any], dossiers: Collection[Dossier]) -> QuerySet[Any]:
        numbers = [dossier.number for dossier in dossiers]
        return rows.filter(owner_id=self.owner_id, network__in=list(Network), number__in=numbers)


def _copy(row: object | None, kind: type[Value]) -> Value | None:
    return kind(**{each.name: getattr(row, each.name) for each in fields(kind)}) if row else None


def _write_changed(rows: dict[uuid.UUID, dict[str, Any]]) -> None:
    """A row that would not change keeps its `updated_at`, so clients that sync do not fetch it again."""
    columns = list(next(iter(rows.values())))
    stored = {row.pop("id"): row for row in Tournament.objects.filter(pk__in=rows).values("id", *columns)}
    Tournament.objects.bulk_create(
        [Tournament(id=pk, **row) for pk, row in rows.items() if stored.get(pk) != row],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=[*columns, "updated_at"],
    )
