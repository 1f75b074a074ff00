"""How a view has `core.gateway` wait for a job. The two speak through the request's WSGI environ.

The view answers as usual and leaves a `Wait`. The gateway drops that answer, waits, and asks the view again.
"""

from typing import NamedTuple
from uuid import UUID

LONGEST_WAIT_SECONDS = 25
"""Many proxies give up on a reply after 30."""

WAIT = "feltbook.wait"
HAS_WAITED = "feltbook.has_waited"


class Wait(NamedTuple):
    job_id: UUID
    owner_id: UUID
    seconds: float
