"""The Nash equilibrium of push/fold for a real table, in chips or under ICM."""

from .solver import Decision, Solution, decide, solve
from .table import Table

__all__ = ["Decision", "Solution", "Table", "decide", "solve"]
