"""Every write to a live night. Each holds the owner's lock and reads afresh inside it."""

from .events import Origin, check_log, check_open, log_event, strike_event
from .nights import (
    change_night,
    close_night,
    delete_night,
    reopen_night,
    set_chip_set,
    set_link,
    start_night,
    valid_colours,
)
from .taps import Tap, preview_deal

__all__ = [
    "Origin",
    "Tap",
    "change_night",
    "check_log",
    "check_open",
    "close_night",
    "delete_night",
    "log_event",
    "preview_deal",
    "reopen_night",
    "set_chip_set",
    "set_link",
    "start_night",
    "strike_event",
    "valid_colours",
]
