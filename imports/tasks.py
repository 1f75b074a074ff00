from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any
from uuid import UUID

from core import jobs
from core.databases.upkeep import vacuum, vacuum_if_doubled
from core.jobs import Again, Done, Outcome, PartDone, Split, Turn, Work
from core.jobs.forgetting import forget_jobs
from core.jobs.work import Commit
from core.models import Job, JobState

from . import steps
from .archives import Member
from .compacting import Pile, compact, loose_piles, piles_of
from .folding import fold
from .models import Delivery, Dossier, Import, SourceText
from .rebuilding import Rebuilder, settle, stale_dossiers
from .serializers import ReportSerializer, stored_report
from .upgrading import read_by_earlier_rules, upgrade

MAX_LANES = 4
MANY_TOURNAMENTS = 2000
READING_SHARE = 0.95
AUTOMATIC_JOBS_KEPT = 20
"""A job's row outweighs the hand that it brought, so a source's older ones are deleted once they are done."""


@dataclass(frozen=True)
class Lane:
    """A slice's share of a round: every `stride`-th batch up to the end."""

    batch: int
    stride: int
    end: int
    blocks_done: int = 0

    def after(self, blocks_done: int | None) -> "Lane":
        if blocks_done is None:
            return replace(self, batch=self.batch + self.stride, blocks_done=0)
        return replace(self, blocks_done=blocks_done)


class ImportWork(Work):
    """Plan, read each round in lanes side by side, and settle. A small import does it all in one turn."""

    kind = "import"
    result_serializer = ReportSerializer
    needs_clean_up = True

    def run(self, turn: Turn) -> Outcome:
        upload = Import.objects.filter(pk=turn.job.payload["import"]).first()
        if upload is None:
            return Done()
        if not turn.cursor:
            sent = [Member(*member) for member in turn.job.payload["files"]]
            steps.plan(upload, sent, lambda rounds: turn.checkpoint({"rounds": rounds}))
        while True:
            if "lane" in turn.cursor and not self._read(turn, upload):
                return Again(turn.cursor)
            if "rounds" not in turn.cursor:
                return PartDone()
            if not turn.cursor["rounds"]:
                return self._settle(turn, upload)
            (first, end), *later = turn.cursor["rounds"]
            stride = max(1, min(MAX_LANES, (end - first) // 2))
            lanes = [{"lane": asdict(Lane(first + offset, stride, end))} for offset in range(stride)]
            if stride > 1:
                return Split(lanes, then={"rounds": later})
            turn.checkpoint(lanes[0] | {"rounds": later})

    def clean_up(self, turn: Turn) -> Again | Done:
        steps.withdraw(turn.job.owner_id, UUID(turn.job.payload["import"]))
        return Done() if settle(turn.job.owner_id, lambda: turn.is_over) else Again({})

    def present(self, job: Job) -> Any:
        return ReportSerializer(job.result).data

    def _read(self, turn: Turn, upload: Import) -> bool:
        """Says whether the lane has reached its end."""
        derived = (table for rebuilder in Rebuilder.kinds.values() for table in rebuilder.tables)
        vacuum_if_doubled(Dossier, SourceText, Delivery, *derived)
        while (lane := Lane(**turn.cursor["lane"])).batch < lane.end:
            for parsed, blocks_done in steps.parse_batch(upload, lane.batch, lane.blocks_done):
                checkpoint = partial(turn.checkpoint, turn.cursor | {"lane": asdict(lane.after(blocks_done))})
                turn.report(READING_SHARE * steps.store(upload, parsed, checkpoint, lambda: turn.is_over))
                parsed.texts.clear()  # or they would stay in memory while the next are parsed
                if turn.is_over:
                    return False
        return True

    def _settle(self, turn: Turn, upload: Import) -> Outcome:
        stale = turn.cursor.get("stale") or stale_dossiers(upload.owner_id).count()
        if settle(upload.owner_id, lambda: turn.is_over):
            if upload.source:
                return Commit(partial(self._join_day, upload))
            closed = steps.close(upload)
            if closed.tournaments >= MANY_TOURNAMENTS:
                vacuum(*(rebuilder.tables[0] for rebuilder in Rebuilder.kinds.values()))
            return Done(stored_report(closed))
        left = stale_dossiers(upload.owner_id).count() / max(1, stale)
        turn.report(1 - (1 - READING_SHARE) * max(left, 0.1))
        return Again({"rounds": [], "stale": stale})

    def _join_day(self, upload: Import) -> dict[str, Any]:
        """In the transaction that ends the job, since an upload that has joined its day cannot be cancelled.

        The result is the upload's own report, under the id of the day's import.
        """
        closed = steps.close(upload)
        report, piles = stored_report(closed), piles_of(closed)
        daily = fold(closed)
        done = Job.objects.filter(owner_id=upload.owner_id, state=JobState.DONE).values_list("pk", flat=True)
        uploads = done.filter(kind=self.kind, payload__source=upload.source).order_by("-finished_at")
        forget_jobs(upload.owner_id, [*uploads[AUTOMATIC_JOBS_KEPT:], *done.filter(kind=CompactWork.kind)])
        if daily.pk != upload.pk and (loose := loose_piles(daily, piles)):
            jobs.enqueue(
                CompactWork, owner_id=upload.owner_id, payload={"import": str(daily.pk), "piles": loose}
            )
        return report | {"id": str(daily.pk)}


class CompactWork(Work):
    """Joins the small texts of a day's import. The books are right before, during and after it."""

    kind = "compact"
    result_serializer = None
    is_limited = False

    def run(self, turn: Turn) -> Outcome:
        owner_id, payload, done = turn.job.owner_id, turn.job.payload, turn.cursor.get("done", 0)
        for pile in payload["piles"][done:]:
            compact(owner_id, UUID(payload["import"]), Pile(*pile))
            done += 1
            if turn.is_over:
                return Again({"done": done})
        return Done() if settle(owner_id, lambda: turn.is_over) else Again({"done": done})


class SettleWork(Work):
    """Finishes a rebuild that a request began, in case the request does not live to."""

    kind = "settle"
    result_serializer = None
    is_limited = False

    def run(self, turn: Turn) -> Outcome:
        return Done() if settle(turn.job.owner_id, lambda: turn.is_over) else Again({})


class UpgradeWork(Work):
    """Reads an owner's stored texts again, after the rules for reading them have changed."""

    kind = "upgrade"
    result_serializer = None
    is_limited = False

    def run(self, turn: Turn) -> Outcome:
        left = read_by_earlier_rules().filter(owner_id=turn.job.owner_id)
        total = turn.cursor.get("total") or left.count() or 1
        if upgrade(turn.job.owner_id, should_pause=lambda: turn.is_over):
            return Done()
        turn.report(1 - left.count() / total)
        return Again({"total": total})
