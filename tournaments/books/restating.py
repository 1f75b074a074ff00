"""From dossiers' facts, and what the player has added, to `Tournament` rows."""

import uuid
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from core.bulk import in_chunks
from tournaments.models import Correction, Dossier, Tournament
from tournaments.reconciling.booking import Adjustments, adjust
from tournaments.reconciling.facts import Facts
from tournaments.reconciling.formats import is_automatic
from tournaments.reconciling.phases import Day, link_days, series_of
from tournaments.terms import Status

Key = tuple[str, str]


def tournament_id(dossier: Dossier) -> uuid.UUID:
    """The same for as long as the owner exists, however often the tournament is rebuilt or imported anew."""
    return uuid.uuid5(dossier.owner_id, f"{dossier.network}/{dossier.number}")


def restate(owner_id: uuid.UUID, dossiers: Collection[Dossier], *, relink: bool = False) -> None:
    """Call it under the owner's lock. Pass `relink` when one day of a longer event has just been deleted."""
    affected = {dossier.pk: dossier for dossier in dossiers if dossier.facts}
    flights: dict[str, str] = {}
    if relink or any(dossier.is_phased for dossier in dossiers):
        # One day's arrival or departure can move the links of others.
        phased = list(Dossier.objects.filter(owner_id=owner_id, is_phased=True))
        affected |= {dossier.pk: dossier for dossier in phased}
        flights = _link(owner_id, phased)
    later_days = {flight: day for day, flight in flights.items()}

    for chunk in in_chunks(affected.values()):
        corrections = _corrections(owner_id, chunk)
        rows = {}
        for dossier in chunk:
            correction = corrections.get((dossier.network, dossier.number), Correction())
            adjustments = Adjustments(
                room=correction.room,
                continues=flights.get(dossier.number, "") if dossier.is_phased else "",
                continued_in=later_days.get(dossier.number, "") if dossier.is_phased else "",
            )
            rows[tournament_id(dossier)] = _columns(dossier, adjustments)
        _write_changed(rows)


def _link(owner_id: uuid.UUID, phased: list[Dossier]) -> dict[str, str]:
    days = [
        Day(facts.number, series_of(facts.name), facts.stage, facts.started_at, facts.advanced)
        for facts in (Facts.from_json(dossier.facts) for dossier in phased if dossier.facts)
    ]
    chosen = Correction.objects.filter(owner_id=owner_id).exclude(flight_number="")
    return link_days(days, {each.number: each.flight_number for each in chosen})


def _corrections(owner_id: uuid.UUID, dossiers: list[Dossier]) -> dict[Key, Correction]:
    found = Correction.objects.filter(owner_id=owner_id, number__in=[dossier.number for dossier in dossiers])
    return {(correction.network, correction.number): correction for correction in found}


def _columns(dossier: Dossier, adjustments: Adjustments) -> dict[str, Any]:
    facts = adjust(Facts.from_json(dossier.facts or {}), adjustments)
    return {
        "owner_id": dossier.owner_id,
        "dossier_id": dossier.pk,
        "network": dossier.network,
        "number": dossier.number,
        "room": facts.room,
        "name": facts.name,
        "status": Status.FINAL if facts.is_final else Status.PENDING,
        "currency": facts.currency,
        "buy_in_minor": facts.buy_in_minor,
        "entries": facts.entries,
        "investment_minor": facts.investment_minor,
        "cash_minor": facts.cash_minor,
        "bounties_minor": facts.bounties_minor,
        "tickets_minor": facts.tickets_minor,
        "tickets_won": facts.tickets_won,
        "itm": facts.itm,
        "place": facts.place,
        "field": facts.field,
        "has_bounties": facts.has_bounties,
        "is_automatic": is_automatic(facts.name),
        "hand_count": facts.hand_count,
        "flight_number": adjustments.continues,
        "started_at": datetime.fromtimestamp(facts.started_at, UTC),
        "ended_at": datetime.fromtimestamp(facts.ended_at, UTC),
        "notes": [note.to_json() for note in facts.notes],
    }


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
