"""What a kind of job implements, and what it is given."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone
from rest_framework.serializers import Serializer

from core.models import Job, JobState, Slice

Cursor = dict[str, Any]
ResultSerializer = type[Serializer[Any]] | None


@dataclass(frozen=True)
class Again:
    """Go to the back of the queue, and carry on from this cursor."""

    cursor: Cursor


@dataclass(frozen=True)
class Split:
    """Carry on as several parts, side by side. When each has ended with `PartDone`, go on from `then`."""

    parts: Sequence[Cursor]
    then: Cursor


@dataclass(frozen=True)
class PartDone:
    pass


@dataclass(frozen=True)
class Done:
    result: Any = None


@dataclass(frozen=True)
class Commit:
    """End with what `write` returns, in its transaction and under the owner's lock.

    So the work is stored exactly once, and a job that says it was cancelled stored nothing.
    """

    write: Callable[[], Any]


Outcome = Again | Split | PartDone | Done | Commit


class LeaseLost(Exception):
    """The job was stopped, or another worker took the slice over: this turn no longer counts."""


class Turn:
    """About two seconds of a worker's time, given to one slice of a job."""

    def __init__(self, piece: Slice) -> None:
        self.piece = piece
        self.job = piece.job
        self.cursor: Cursor = piece.cursor
        self._deadline = time.monotonic() + settings.JOB_TURN_SECONDS

    @property
    def is_over(self) -> bool:
        return time.monotonic() >= self._deadline

    def leased_row(self) -> QuerySet[Slice]:
        return Slice.objects.filter(pk=self.piece.pk, lease=self.piece.lease)

    def checkpoint(self, cursor: Cursor) -> None:
        """Save the cursor. Inside the transaction that writes the work, it makes that work happen once."""
        if not self.leased_row().update(cursor=cursor, heartbeat_at=timezone.now()):
            raise LeaseLost
        self.cursor = cursor

    def report(self, progress: float, so_far: Any = None) -> None:
        """Show progress, and perhaps a running result. It is also how a turn learns of a cancellation.

        Call it outside transactions: stopping a job locks its row before its slices'.
        """
        changes = {"progress": Greatest("progress", min(progress, 1.0)), "updated_at": timezone.now()}
        if so_far is not None:
            changes["result"] = so_far
        if not Job.objects.filter(pk=self.job.pk, state=JobState.RUNNING, stopping_as="").update(**changes):
            raise LeaseLost


class Work(ABC):
    """A kind of job. A turn may be run twice, after a crash, so it must be safe to repeat.

    A `Refusal` raised in a turn fails the job with that message.
    """

    kinds: ClassVar[dict[str, "Work"]] = {}
    kind: ClassVar[str]
    result_serializer: ClassVar[ResultSerializer] = None
    """Describes in the schema what `present` returns. Each kind declares its own, or `None` if it has no result."""
    needs_clean_up: ClassVar[bool] = False
    is_limited: ClassVar[bool] = True
    """Whether it is refused when the owner already has too many jobs."""

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):  # others are bases for kinds
            Work.kinds[cls.kind] = cls()

    @abstractmethod
    def run(self, turn: Turn) -> Outcome: ...

    def clean_up(self, turn: Turn) -> Again | Done:
        """With `needs_clean_up`: undo what a cancelled or failed job left, starting from an empty cursor."""
        return Done()

    def present(self, job: Job) -> Any:
        """The result as its owner reads it, in their language."""
        return job.result
