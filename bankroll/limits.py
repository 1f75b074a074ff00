from core.limits import Limit
from core.remarks import N_

NAME_LENGTH = Limit("session_name_length", 100, N_("This can be at most %(maximum)s characters long."))
NOTES_LENGTH = Limit("session_notes_length", 5000, N_("Notes can be at most %(maximum)s characters long."))
MINUTES = Limit("session_minutes", 31 * 24 * 60, N_("A session can last at most %(maximum)s minutes."))
COUNT = Limit("session_count", 10**7, N_("This number can be at most %(maximum)s."))
IMPORTED_ROWS = Limit(
    "imported_sessions", 50_000, N_("A file can hold at most %(maximum)s rows. Split it and send each part.")
)
HORIZON = Limit("simulated_sessions", 5000, N_("A simulation can look at most %(maximum)s sessions ahead."))
REBUYS = Limit("session_rebuys", 200, N_("A running session can hold at most %(maximum)s rebuys."))
