from .services.jobs import FillStudyQueue, ReviewTournaments, WriteReport  # noqa: F401
