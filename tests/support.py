from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from core.jobs.runner import drain


def ok(response, status=200):
    """The body of a reply that must have this status."""
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def refused(response, status, code):
    assert response["Content-Type"] == "application/problem+json"
    problem = ok(response, status)
    assert problem["code"] == code, problem
    return problem


def finished(client, response):
    """The job that a 202 started, once the queue has run dry."""
    job = ok(response, 202)
    drain()
    return ok(client.get(f"/api/v1/jobs/{job['id']}/"))


def at_once(action, times):
    """Run `action(index)` on as many threads, released together. Needs `django_db(transaction=True)`."""
    start = Barrier(times)

    def run(index):
        try:
            start.wait()
            return action(index)
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(run, range(times)))
