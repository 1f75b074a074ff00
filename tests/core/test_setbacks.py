import pytest
from django.db import OperationalError

from core import jobs
from core.jobs import Done, Work
from core.jobs.runner import MAX_ATTEMPTS, drain
from core.jobs.setbacks import MAX_SETBACKS

pytestmark = pytest.mark.django_db(transaction=True)


class Unlucky(Work):
    kind = "unlucky"

    def run(self, turn):
        if turn.piece.setbacks >= turn.job.payload["setbacks"]:
            return Done(turn.piece.attempts)
        try:
            raise OperationalError("the connection is lost")
        finally:
            if turn.piece.setbacks % 2:
                raise RuntimeError("what a driver may raise while it rolls back")


def ended(user, monkeypatch, setbacks):
    monkeypatch.setattr("core.jobs.setbacks.time.sleep", lambda seconds: None)
    job = jobs.enqueue(Unlucky, owner_id=user.pk, payload={"setbacks": setbacks})
    drain()
    job.refresh_from_db()
    return job


def test_database_errors_use_up_no_attempts(user, monkeypatch):
    job = ended(user, monkeypatch, 2 * MAX_ATTEMPTS)
    assert (job.state, job.result) == ("done", 1)


def test_a_database_error_that_never_passes_still_ends_the_job(user, monkeypatch):
    job = ended(user, monkeypatch, MAX_SETBACKS + 1)
    assert (job.state, job.error["code"]) == ("failed", "internal_error")
