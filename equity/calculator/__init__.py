"""From a question to its answer. This package imports numba, so import it only where it is needed."""

from .calculation import Calculation, answer

__all__ = ["Calculation", "answer"]
