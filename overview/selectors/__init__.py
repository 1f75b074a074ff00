"""Every read that has a rule in it."""

from .overview import Overview, overview
from .rates import exchange_rates, pairs
from .year import YearReport, year_csv, year_report

__all__ = ["Overview", "YearReport", "exchange_rates", "overview", "pairs", "year_csv", "year_report"]
