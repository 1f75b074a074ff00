from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from core.api.fields import RemarkSerializer
from core.errors import Refusal
from core.jobs import Again, Done, Turn, Work, enqueue
from core.models import Job

from .cards import CLASSES
from .preflop.tasks import SolvePreflop  # noqa: F401 (a worker finds jobs in this module)
from .pushfold.questions import rounded, table_of
from .pushfold.results import PushFoldSolutionSerializer
from .pushfold.solver import Decision, solve
from .questions import AS_A_JOB, Method, Question
from .serializers import EquitySerializer

GLIMPSE_FROM_SECONDS = 1


class CalculateEquity(Work):
    kind = "equity"
    result_serializer = EquitySerializer

    def run(self, turn: Turn) -> Again | Done:
        from .calculator import Calculation, answer

        question = Question(**turn.job.payload)
        calculation = Calculation(question, AS_A_JOB)
        if turn.cursor:
            calculation.resume(turn.cursor)
        elif calculation.is_exact and calculation.seconds > GLIMPSE_FROM_SECONDS:
            # Deals are listed in order, so part of an enumeration is no estimate. A sample is one.
            with suppress(Refusal):
                glimpse = replace(question, method=Method.MONTE_CARLO, samples=None, target_margin=None)
                turn.report(0, asdict(answer(glimpse)))

        while True:
            calculation.advance()
            if calculation.is_finished:
                return Done(asdict(calculation.answer()))
            has_estimate = not calculation.is_exact and calculation.tally.scenarios
            turn.report(calculation.progress, asdict(calculation.answer()) if has_estimate else None)
            if turn.is_over:
                return Again(calculation.save())

    def present(self, job: Job) -> Any:
        return EquitySerializer(job.result).data


def start_solving(*, owner_id: UUID, question: dict[str, Any]) -> Job:
    table_of(question)  # a table that makes no sense is refused now, rather than by a failed job
    return enqueue(SolvePushFold, owner_id=owner_id, payload=question)


class SolvePushFold(Work):
    kind = "push_fold"
    result_serializer = PushFoldSolutionSerializer

    def run(self, turn: Turn) -> Done:
        table = table_of(turn.job.payload)
        solution = solve(table)
        return Done(
            {
                "model": "icm" if table.payouts else "chips",
                "big_blind_value": table.big_blind_value,
                "best_response_gain": rounded(solution.gain),
                "iterations": solution.iterations,
                "all_in_by_posting": table.all_in_by_posting,
                "warnings": [warning.to_json() for warning in solution.warnings],
                "decisions": [_stored(decision, table.big_blind_value) for decision in solution.decisions],
            }
        )

    def present(self, job: Job) -> dict[str, Any]:
        decisions = [
            decision | {key: dict(zip(CLASSES, decision[key], strict=True)) for key in ("hands", "ev")}
            for decision in job.result["decisions"]
        ]
        warnings = RemarkSerializer(job.result["warnings"], many=True).data
        return {**job.result, "warnings": warnings, "decisions": decisions}


def _stored(decision: Decision, big_blind_value: float) -> dict[str, Any]:
    """Hands are stored as lists: it halves the row, and PostgreSQL would reorder the keys of an object."""
    return {
        "seat": decision.seat,
        "all_in": decision.all_in,
        "share": rounded(decision.share),
        "reach": rounded(decision.reach),
        "effective_stack": rounded(decision.effective_stack),
        "fold_ev": rounded(decision.fold_ev * big_blind_value),
        "hands": list(decision.hands.values()),
        "ev": [rounded(ev * big_blind_value) for ev in decision.all_in_ev.values()],
    }
