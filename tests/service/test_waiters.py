"""Clients that wait on jobs, against a real server."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPResponse
from json import loads
from select import select

import pytest
from django.conf import settings

from core.gateway.waiting import WAITERS_PER_USER
from scripts.service import running, until
from tests.service.support import ON_SERVERS, archive, query, upload

pytestmark = [pytest.mark.trial, pytest.mark.xdist_group("waiters")]


@pytest.fixture(scope="module")
def service():
    with running() as service:
        yield service


def stuck_jobs(service, players):
    """A job without a place in the queue never ends by itself, and costs no processor time."""
    code = (
        "from accounts.models import User\n"
        "for user in User.objects.filter(jobs=None): user.jobs.create(kind='settle')"
    )
    service.run("shell", "-c", code)
    return [player.get("jobs/").json()["results"][0]["id"] for player in players]


def begin_waiting(service, player, job):
    connection = socket.create_connection(("127.0.0.1", service.port), timeout=60)
    head = f"Host: 127.0.0.1\r\nAuthorization: {player.headers['Authorization']}"
    connection.sendall(f"GET /api/v1/jobs/{job}/?wait=25 HTTP/1.1\r\n{head}\r\n\r\n".encode())
    return connection


def state_of(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return loads(response.read())["state"]


def asked(service):
    return sum(each["route"] == "/api/v1/jobs/<pk>/" for each in service.logged("Request answered"))


def test_many_more_waiters_than_threads_leave_the_service_answering(service):
    with ExitStack() as stack:
        players = [stack.enter_context(closing(service.sign_up())) for _ in range(4)]
        jobs, before = stuck_jobs(service, players), asked(service)
        waiters = [
            stack.enter_context(begin_waiting(service, player, job))
            for player, job in zip(players, jobs, strict=True)
            for _ in range(WAITERS_PER_USER)
        ]
        assert len(waiters) > 4 * settings.WEB_THREADS * settings.WEB_PROCESSES
        until(lambda: asked(service) == before + len(waiters))

        assert [player.get("me/").status_code for player in players] == [200] * 4
        if ON_SERVERS:
            busy = (
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND state <> 'idle'"
            )
            assert query(service, busy)[0][0] < 10
        assert select(waiters, [], [], 0)[0] == []

        for player, job in zip(players, jobs, strict=True):
            player.post(f"jobs/{job}/cancel/").raise_for_status()
        assert {state_of(each) for each in waiters} == {"cancelled"}


def test_clients_that_hang_up_give_their_places_to_others(service):
    with closing(service.sign_up()) as player:
        (job,) = stuck_jobs(service, [player])
        before, crowd = asked(service), 2 * WAITERS_PER_USER * settings.WEB_PROCESSES
        waiters = [begin_waiting(service, player, job) for _ in range(crowd)]
        until(lambda: asked(service) == before + crowd)
        assert "Retry-After" in player.get(f"jobs/{job}/?wait=0.1").headers
        for each in waiters:
            each.close()
        until(lambda: "Retry-After" not in player.get(f"jobs/{job}/?wait=0.1").headers, 10)


def test_waiting_hears_of_a_job_that_a_worker_ends(service):
    with closing(service.sign_up()) as player:
        job = upload(player, archive(0, 1)).json()
        for _ in range(4):  # the workers may still be starting
            job = player.get(f"jobs/{job['id']}/?wait=25").json()
        assert (job["state"], job["result"]["tournaments"]) == ("done", 1)
