from collections.abc import Callable
from dataclasses import asdict
from typing import IO, Any

from accounts.models import User
from core.jobs import Done, Turn
from core.jobs.errands import Errand, content_of
from core.models import Job

from .account.deletion import EraseWork  # noqa: F401
from .serializers import RestoredSerializer
from .services.restoring import Restoration, discard, receive


class Restore(Errand):
    kind = "restore"
    result_serializer = RestoredSerializer
    needs_clean_up = True

    @classmethod
    def of(cls, *, owner: User, file: IO[bytes]) -> Job:
        received = receive(owner, file)
        return cls.start(owner_id=owner.pk, content=received.content, upload=received.upload)

    def clean_up(self, turn: Turn) -> Done:
        discard(turn.job.payload["arguments"]["upload"])
        return Done()

    def prepare(self, job: Job) -> Callable[[], dict[str, Any]]:
        restoration = Restoration(job.owner, content_of(job), job.payload["arguments"]["upload"])

        def write() -> dict[str, Any]:
            restored = restoration.store()
            return asdict(restored) | {"warnings": [remark.to_json() for remark in restored.warnings]}

        return write
