"""Every read that has a rule in it."""

from .bankrolls import Bankroll, bankroll, bankroll_at, bankroll_id, bankrolls, entry_fit, ticket_entry
from .entries import entries, is_superseded
from .exports import entries_csv, sessions_csv
from .months import limit_warnings, this_month
from .rooms import find_room, places, room_names, rooms
from .running import running_sessions
from .sessions import currencies, last_values, session_statistics, sessions
from .simulation import session_simulation

__all__ = [
    "Bankroll",
    "bankroll",
    "bankroll_at",
    "bankroll_id",
    "bankrolls",
    "currencies",
    "entries",
    "entries_csv",
    "entry_fit",
    "find_room",
    "is_superseded",
    "last_values",
    "limit_warnings",
    "places",
    "room_names",
    "rooms",
    "running_sessions",
    "session_simulation",
    "session_statistics",
    "sessions",
    "sessions_csv",
    "this_month",
    "ticket_entry",
]
