from core.limits import Limit

EVENTS = Limit(
    "live_events", 2000, "A night's log can have at most %(maximum)s lines. Close it and start another."
)
CHIPS = Limit("live_chips", 10**12, "A count can be at most %(maximum)s chips. Check it for stray digits.")
LEVELS = Limit("blind_levels", 100, "A tournament can have at most %(maximum)s levels and breaks.")
LEVEL_MINUTES = Limit("level_minutes", 600, "A level can last at most %(maximum)s minutes.")
PAID_PLACES = Limit("paid_places", 100, "A tournament night can pay at most %(maximum)s places.")
COLOURS = Limit("chip_colours", 12, "A chip set can have at most %(maximum)s colours.")
