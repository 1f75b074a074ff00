"""Confirming many results from a file, and taking that back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import IO, Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from core.bulk import in_chunks, save_rows
from core.limits import TABLE_BYTES
from core.locking import owner_lock
from core.remarks import Remark
from core.tables import DateOrder, DecimalMark
from tournaments.audits.reading import read_results
from tournaments.audits.rows import Options, ResultRow
from tournaments.audits.selectors import Balance, Standing, balances, standing, surprises
from tournaments.books import auditing
from tournaments.books.restating import dossiers_of, restate
from tournaments.limits import AUDITS
from tournaments.models import Audit, AuditRow, Tournament
from tournaments.terms import Scope


class Effect(NamedTuple):
    currency: str
    before: Balance
    after: Balance


@dataclass(frozen=True)
class AuditOutcome:
    audit: Audit
    """After a dry run, it is not in the database."""
    standing: Standing
    effects: list[Effect]
    warnings: list[Remark]
    dry_run: bool


def add_audit(
    *,
    owner: User,
    file: IO[bytes],
    scope: str = Scope.SPAN,
    room: str = "",
    currency: str = "",
    time_zone: str = "",
    date_order: DateOrder | None = None,
    decimal_mark: DecimalMark | None = None,
    dry_run: bool = False,
) -> AuditOutcome:
    """A dry run does all the same and rolls back, so that its preview cannot differ from the real thing."""
    time_zone = time_zone or owner.time_zone
    options = Options(ZoneInfo(time_zone), room, currency, date_order, decimal_mark)
    rows, warnings = read_results(file.read(TABLE_BYTES.maximum + 1), options)
    with owner_lock(owner.pk):
        AUDITS.check(Audit.objects.filter(owner=owner).count() + 1)
        before = balances(owner.pk)
        audit = _store(
            Audit(owner=owner, title=str(file.name)[-200:], scope=scope, time_zone=time_zone), rows
        )
        auditing.survey(audit)
        restate(owner.pk, dossiers_of(Tournament.objects.filter(_listed_by(audit), owner=owner)))
        after = balances(owner.pk)
        effects = [
            Effect(code, before.get(code, Balance()), after.get(code, Balance()))
            for code in sorted(before | after)
        ]
        found = standing(audit)
        outcome = AuditOutcome(audit, found, effects, [*warnings, *surprises(audit, found)], dry_run)
        transaction.set_rollback(dry_run)
    return outcome


def delete_audit(*, audit: Audit) -> None:
    """What it confirmed or excluded goes back to what the files say, or to what another audited file does."""
    with owner_lock(audit.owner_id):
        if (current := Audit.objects.filter(pk=audit.pk).first()) is None:
            return
        touched = _listed_by(current) | auditing.covered(auditing.reaches([current]))
        dossiers = dossiers_of(Tournament.objects.filter(touched, owner_id=current.owner_id))
        current.delete()
        restate(current.owner_id, dossiers)


def _listed_by(audit: Audit) -> Q:
    return Q(Exists(audit.rows.filter(number=OuterRef("number"))))


def _store(audit: Audit, rows: Sequence[ResultRow]) -> Audit:
    days = [row.day for row in rows if row.day]
    audit.row_count, audit.is_dated = len(rows), bool(days)
    audit.first_day, audit.last_day = min(days, default=None), max(days, default=None)
    audit.save()
    for some in in_chunks(rows):
        save_rows(AuditRow, [_columns(row) | {"audit_id": audit.pk} for row in some])
    return audit


def _columns(row: ResultRow) -> dict[str, Any]:
    own = {"line": row.line, "network": row.network, "room": row.room, "number": row.number}
    return own | {each.name: getattr(row.result, each.name) for each in fields(row.result)}
