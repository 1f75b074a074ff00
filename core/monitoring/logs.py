"""Log lines, as JSON or as text, that carry ids and never what users sent.

Two things would leak by default. Django names the path of a request that fails, and some paths are secrets.
An exception's message quotes the value at fault, which may be a token or a line of a ledger.
"""

import json
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from django.db import InterfaceError, OperationalError
from kombu.exceptions import KombuError
from redis import RedisError

_ABOUT_THE_MACHINE = (OSError, ImportError, InterfaceError, OperationalError, KombuError, RedisError)
_tags: ContextVar[tuple[tuple[str, Any], ...]] = ContextVar("log_tags", default=())


@contextmanager
def tagged(**fields: Any) -> Iterator[None]:
    """Add these fields to every line logged within the block."""
    before = _tags.set((*_tags.get(), *fields.items()))
    try:
        yield
    finally:
        _tags.reset(before)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record), default=str)


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        head = [entry.pop(name) for name in ("time", "level", "logger", "message")]
        trace = entry.pop("exception", "")
        line = " ".join([*head, *(f"{name}={value}" for name, value in entry.items())])
        return f"{line}\n{trace}".rstrip()


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": _message(record),
        "pid": record.process,
        **dict(_tags.get()),
    }
    if record.exc_info and (error := record.exc_info[1]):
        entry["exception"] = "That led to:\n".join(map(_trace, _chain(error)))
    return entry


def _message(record: logging.LogRecord) -> str:
    if record.name == "django.security.DisallowedHost":
        return "A request was refused: its host is not in FELTBOOK_PUBLIC_URL or FELTBOOK_ALLOWED_HOSTS"
    if record.name.startswith("django.security"):
        return "A request was refused"
    if record.name == "django.request":
        return "A request failed"
    if record.name.startswith("_granian"):  # it writes a traceback into the message
        return record.getMessage().partition("\n")[0]
    return record.getMessage()


def _chain(error: BaseException | None) -> list[BaseException]:
    """An error after those that led to it."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return chain


def _trace(error: BaseException) -> str:
    """Where it happened and what kind it is. Its message is kept only if the fault is the machine's."""
    frames, kind = "".join(traceback.format_tb(error.__traceback__)), type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    said = f": {error}".partition("\n")[0] if isinstance(error, _ABOUT_THE_MACHINE) else ""
    return f"{frames}{name}{said}\n"
