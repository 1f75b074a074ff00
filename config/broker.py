"""The embedded workers' broker: Kombu's in-memory one, which here waits for a message instead of polling."""

from typing import Any

from kombu.transport import memory

PATIENCE_SECONDS = 0.25  # how soon an idle worker sees that it was asked to stop


class WaitingChannel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=PATIENCE_SECONDS)


class Transport(memory.Transport):
    Channel = WaitingChannel

    def drain_events(self, connection: Any, timeout: float | None = None, **options: Any) -> None:
        """Celery would wait two seconds, and two more once it has seen the signal."""
        super().drain_events(connection, timeout=PATIENCE_SECONDS)
