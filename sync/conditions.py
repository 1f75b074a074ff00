"""`ETag`, `If-None-Match` and `If-Match`, for every route of the API."""

from collections.abc import Callable, Iterator
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from rest_framework.permissions import SAFE_METHODS

from core.api.problems import refusal_problem
from core.errors import Stale
from core.idempotency.middleware import caller_id
from core.locking import owner_lock
from core.middleware import Handler

from .dispatch import API, answers, api_route, call, inner_request, view_of
from .etags import etag_of, states_in

SHOWN_IN_THEIR_WHOLE = {"members", "confirmation"}
"""The parts that can be read by themselves, and yet change the tag of the object that they lie under."""


def conditional_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(API):
            return get_response(request)
        if request.method in SAFE_METHODS:
            return _tagged(request, get_response(request))
        wanted = request.headers.get("If-Match")
        route = api_route(request.path_info) if wanted else None
        if not (wanted and route and (owner_id := caller_id(request, route.func))):
            return get_response(request)
        with owner_lock(owner_id):  # so that no other write comes between the comparing and this one
            response = write_if_current(request, wanted, get_response)
            transaction.set_rollback(response.status_code >= 400)
        return response

    return middleware


def write_if_current(request: HttpRequest, wanted: str, write: Callable[[HttpRequest], Any]) -> HttpResponse:
    """Under the owner's lock. With nothing `wanted` it writes anyway. The reply has the object's new tag."""
    if wanted and (refused := _unless_current(request, states_in(wanted))):
        return refused
    response: HttpResponse = write(request)
    if response.status_code in (200, 201):
        made = getattr(response, "data", {}).get("id") if response.status_code == 201 else None
        now = next(_readings(request, request.path_info + (f"{made}/" if made else "")), None)
        if now and now.has_header("ETag"):
            response["ETag"] = now["ETag"]
    return response


def _unless_current(request: HttpRequest, states: set[str]) -> HttpResponse | None:
    """A write to a part of an object, such as a night's transfer, can give the tag of the whole.

    Not so a tournament's note, say: the tournament does not show it, so its tag says nothing about it.
    """
    is_in_its_whole = SHOWN_IN_THEIR_WHOLE.intersection(request.path_info.split("/"))
    for reading in _readings(request, request.path_info):
        if reading.status_code >= 400:
            return reading
        if "*" in states or states & states_in(reading.get("ETag", "")):
            return None
        if not is_in_its_whole:
            break
    return refusal_problem(
        Stale(
            "stale",
            "This has changed since you read it, so nothing was written. Read it again, and redo your change.",
        )
    )


def _readings(request: HttpRequest, path: str) -> Iterator[HttpResponse]:
    """What a GET gives at this path, and then at each object that it lies under."""
    steps = path.rstrip("/").split("/")
    for length in range(len(steps), API.count("/"), -1):
        route = api_route(address := "/".join(steps[:length]) + "/")
        if route and answers(route, "GET") and (route.kwargs or address == path):
            reading = inner_request(request, "GET", address)
            yield _tagged(reading, call(reading))


def _tagged(request: HttpRequest, response: Any) -> HttpResponse:
    if response.status_code == 200 and getattr(response, "data", None) is not None and request.resolver_match:
        response["ETag"] = etag_of(response, view_of(request.resolver_match))
        response = get_conditional_response(request, etag=response["ETag"], response=response)
    reply: HttpResponse = response
    return reply
