"""Texts at rest. Zstandard packs room files as tightly as zlib does, in a third of the time."""

import zstandard


def compress(data: bytes) -> bytes:
    """
    >>> decompress(compress(b"folds"))
    b'folds'
    """
    return zstandard.ZstdCompressor(level=3, write_checksum=True).compress(data)


def decompress(compressed: bytes | memoryview) -> bytes:
    return zstandard.decompress(compressed)
