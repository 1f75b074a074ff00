"""Celery's one task. Every kind of job passes through it, and it carries only an id."""

from celery import shared_task

from .jobs import runner
from .jobs.queue import TASK_NAME


@shared_task(name=TASK_NAME)
def take_turn(slice_id: int) -> None:
    runner.take_turn(slice_id)
