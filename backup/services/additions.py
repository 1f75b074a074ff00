"""Restoring what an account export holds beyond its backup. What the account already has stays as it is."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Model
from django.utils import timezone

from accounts.models import User
from backup.account.archive import Archive
from backup.schema import additions as layouts
from core import jobs
from core.bulk import in_chunks, save_rows
from core.remarks import Remark
from imports.models import Dossier
from imports.tasks import SettleWork
from mentor.models import DrillCard, PayoutTable, StandingReview, StudyItem
from tournaments.books.screen_names import mark_those_awaiting_names
from tournaments.limits import AUDIT_ROWS, AUDITS, SCREEN_NAMES
from tournaments.models import Audit, AuditRow, BulkClosing, Confirmation, Correction, ScreenName
from tournaments.tasks import RestateWork

from .missing import add_missing
from .notes import add_missing_notes, add_missing_player_notes

Record = dict[str, Any]

_MENTORS_TABLES: list[tuple[type[Model], str, type[layouts.Plain]]] = [
    (PayoutTable, "payouts.csv", layouts.ExportedPayouts),
    (DrillCard, "drill.csv", layouts.ExportedDrillCard),
    (StandingReview, "standing-review.csv", layouts.ExportedStandingReview),
]


class ExportedAdditions:
    def __init__(self, archive: Archive) -> None:
        self._account = archive.account(layouts.ExportedAccount)
        self.time_zone: str = self._account["time_zone"]
        with timezone.override(ZoneInfo(self.time_zone)):  # that of the tables' times
            self._names = archive.rows("screen-names.csv", layouts.ExportedScreenName)
            self._corrections = archive.rows("corrections.csv", layouts.ExportedCorrection)
            self._confirmations = archive.rows("confirmations.csv", layouts.ExportedConfirmation)
            self._study = archive.rows("study.csv", layouts.ExportedStudyItem)
            self._for_the_mentor = {
                model: _rows_if_any(archive, name, layout) for model, name, layout in _MENTORS_TABLES
            }
            self._notes = _rows_if_any(archive, "notes.csv", layouts.ExportedNote)
            self._player_notes = _rows_if_any(archive, "player-notes.csv", layouts.ExportedPlayerNote)
            audits = archive.rows("audits.csv", layouts.ExportedAudit)
        AUDITS.check(len(audits))
        self._audits = [(each, archive.rows(each.pop("file"), layouts.ExportedAuditRow)) for each in audits]

    def store_settings(self, owner: User) -> list[Remark]:
        """An account that is in use keeps its own zone, by which its days are already counted."""
        if owner.slots.exists() or owner.tournaments.exists():
            kept = Remark(
                "time_zone_kept",
                "The export's time zone is %(zone)s. This account is in use, "
                "so it keeps its own: change it in your settings.",
                zone=self.time_zone,
            )
            return [] if owner.time_zone == self.time_zone else [kept]
        owner.time_zone, owner.language = self.time_zone, owner.language or self._account["language"]
        owner.save(update_fields=["time_zone", "language", "updated_at"])
        return []

    def store(self, owner: User) -> None:
        """Under the owner's lock."""
        add_missing(ScreenName, owner, self._names)
        SCREEN_NAMES.check(ScreenName.objects.filter(owner=owner).count())
        add_missing(Correction, owner, self._corrections)
        add_missing(Confirmation, owner, self._with_closings(owner))
        add_missing(StudyItem, owner, self._study)
        for model, records in self._for_the_mentor.items():
            add_missing(model, owner, records)
        add_missing_notes(owner, self._notes)
        add_missing_player_notes(owner, self._player_notes)
        audited = [row for audit, rows in self._audits for row in self._add_audit(owner, audit, rows)]
        AUDITS.check(Audit.objects.filter(owner=owner).count())

        # Tournaments that are here already. Those that the import brings are stated as they arrive.
        numbers = {each["number"] for each in (*self._corrections, *self._confirmations, *audited)}
        held = Dossier.objects.filter(owner=owner).values_list("pk", "number")
        if touched := [pk for pk, number in held if number in numbers]:
            jobs.enqueue(RestateWork, owner_id=owner.pk, payload={"dossiers": touched})
        if mark_those_awaiting_names(owner.pk):
            jobs.enqueue(SettleWork, owner_id=owner.pk, payload={})

    def _with_closings(self, owner: User) -> list[Record]:
        closings: dict[datetime | None, BulkClosing] = {}
        for record in self._confirmations:
            closed_at = record.pop("closed_at")
            if record["is_closing"]:
                if closed_at not in closings:
                    closings[closed_at] = BulkClosing.objects.create(
                        owner=owner, created_at=closed_at or timezone.now()
                    )
                record["closing"] = closings[closed_at]
        return self._confirmations

    def _add_audit(self, owner: User, record: Record, rows: list[Record]) -> list[Record]:
        """Returns its rows, unless it is there already. An export gives times to the second."""
        AUDIT_ROWS.check(len(rows))
        namesakes = Audit.objects.filter(owner=owner, title=record["title"], row_count=len(rows))
        if any(
            each.created_at.replace(microsecond=0) == record["created_at"].replace(microsecond=0)
            for each in namesakes
        ):
            return []
        # Files sent within one second keep their order, which says whose row counts.
        sent_at = record["created_at"].replace(microsecond=Audit.objects.filter(owner=owner).count())
        own = {"time_zone": record["time_zone"] or self.time_zone, "created_at": sent_at}
        audit = Audit.objects.create(owner=owner, row_count=len(rows), **record | own)
        for some in in_chunks(enumerate(rows, start=2)):
            save_rows(AuditRow, [row | {"line": line, "audit_id": audit.pk} for line, row in some])
        return rows


def _rows_if_any(archive: Archive, name: str, layout: type[layouts.Plain]) -> list[Record]:
    """For a table that earlier exports lack."""
    return archive.rows(name, layout) if archive.has(f"tables/{name}") else []
