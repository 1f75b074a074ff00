"""A ZIP that is sent while it is being written."""

import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

File = tuple[str, bytes]

_PIECE_BYTES = 2**18
_COMPRESSION = 3


class _Outbox(bytearray):
    """It cannot seek, so `zipfile` never goes back to what was already sent."""

    def write(self, data: bytes) -> int:
        self.extend(data)
        return len(data)

    def __bool__(self) -> bool:
        return True  # `zipfile` takes a false file for a closed one

    def flush(self) -> None:
        pass


def zipped(files: Iterable[File], made_at: tuple[int, int, int, int, int, int]) -> Iterator[bytes]:
    """It holds one file at a time. If `files` fails, the directory is never sent, and no tool opens the rest.

    >>> import io
    >>> pieces = zipped([("a.txt", b"hello")], (2026, 3, 1, 12, 0, 0))
    >>> zipfile.ZipFile(io.BytesIO(b"".join(pieces))).read("a.txt")
    b'hello'
    """
    outbox: Any = _Outbox()
    with zipfile.ZipFile(outbox, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name, made_at), content, zipfile.ZIP_DEFLATED, _COMPRESSION)
            if len(outbox) >= _PIECE_BYTES:
                yield bytes(outbox)
                outbox.clear()
    yield bytes(outbox)
