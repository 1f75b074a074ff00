"""Holding a request on the event loop until its job ends.

Workers are other processes, so the rows are the only news. One query a tick serves all of a process's waiters.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any
from uuid import UUID

from core.jobs.waits import Wait
from core.models import UNFINISHED, Job

from .bodies import Receive

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.2
WAITERS = 1000
WAITERS_PER_USER = 50


class WaitingRoom:
    def __init__(self, on_thread: Callable[[Callable[[], Any]], Awaitable[Any]]) -> None:
        self._on_thread = on_thread
        self._waiters: dict[asyncio.Future[None], Wait] = {}
        self._watcher: asyncio.Task[None] | None = None

    def has_room(self, wait: Wait) -> bool:
        by_owner = Counter(each.owner_id for each in self._waiters.values())
        return by_owner.total() < WAITERS and by_owner[wait.owner_id] < WAITERS_PER_USER

    async def hold(self, wait: Wait, receive: Receive) -> bool:
        """Returns when the job ends, the time is up or the client leaves. Says whether the client is still there."""
        ended, left = asyncio.get_running_loop().create_future(), asyncio.create_task(_disconnect(receive))
        self._waiters[ended] = wait
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        try:
            await asyncio.wait([ended, left], timeout=wait.seconds, return_when=asyncio.FIRST_COMPLETED)
            return not left.done()
        finally:
            del self._waiters[ended]
            left.cancel()

    async def _watch(self) -> None:
        while waiters := dict(self._waiters):
            try:
                going = await self._on_thread(
                    partial(_unfinished, {each.job_id for each in waiters.values()})
                )
            except Exception:
                logger.warning("The jobs that clients wait on cannot be read", exc_info=True)
                going = set()  # each request then meets the fault itself, and reports it
            for ended, wait in waiters.items():
                if wait.job_id not in going and not ended.done():
                    ended.set_result(None)
            await asyncio.sleep(TICK_SECONDS)


def _unfinished(job_ids: Collection[UUID]) -> set[UUID]:
    return set(Job.objects.filter(pk__in=job_ids, state__in=UNFINISHED).values_list("pk", flat=True))


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
