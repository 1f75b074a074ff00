"""From a dossier's texts to its tournament and its hands."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from uuid import UUID

from core.remarks import Remark
from hands.models import Appearance, Hand
from hands.rows import Rows, replace_rows, rows_of
from imports.evidence import Evidence
from imports.filing import TOURNAMENT
from imports.models import Dossier, Import
from imports.rebuilding import Rebuilder, save_as_read

from .audits.selectors import doubts_about_days
from .books.restating import restate
from .books.screen_names import digest_of, mark_those_awaiting_names, screen_names
from .filters import noted
from .models import Tournament
from .reconciling.facts import Facts
from .reconciling.formats import is_automatic
from .reconciling.notes import FILES_DISAGREE
from .reconciling.reconcile import reconcile


@dataclass(frozen=True, slots=True)
class Reading:
    facts: Facts
    rows: Rows
    names_tried: str


class TournamentRebuilder(Rebuilder[Reading]):
    kind = TOURNAMENT
    tables = (Tournament, Hand, Appearance)

    def read(self, owner_id: UUID, evidence: Evidence) -> Reading:
        facts, names_tried = reconcile(evidence), ""
        if facts.sought_hero:
            names = screen_names(owner_id, evidence.network)
            facts, names_tried = reconcile(evidence, names), digest_of(names)
        is_played = not is_automatic(facts.name)
        rows = rows_of(
            owner_id, evidence.hands, is_played=is_played, has_luck=is_played and not facts.has_bounties
        )
        return Reading(facts, rows, names_tried)

    def write(self, owner_id: UUID, readings: Mapping[Dossier, Reading], gone: Collection[Dossier]) -> None:
        was_phased = any(dossier.is_phased for dossier in readings)
        for dossier, reading in readings.items():
            dossier.facts, dossier.hero = reading.facts.to_json(), reading.facts.hero
            dossier.names_tried, dossier.is_phased = reading.names_tried, bool(reading.facts.stage)
        save_as_read(list(readings), ["facts", "hero", "names_tried", "is_phased"])
        restate(owner_id, list(readings), gone=gone, relink=was_phased)
        replace_rows({dossier: reading.rows for dossier, reading in readings.items()})

    def mark_dependants(self, owner_id: UUID) -> int:
        return mark_those_awaiting_names(owner_id)

    def after_import(self, upload: Import) -> Iterator[Remark]:
        brought = Tournament.objects.filter(
            owner_id=upload.owner_id, dossier__in=upload.deliveries.values("text__dossier")
        )
        if automatic := brought.filter(is_automatic=True).count():
            yield automatic_events(automatic)
        if overruled := brought.exclude(confirmed_by="").filter(noted(FILES_DISAGREE.code)).count():
            yield overruled_results(overruled)
        yield from doubts_about_days(upload.owner_id, brought)


def automatic_events(count: int) -> Remark:
    return Remark(
        "automatic_all_in",
        "Automatic all-in events, such as Flipouts, keep their result, but their hands stay out of your "
        "statistics. In this import: %(count)s.",
        count=count,
    )


def overruled_results(count: int) -> Remark:
    return Remark(
        "files_disagree",
        "These files give other results than the confirmed ones, which still count. Take a confirmation back to "
        "use its files. In this import: %(count)s.",
        count=count,
    )
