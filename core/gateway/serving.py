import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections
from django.http import HttpRequest

from core.jobs.waits import HAS_WAITED, WAIT
from core.limits import REQUEST_BYTES, UPLOAD_BYTES
from core.middleware import BODY_FAULT

from .bodies import Receive, Unread, receive_body
from .replies import Reply
from .waiting import WaitingRoom

Environ = dict[str, Any]
Send = Callable[[dict[str, Any]], Awaitable[None]]
T = TypeVar("T")

IN_MEMORY_BYTES = 2**16
FILE_KEPT_SECONDS = 10


class Gateway:
    """An ASGI application around a WSGI one. Only those who `may_upload` can send more than `request_bytes`."""

    def __init__(
        self,
        django: Callable[..., Iterable[bytes]],
        *,
        threads: int,
        may_upload: Callable[[HttpRequest], bool],
    ) -> None:
        self._django, self._may_upload = django, may_upload
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="request")
        self._waiting_room = WaitingRoom(self._on_thread)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        spool = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        try:
            await self._take_body(environ, receive, spool)
            await self._answer(environ, receive, send)
        finally:
            with suppress(OSError):  # on a full disk, closing fails to write what nobody will read
                spool.close()

    async def _take_body(self, environ: Environ, receive: Receive, spool: IO[bytes]) -> None:
        """A fault is left for Django to answer, so that it is worded, logged and counted like any other."""
        length = int(environ.get("CONTENT_LENGTH") or 0)
        try:
            if length <= REQUEST_BYTES.maximum or await self._is_upload(environ, length):
                await receive_body(receive, length, spool)
                environ["wsgi.input"] = spool
        except Exception as fault:
            environ[BODY_FAULT] = fault

    async def _is_upload(self, environ: Environ, length: int) -> bool:
        request = WSGIRequest(dict(environ))
        return (
            length <= UPLOAD_BYTES.maximum
            and request.content_type == "multipart/form-data"
            and await self._on_thread(lambda: self._may_upload(request))
        )

    async def _answer(self, environ: Environ, receive: Receive, send: Send) -> None:
        reply = await self._reply(environ)
        wait = environ.get(WAIT) if environ["REQUEST_METHOD"] == "GET" else None  # never run a write twice
        if wait and self._waiting_room.has_room(wait):
            if not await self._waiting_room.hold(wait, receive):
                return
            reply = await self._reply(environ | {HAS_WAITED: True})
        if isinstance(environ["wsgi.input"], Unread) and environ["SERVER_PROTOCOL"] != "HTTP/2":
            # With a body left unread the server may hang up, and a client that is not told loses its next request.
            reply.head["headers"].append((b"connection", b"close"))
        await send(reply.head)
        await send(reply.body)

    async def _reply(self, environ: Environ) -> Reply:
        answer = partial(Reply.to, environ, self._django)
        try:
            reply = await self._on_thread(answer)
        except OSError as fault:  # there is no room for its file
            environ[BODY_FAULT] = fault
            reply = await self._on_thread(answer)
        if reply.file:  # the server opens it after `send` has returned
            asyncio.get_running_loop().call_later(FILE_KEPT_SECONDS, reply.file.close)
        return reply

    async def _on_thread(self, call: Callable[[], T]) -> T:
        def releasing_its_connection() -> T:
            try:
                return call()
            finally:
                close_old_connections()

        return await asyncio.get_running_loop().run_in_executor(self._threads, releasing_its_connection)


def environ_of(scope: dict[str, Any]) -> Environ:
    """WSGI spells every byte as its Latin-1 character, so a header with an accent arrives whole."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": Unread(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # it could pass for a header that the proxy sets
            continue
        key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = text
        elif (key := f"HTTP_{key}") in environ:  # HTTP/2 sends each cookie as a header of its own
            environ[key] += ("; " if key == "HTTP_COOKIE" else ",") + text
        else:
            environ[key] = text
    return environ
