from datetime import timedelta

import pytest
from django.utils import timezone

from core import jobs
from core.errors import Refusal
from core.jobs import Again, Done, PartDone, Split, Work
from core.jobs.heartbeat import sweep
from core.jobs.queue import SHORT_JOB_TURNS, next_in_line
from core.jobs.runner import MAX_ATTEMPTS, drain, take_turn
from core.limits import UNFINISHED_JOBS
from core.models import Job, Slice
from tests.support import at_once, ok, refused

log = []


class Killed(BaseException):
    """Leaves the rows as `kill -9` would."""


class Scripted(Work):
    kind = "scripted"
    needs_clean_up = True

    def run(self, turn):
        script, step = turn.job.payload["script"], turn.cursor.get("step", 0)
        if "part" in turn.cursor:
            log.append(turn.cursor["part"])
            return PartDone()
        log.append(script[step])
        match script[step]:
            case "again":
                turn.report(0.5)
                return Again({"step": step + 1})
            case "split":
                return Split([{"part": "left"}, {"part": "right"}], then={"step": step + 1})
            case "cancel":
                jobs.cancel(turn.job)
                return Done({"too": "late"})
            case "refuse":
                raise Refusal("no", "Line %(line)s is bad.", line=3)
            case "crash":
                raise ZeroDivisionError
            case "die":
                raise Killed
        return Done({"last": script[step]})

    def clean_up(self, turn):
        log.append("clean up")
        return Done()


@pytest.fixture
def start(user):
    log.clear()
    return lambda *script: jobs.enqueue(Scripted, owner_id=user.pk, payload={"script": script})


def read(api, job):
    return ok(api.get(f"/api/v1/jobs/{job.pk}/"))


def let_time_pass():
    Slice.objects.update(heartbeat_at=timezone.now() - timedelta(minutes=1))
    sweep()


def test_a_job_shows_its_progress_and_then_its_result(api, start):
    job = start("again", "end")
    assert read(api, job)["state"] == "queued"
    take_turn(next_in_line())
    assert (read(api, job)["state"], read(api, job)["progress"]) == ("running", 0.5)
    drain()
    assert {key: read(api, job)[key] for key in ("state", "progress", "result", "error")} == {
        "state": "done",
        "progress": 1,
        "result": {"last": "end"},
        "error": None,
    }


def test_a_split_job_carries_on_after_its_last_part(start):
    start("split", "end")
    drain()
    assert log == ["split", "left", "right", "end"]


@pytest.mark.django_db(transaction=True)
def test_a_task_delivered_many_times_at_once_runs_once(start):
    start("again", "end")
    slice_id = next_in_line()
    at_once(lambda _: take_turn(slice_id), 6)
    assert log == ["again"]


def test_a_long_job_gives_way_to_a_new_one(start):
    start(*["again"] * 9, "long")
    for _ in range(SHORT_JOB_TURNS):
        take_turn(next_in_line())
    start("short")
    take_turn(next_in_line())
    assert log[-1] == "short"


def test_a_cancelled_job_ends_once_it_has_cleaned_up(api, start):
    job = start("again", "end")
    take_turn(next_in_line())
    ok(api.post(f"/api/v1/jobs/{job.pk}/cancel/"))
    drain()
    assert (read(api, job)["state"], log) == ("cancelled", ["again", "clean up"])


def test_the_outcome_of_a_turn_cancelled_midway_is_dropped(api, start):
    job = start("cancel")
    drain()
    assert (read(api, job)["state"], read(api, job)["result"]) == ("cancelled", None)


def test_cancelling_a_finished_job_changes_nothing(api, start):
    job = start("end")
    drain()
    assert ok(api.post(f"/api/v1/jobs/{job.pk}/cancel/"))["state"] == "done"


def test_a_refusal_fails_the_job_with_its_message(api, start):
    job = start("refuse")
    drain()
    assert read(api, job)["error"] == {"code": "no", "detail": "Line 3 is bad."}
    assert (read(api, job)["state"], log[-1]) == ("failed", "clean up")


def test_an_unexpected_error_is_logged_and_not_shown(api, start, caplog):
    job = start("crash")
    drain()
    assert read(api, job)["error"]["code"] == "internal_error"
    assert "ZeroDivisionError" in caplog.text


def test_a_job_that_keeps_killing_its_worker_is_given_up(api, start):
    job = start("die")
    for _ in range(MAX_ATTEMPTS):
        with pytest.raises(Killed):
            drain()
        sweep()
        assert next_in_line() is None, "a fresh heartbeat keeps the lease"
        let_time_pass()
    drain()
    assert (read(api, job)["state"], read(api, job)["error"]["code"]) == ("failed", "worker_lost")


def test_unfinished_jobs_are_limited(start):
    for _ in range(UNFINISHED_JOBS.maximum):
        start("end")
    with pytest.raises(Refusal, match="already have 50 jobs"):
        start("end")
    assert Job.objects.count() == UNFINISHED_JOBS.maximum


def test_a_job_is_its_owners_alone(start, stranger):
    job = start("end")
    refused(stranger.get(f"/api/v1/jobs/{job.pk}/"), 404, "not_found")
    refused(stranger.post(f"/api/v1/jobs/{job.pk}/cancel/"), 404, "not_found")
    assert ok(stranger.get("/api/v1/jobs/"))["count"] == 0
