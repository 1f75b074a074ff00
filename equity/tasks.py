from .pushfold.jobs import SolvePushFold  # noqa: F401
