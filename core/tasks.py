"""Celery's one task. Every kind of job passes through it, and it carries only an id."""

import logging

from celery import shared_task

from .jobs import runner
from .jobs.queue import TASK_NAME

logger = logging.getLogger(__name__)


@shared_task(name=TASK_NAME)
def take_turn(slice_id: int) -> None:
    try:
        runner.take_turn(slice_id)
    except Exception:  # Celery's own report would quote the error's message, and with it users' data
        logger.exception("Slice %s was left for the sweep", slice_id)
