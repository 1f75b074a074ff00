"""Settings, URLs, the Celery app and the `feltbook` command."""

from .celery import app as celery_app

__all__ = ["celery_app"]
