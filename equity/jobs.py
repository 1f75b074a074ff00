from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from core.errors import Refusal
from core.jobs import Again, Done, Turn, Work
from core.models import Job

from .questions import AS_A_JOB, Method, Question
from .serializers import EquitySerializer

GLIMPSE_FROM_SECONDS = 1


class CalculateEquity(Work):
    kind = "equity"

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
