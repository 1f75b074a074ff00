"""`GET jobs/{id}/?wait=`, through the gateway. `tests/service/test_waiters.py` has it on a real server."""

import asyncio
import json

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import OperationalError, connections

from accounts.services import end_tokens, issue_token
from core import jobs, views
from core.gateway import Gateway, waiting
from core.models import Job
from imports.tasks import SettleWork
from tests.support import ok, refused

pytestmark = pytest.mark.django_db(transaction=True)


class Caller:
    """Asks a gateway that has a single thread."""

    def __init__(self, user):
        self.gateway = Gateway(WSGIHandler(), threads=1, may_upload=bool)
        self.room, self.token = self.gateway._waiting_room, issue_token(user=user).token

    def run(self, scenario):
        async def bounded():
            try:
                return await asyncio.wait_for(scenario, 15)  # less than any wait that is not meant to run out
            finally:
                await self.gateway._on_thread(connections.close_all)

        return asyncio.run(bounded())

    async def ask(self, job, wait, leaves=None):
        sent, messages = [], [{"type": "http.request"}]

        async def receive():
            if messages:
                return messages.pop()
            await (leaves or asyncio.Event()).wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)

        scope = {
            "method": "GET",
            "path": f"/api/v1/jobs/{job.pk}/",
            "query_string": f"wait={wait}".encode(),
            "headers": [(b"authorization", f"Bearer {self.token}".encode()), (b"host", b"testserver")],
            "server": ("127.0.0.1", 80),
            "client": ("127.0.0.1", 1),
            "http_version": "1.1",
            "scheme": "http",
        }
        await self.gateway(scope, receive, send)
        return sent and json.loads(sent[1]["body"]) | {"later": b"Retry-After" in dict(sent[0]["headers"])}

    async def waiting(self, job, count=1, **options):
        asking = asyncio.gather(*(self.ask(job, 20, **options) for _ in range(count)))
        while len(self.room._waiters) < count:
            await asyncio.sleep(0.01)
        return asking

    def meanwhile(self, job, action, count=1):
        async def scenario():
            asking = await self.waiting(job, count)
            await self.gateway._on_thread(action)
            return await asking

        return self.run(scenario())


@pytest.fixture
def caller(user):
    return Caller(user)


@pytest.fixture
def job(user):
    return jobs.enqueue(SettleWork, owner_id=user.pk, payload={})


def test_waiters_leave_the_thread_free_and_hear_of_the_end(caller, job):
    replies = caller.meanwhile(job, lambda: jobs.cancel(job), count=5)
    assert [(each["state"], each["later"]) for each in replies] == [("cancelled", False)] * 5


def test_a_wait_is_capped_and_then_shows_the_job_as_it_stands(caller, job, monkeypatch):
    monkeypatch.setattr(views, "LONGEST_WAIT_SECONDS", 0.3)
    reply = caller.run(caller.ask(job, 10**6))
    assert (reply["state"], reply["later"]) == ("queued", False)


def test_a_wait_counts_once_against_the_rate(caller, job, settings):
    settings.THROTTLE, settings.RATES = True, settings.RATES | {"api": (2, 10**9)}

    async def scenario():
        return [(await caller.ask(job, 0.05)).get("code") for _ in range(3)]

    assert caller.run(scenario()) == [None, None, "throttled"]


def test_a_client_that_leaves_gives_up_its_place(caller, job):
    async def scenario():
        asking = await caller.waiting(job, leaves=(leaves := asyncio.Event()))
        leaves.set()
        return await asking

    assert (caller.run(scenario()), caller.room._waiters) == ([[]], {})


@pytest.mark.parametrize("bound", ["WAITERS", "WAITERS_PER_USER"])
def test_one_waiter_too_many_is_answered_at_once(caller, job, monkeypatch, bound):
    monkeypatch.setattr(waiting, bound, 2)

    async def scenario():
        asking = await caller.waiting(job, 2)
        reply = await caller.ask(job, 20)
        await caller.gateway._on_thread(lambda: jobs.cancel(job))
        await asking
        return reply["state"], reply["later"]

    assert caller.run(scenario()) == ("queued", True)


def test_a_job_that_is_deleted_meanwhile_is_not_found(caller, job):
    assert caller.meanwhile(job, Job.objects.all().delete)[0]["code"] == "not_found"


def test_a_token_that_ends_meanwhile_is_shown_nothing(caller, job, user):
    (reply,) = caller.meanwhile(job, lambda: (end_tokens(user=user), jobs.cancel(job)))
    assert reply["status"] == 401


def test_waiters_are_let_go_when_the_jobs_cannot_be_read(caller, job, monkeypatch):
    def fail(job_ids):
        raise OperationalError

    monkeypatch.setattr(waiting, "_unfinished", fail)
    assert caller.run(caller.ask(job, 20))["state"] == "queued"


def test_without_the_gateway_the_answer_comes_at_once(api, job):
    response = api.get(f"/api/v1/jobs/{job.pk}/?wait=20")
    assert (ok(response)["state"], response["Retry-After"]) == ("queued", "1")


@pytest.mark.parametrize("wait", ["-1", "soon", "nan", "inf"])
def test_a_wait_is_a_number_of_seconds(api, job, wait):
    assert (
        refused(api.get(f"/api/v1/jobs/{job.pk}/?wait={wait}"), 400, "invalid")["errors"][0]["field"]
        == "wait"
    )
