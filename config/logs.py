"""Where log lines go, and in which form."""

import sys
from typing import Any

from .environment import one_of


def logging_settings() -> dict[str, Any]:
    """A person at a terminal gets warnings as text. Anything else gets every request, as JSON."""
    is_watched = sys.stderr.isatty()
    form = one_of("FELTBOOK_LOG_FORMAT", "json", "text", default="text" if is_watched else "json")
    level = one_of(
        "FELTBOOK_LOG_LEVEL", "info", "warning", "error", default="warning" if is_watched else "info"
    )
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "json": {"class": "core.monitoring.logs.JsonFormatter"},
            "text": {"class": "core.monitoring.logs.TextFormatter"},
        },
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": form}},
        "root": {"handlers": ["stderr"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {
            **{ours: {"level": level.upper()} for ours in ("config", "core")},
            "django": {"level": "NOTSET"},
            "django.request": {"level": "ERROR"},
        },
    }
