"""The equity calculator's two doors. Numba is imported only when one of them is used."""

from dataclasses import asdict
from uuid import UUID

from core import jobs
from core.models import Job

from .jobs import CalculateEquity
from .questions import AS_A_JOB, Answer, Question


def calculate(question: Question) -> Answer:
    """Answer on the spot, or refuse at once what would take too long."""
    from .calculator import answer

    return answer(question)


def start_calculation(question: Question, *, owner_id: UUID) -> Job:
    """A question that is wrong or too large is refused here, and never becomes a job."""
    from .calculator import Calculation

    seed = Calculation(question, AS_A_JOB).seed  # fixed now, so that a repeated turn draws the same deals
    return jobs.enqueue(CalculateEquity, owner_id=owner_id, payload=asdict(question) | {"seed": seed})
