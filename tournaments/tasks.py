"""An audited file can change every tournament of an account, so they are restated in short transactions."""

from typing import Any, ClassVar

from core.api.fields import RemarkSerializer
from core.jobs import Again, Done, Outcome, Turn, Work
from core.jobs.work import ResultSerializer
from core.locking import let_others_write, owner_lock
from core.models import Job
from core.remarks import Remark

from .audits.selectors import outcome_of, stored_rows, touched_by
from .audits.snapshot import Balance, Snapshot
from .books.restating import restate, restate_only
from .models import Audit
from .serializers.audits import AuditOutcomeSerializer, UnmatchedRowSerializer

DOSSIERS_AT_ONCE = 1500


class RestateWork(Work):
    """Restates the `dossiers` of its payload. The books need that, so cancelling does not stop it."""

    kind = "restate"
    result_serializer: ClassVar[ResultSerializer] = None
    is_limited = False
    needs_clean_up = True

    def run(self, turn: Turn) -> Outcome:
        return self._restate(turn)

    def clean_up(self, turn: Turn) -> Again | Done:
        return self._restate(turn)

    def _restate(self, turn: Turn) -> Again | Done:
        owner_id, ids, done = turn.job.owner_id, turn.job.payload["dossiers"], turn.cursor.get("done", 0)
        while done < len(ids):
            if done:
                let_others_write()
            with owner_lock(owner_id):
                restate_only(owner_id, ids[done : done + DOSSIERS_AT_ONCE])
            done += DOSSIERS_AT_ONCE
            if not turn.job.stopping_as:
                turn.report(0.95 * min(1, done / len(ids)))
            if turn.is_over:
                return Again({"done": done})
        with owner_lock(owner_id):
            restate(owner_id, [])
        return Done()


class AuditWork(RestateWork):
    """Reports what the audit did. Cancelling deletes the audit."""

    kind = "audit"
    result_serializer = AuditOutcomeSerializer
    is_limited = True

    def run(self, turn: Turn) -> Outcome:
        outcome, payload = super().run(turn), turn.job.payload
        if not isinstance(outcome, Done) or not (audit := Audit.objects.filter(pk=payload["audit"]).first()):
            return outcome
        before = {currency: Balance(*figures) for currency, figures in payload["before"].items()}
        warnings = [Remark.from_json(each) for each in payload["warnings"]]
        found = outcome_of(audit, stored_rows(audit), before, Snapshot.of(audit.owner_id), warnings)
        unworded = {
            "warnings": [remark.to_json() for remark in found.warnings],
            "unmatched_rows": [
                (line, number, why.to_json()) for line, number, why in found.standing.unmatched_rows
            ],
        }
        return Done({**AuditOutcomeSerializer(found).data, **unworded})

    def clean_up(self, turn: Turn) -> Again | Done:
        job = turn.job
        with owner_lock(job.owner_id):
            if audit := Audit.objects.filter(pk=job.payload["audit"]).first():
                # It also reaches whatever was imported while it waited.
                job.payload["dossiers"] = list(dict.fromkeys(touched_by(audit) + job.payload["dossiers"]))
                job.save(update_fields=["payload"])
                audit.delete()
        return super().clean_up(turn)

    def present(self, job: Job) -> Any:
        result: Any = job.result
        return result | {
            "warnings": RemarkSerializer(result["warnings"], many=True).data,
            "unmatched_rows": UnmatchedRowSerializer(result["unmatched_rows"], many=True).data,
        }
