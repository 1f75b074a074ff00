"""Several writes, stored whole or not at all. Each goes through its own route, with all its rules."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from accounts.models import User
from core.errors import Refusal
from core.locking import owner_lock

from .conditions import write_if_current
from .dispatch import API, api_route, call, inner_request, view_of

BATCHED = (
    *("sessions", "running-sessions", "bankroll-entries", "bankrolls", "monthly-limits", "exchange-rates"),
    *("groups", "games", "tabs", "live-games"),
    *("tournaments", "closings", "screen-names", "hands", "notes", "players", "study-items"),
)
"""How the paths that a batch can hold begin."""


class Write(NamedTuple):
    method: str
    path: str
    body: Any = None
    if_match: str = ""


class Refused(Exception):
    def __init__(self, index: int, response: HttpResponse) -> None:
        super().__init__(index)
        self.problem: dict[str, Any] = json.loads(response.content) | {"index": index}
        self.response = response


def write_all(request: HttpRequest, owner: User, writes: Sequence[Write]) -> list[Any]:
    """Their replies. If any is `Refused`, nothing is stored."""
    addresses = [_address(index, write.path) for index, write in enumerate(writes)]
    replies = []
    with owner_lock(owner.pk):
        for index, (write, address) in enumerate(zip(writes, addresses, strict=True)):
            response = write_if_current(
                inner_request(request, write.method, address, write.body), write.if_match, call
            )
            if response.status_code >= 400:
                raise Refused(index, response)
            replies.append(response)
    return replies


def _address(index: int, given: str) -> str:
    address = API + given.removeprefix(API).removeprefix("/")
    route = api_route(address.partition("?")[0])
    if (
        not route
        or address.removeprefix(API).partition("/")[0] not in BATCHED
        or getattr(view_of(route), "is_lengthy", False)
    ):
        raise (
            Refusal(
                "not_batchable",
                "A batch cannot hold “%(path)s”. Check the path and its trailing slash, or send it by itself.",
                path=given[:100],
            )
            .about(f"writes.{index}.path")
            .carrying(index=index)
        )
    return address
