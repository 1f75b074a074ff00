"""Seekable, read-only streams over something that is not a file of its own."""

import io
from typing import IO, Any


class SeekableReader(io.RawIOBase):
    """A subclass says how long it is, and how to fetch bytes from a position."""

    def __init__(self, size: int) -> None:
        self.size, self._position = size, 0

    def fetch(self, position: int, count: int) -> bytes:
        raise NotImplementedError

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self.size)[whence]
        if position < 0:
            raise OSError("cannot seek before the start")
        self._position = position
        return position

    def read(self, size: int | None = -1) -> bytes:
        left = max(0, self.size - self._position)
        count = left if size is None or size < 0 else min(size, left)
        data = self.fetch(self._position, count) if count else b""
        self._position += len(data)
        return data

    def readinto(self, buffer: Any) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class Window(SeekableReader):
    """A stretch of another stream. Closing it leaves that stream open.

    >>> Window(io.BytesIO(b"abcdef"), 2, 3).read()
    b'cde'
    """

    def __init__(self, whole: IO[bytes] | SeekableReader, start: int, size: int) -> None:
        super().__init__(size)
        self._whole, self._start = whole, start

    def fetch(self, position: int, count: int) -> bytes:
        self._whole.seek(self._start + position)
        return self._whole.read(count)
