from .jobs import CalculateEquity  # noqa: F401
from .pushfold.jobs import SolvePushFold  # noqa: F401
