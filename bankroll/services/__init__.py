"""Every write. Each takes the owner's lock, so that the quota and the names of rooms stay true."""

from .entries import delete_entry, record_entry, update_entry
from .importing import import_table
from .rooms import merge_rooms
from .rules import clear_reserve_rule, say_how_paid, set_monthly_limits, set_reserve_rule
from .running import (
    add_rebuy,
    discard_running_session,
    finish_session,
    remove_rebuy,
    start_session,
    update_running_session,
)
from .sessions import delete_session, log_session, mirror_game_night, update_session

__all__ = [
    "add_rebuy",
    "clear_reserve_rule",
    "delete_entry",
    "delete_session",
    "discard_running_session",
    "finish_session",
    "import_table",
    "log_session",
    "merge_rooms",
    "mirror_game_night",
    "record_entry",
    "remove_rebuy",
    "say_how_paid",
    "set_monthly_limits",
    "set_reserve_rule",
    "start_session",
    "update_entry",
    "update_running_session",
    "update_session",
]
