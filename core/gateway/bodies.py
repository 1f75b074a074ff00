"""Taking in a request's body: all of it, or none."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig

from core.errors import LengthRequired, Refusal, TimedOut

Receive = Callable[[], Awaitable[dict[str, Any]]]

SLOWEST_BYTES_A_SECOND = 500
HEARD_OUT_BYTES = 2**16


class Unread(io.RawIOBase):
    """Stands for a body that was too large to take in. The view can still say first that a token has ended."""

    def read(self, size: int | None = -1, /) -> bytes:
        raise RequestDataTooBig


async def receive_body(receive: Receive, length: int, spool: IO[bytes]) -> None:
    """Each byte buys the sender time, up to `STALL_SECONDS` ahead, so a trickle ends like a silence."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + settings.STALL_SECONDS
    has_more = True
    while has_more:
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise TimedOut(
                "request_timeout", "The request stopped arriving, and nothing was stored. Send it again."
            ) from None
        piece, has_more = message.get("body", b""), message.get("more_body", False)
        # HTTP/2 and chunked bodies need not declare a length. A short one is heard out before it is refused,
        # since a client can lose a reply that comes while it is still sending.
        if spool.tell() + len(piece) > length + HEARD_OUT_BYTES * has_more:
            raise LengthRequired()
        spool.write(piece)
        deadline = min(deadline + len(piece) / SLOWEST_BYTES_A_SECOND, clock() + settings.STALL_SECONDS)
    if spool.tell() < length or message["type"] == "http.disconnect":
        raise Refusal("incomplete_body", "The request was cut short, and nothing was stored. Send it again.")
    spool.seek(0)
