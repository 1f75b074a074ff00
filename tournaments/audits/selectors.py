"""What an audited file does to the books as they now stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, Q, QuerySet, Sum

from core.remarks import Remark
from tournaments.books import auditing
from tournaments.filters import noted
from tournaments.limits import LISTED_PROBLEMS
from tournaments.models import Audit, Tournament
from tournaments.reconciling import notes
from tournaments.terms import Confirmer, Format, Scope, Status

from .rows import OTHER_NETWORK

_OTHER_ROOM = Remark("other_room", "This row is from a room whose files cannot be imported.")
_NOT_IMPORTED = Remark(
    "not_imported", "No imported tournament has this number. It will be confirmed once it is imported."
)


class Unmatched(NamedTuple):
    line: int
    number: str
    reason: Remark


@dataclass(frozen=True)
class Standing:
    """`confirmed`, `overruled` and `unmatched` add up to the file's rows."""

    confirmed: int
    overruled: int
    """Rows whose tournament was confirmed by hand, or by a file sent later."""
    unmatched: int
    unmatched_rows: list[Unmatched]
    excluded: int


class Balance(NamedTuple):
    tournaments: int = 0
    investment: int = 0
    result: int = 0


def standing(audit: Audit) -> Standing:
    owned = Tournament.objects.filter(owner_id=audit.owner_id)
    candidates = auditing.tournaments_of_row(audit.owner_id)
    namesakes = candidates.order_by().values("number")
    rows = audit.rows.annotate(
        is_imported=Exists(candidates),
        is_ambiguous=Q(Exists(namesakes.annotate(count=Count("*")).filter(count__gt=1)), network=""),
        is_confirmed=Exists(candidates.filter(confirmed_by__in=list(Confirmer))),
    )
    unused = rows.filter(Q(is_confirmed=False) | Q(is_ambiguous=True)).order_by("line")
    unmatched = [
        Unmatched(line, number, _reason(network, is_imported=is_imported, is_ambiguous=is_ambiguous))
        for line, number, network, is_imported, is_ambiguous in unused.values_list(
            "line", "number", "network", "is_imported", "is_ambiguous"
        )
    ]
    confirmed = owned.filter(audit=audit).count()
    return Standing(
        confirmed=confirmed,
        overruled=audit.row_count - confirmed - len(unmatched),
        unmatched=len(unmatched),
        unmatched_rows=unmatched[: LISTED_PROBLEMS.maximum],
        excluded=_left_out_by(audit).count(),
    )


def surprises(audit: Audit, found: Standing) -> Iterator[Remark]:
    """What follows from the file, but is unlikely to be what the player meant."""
    if found.excluded and found.unmatched == audit.row_count:
        yield Remark(
            "confirms_nothing",
            "This file confirms no tournament, yet leaves others out of the totals. Check its rooms and currency.",
        )
    listed = auditing.listed_in(audit)
    if found.overruled and (differing := listed.filter(noted(notes.AUDIT_DISAGREES.code)).count()):
        yield Remark(
            notes.AUDIT_DISAGREES.code,
            "Results confirmed by hand still count, though this file gives others. Check their notes: %(count)s.",
            count=differing,
        )
    if audit.is_dated and audit.scope == Scope.SPAN and (beyond := _beyond_its_days(audit).count()):
        yield Remark(
            "outside_span",
            "Some tournaments in this file started outside the dates that it gives, so it does not cover their days. "
            "Check its dates and time zone. Such tournaments: %(count)s.",
            count=beyond,
        )
    if bonuses := _left_out_by(audit).filter(format=Format.BONUS).count():
        yield Remark(
            "bonuses_excluded",
            "Bonuses that this file does not list, such as Cash Drops, leave the result and the bankroll too. "
            "Confirm them by hand to keep them. Left out: %(count)s.",
            count=bonuses,
        )
    yield from doubts_about_days(
        audit.owner_id, Tournament.objects.filter(owner_id=audit.owner_id, audit=audit)
    )


def doubts_about_days(owner_id: UUID, changed: QuerySet[Tournament]) -> Iterator[Remark]:
    """A change to one day of a longer event can put another in doubt, so all of the owner's are counted."""
    days = Tournament.objects.filter(noted(notes.MAY_REPEAT), owner_id=owner_id, dossier__is_phased=True)
    if changed.filter(dossier__is_phased=True).exists() and (count := days.count()):
        yield Remark(
            notes.MAY_REPEAT,
            "Results confirmed for one day of a longer event may repeat another day's money. "
            "Check their notes: %(count)s.",
            count=count,
        )


def balances(owner_id: UUID) -> dict[str, Balance]:
    """The top of each currency's statement."""
    final = Tournament.objects.filter(owner_id=owner_id, status=Status.FINAL).order_by()
    rows = final.values_list("currency").annotate(
        played=Count("status", filter=~Q(format=Format.BONUS)),
        investment=Sum("investment_minor"),
        result=Sum("result_minor"),
    )
    return {currency: Balance(*figures) for currency, *figures in rows}


def _left_out_by(audit: Audit) -> QuerySet[Tournament]:
    covered = auditing.covered(auditing.reaches([audit]))
    return Tournament.objects.filter(covered, owner_id=audit.owner_id, status=Status.EXCLUDED)


def _beyond_its_days(audit: Audit) -> QuerySet[Tournament]:
    """Their rows have no date while others have one, or have the wrong one."""
    return auditing.listed_in(audit).exclude(auditing.covered(auditing.reaches([audit])))


def _reason(network: str, *, is_imported: bool, is_ambiguous: bool) -> Remark:
    if not is_imported:
        return _OTHER_ROOM if network == OTHER_NETWORK else _NOT_IMPORTED
    return notes.AUDIT_AMBIGUOUS if is_ambiguous else notes.AUDIT_CURRENCY
