"""Settings, URLs, the Celery app and the `feltbook` command."""

import atexit
import gc

# Starting up, an import and a balance each hold a hundred thousand small objects, which the default would keep
# rescanning. A higher first threshold would let the garbage of dozens of requests pile up for one of them to clear.
# Every process comes through here first.
gc.set_threshold(10_000, 50)
atexit.register(gc.freeze)  # nor is there any point in a collection on the way out

from .celery import app as celery_app  # noqa: E402

__all__ = ["celery_app"]
