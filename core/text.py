"""Bytes to text, by rule: a charset guesser garbles short legacy files."""

import codecs

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Python leaves five of cp1252's bytes undefined; Windows itself reads them as Latin-1.
_CP1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return "".join(_CP1252[byte] for byte in error.object[error.start : error.end]), error.end


codecs.register_error("as_cp1252", _as_cp1252)


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """A decoder for a stream that starts with `head`.

    A byte-order mark decides. Without one, NUL in every other byte means UTF-16; the rest is UTF-8, and
    any byte that is not valid UTF-8 is cp1252. That also reads files joined from both kinds.
    """
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if head.startswith(mark)), None)
    if encoding is None:
        even, odd = head[0:200:2], head[1:200:2]
        if odd.count(0) > len(odd) / 2 and even.count(0) < len(even) / 10:
            encoding = "utf-16-le"
        elif even.count(0) > len(even) / 2 and odd.count(0) < len(odd) / 10:
            encoding = "utf-16-be"
        else:
            encoding = "utf-8"
    errors = "as_cp1252" if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def decode(content: bytes) -> str:
    r"""
    >>> decode(b"Jo\xe3o"), decode("João".encode("utf-16"))
    ('João', 'João')
    """
    return decoder_for(content).decode(content, final=True)
