"""Every read that has a rule in it."""

from .bankrolls import Bankroll, bankroll, bankroll_at, bankrolls, entry_fit, ticket_entry
from .entries import entries
from .exports import entries_csv, sessions_csv
from .months import limit_warnings, this_month
from .rooms import find_room, rooms
from .sessions import currencies, last_values, session_simulation, session_statistics, sessions

__all__ = [
    "Bankroll",
    "bankroll",
    "bankroll_at",
    "bankrolls",
    "currencies",
    "entries",
    "entries_csv",
    "entry_fit",
    "find_room",
    "last_values",
    "limit_warnings",
    "rooms",
    "session_simulation",
    "session_statistics",
    "sessions",
    "sessions_csv",
    "this_month",
    "ticket_entry",
]
