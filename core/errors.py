"""The ways in which a request is turned down. One handler makes problem documents of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self

from .remarks import N_, Parameter, Remark


class Refusal(Exception):
    """Input that cannot be accepted. The sentence names the cause and says what to do next."""

    status: ClassVar[int] = 400

    def __init__(self, code: str, template: str, /, **params: Parameter) -> None:
        self.remark = Remark(code, template, **params)
        self.field: str | None = None
        self.extra: dict[str, Any] = {}
        super().__init__(code)

    def __str__(self) -> str:
        return str(self.remark)

    @property
    def code(self) -> str:
        return self.remark.code

    def about(self, field: str) -> Self:
        """Name the field at fault, so that a form can show the message beside it."""
        self.field = field
        return self

    def carrying(self, **members: Any) -> Self:
        """Add members, for programs, to the problem document."""
        self.extra |= members
        return self


class Forbidden(Refusal):
    """Good input, from someone who may not do this."""

    status = 403


class Conflict(Refusal):
    """Good input that clashes with what is stored."""

    status = 409


class Gone(Refusal):
    status = 410


class Stale(Refusal):
    """A write that was meant for an earlier state of its object."""

    status = 412


class BodyTooLarge(Refusal):
    status = 413


class TimedOut(Refusal):
    status = 408


class LengthRequired(Refusal):
    status = 411

    def __init__(self) -> None:
        super().__init__("length_required", N_("Send the request with a Content-Length header."))


class Unavailable(Refusal):
    """Good input that the service cannot take just now. The reply says when to try again."""

    status = 503


@contextmanager
def about(field: str) -> Iterator[None]:
    """Any refusal raised in the block is about this field."""
    try:
        yield
    except Refusal as refusal:
        refusal.about(field)
        raise
