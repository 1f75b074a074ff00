"""Receiving files. All of a request's share one temporary file, so a thousand cost one descriptor."""

import gc
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParser

from .limits import UPLOAD_BYTES
from .streams import Window

IN_MEMORY_BYTES = 4 * 2**20
LARGE_BYTES = 2**20


class UploadTooLarge(RequestDataTooBig):
    pass


class SpooledFile(UploadedFile):
    path: str
    """The name as it was sent, with any folders. It is only ever a label."""


def body_length(request: HttpRequest) -> int:
    return int(request.META.get("CONTENT_LENGTH") or 0)


def release_uploads(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Requests and serializers refer to themselves, and the collector counts objects, not bytes.

    Left to it, a quiet service would hold the disk and the memory of its last hundred uploads.
    """

    def middleware(request: Any) -> HttpResponse:
        with ExitStack() as request.spools:
            response = get_response(request)
        if body_length(request) > LARGE_BYTES:
            gc.collect()
        return response

    return middleware


class SpoolingHandler(FileUploadHandler):
    def handle_raw_input(
        self, input_data: Any, meta: Any, content_length: int, boundary: Any, encoding: str | None = None
    ) -> Any:
        if content_length > UPLOAD_BYTES.maximum:
            raise UploadTooLarge
        return _PathKeepingParser(meta, input_data, [_Spool(self.request)], encoding).parse()


class _Spool(FileUploadHandler):
    def __init__(self, request: Any) -> None:
        super().__init__(request)
        self._spool = tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        self._length = 0
        if spools := getattr(request, "spools", None):
            spools.push(self._spool)

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self._length += self._spool.write(raw_data)

    def file_complete(self, file_size: int) -> SpooledFile:
        path = self.file_name or ""
        window: Any = Window(self._spool, self._length - file_size, file_size)
        file = SpooledFile(window, path.rpartition("/")[2].strip(".") or "file", self.content_type, file_size)
        file.path = path
        return file


class _PathKeepingParser(MultiPartParser):
    """Django drops a file's folders, which can say something about the file."""

    def sanitize_file_name(self, file_name: str) -> str | None:
        return printable_path(file_name) or None


def printable_path(name: str) -> str:
    r"""
    >>> printable_path("PokerStars.ES\\Ana\\a\0.txt")
    'PokerStars.ES/Ana/a.txt'
    """
    return "".join(filter(str.isprintable, name.replace("\\", "/")))[-500:]
