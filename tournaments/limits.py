from core.limits import Limit

UNPACKED_BYTES = Limit(
    "unpacked_bytes",
    8 * 2**30,
    "An upload can unpack to at most %(maximum)s bytes. Send it in several parts.",
)
FILE_BYTES = Limit(
    "room_file_bytes", 2**30, "One file can unpack to at most %(maximum)s bytes. Export a shorter period."
)
ZIP_MEMBERS = Limit(
    "zip_members", 200_000, "An upload can hold at most %(maximum)s files. Send it in several parts."
)
ZIP_NESTING = Limit(
    "zip_nesting", 4, "ZIPs can be nested at most %(maximum)s deep. Unpack this one and send what is in it."
)
LINE_CHARACTERS = Limit(
    "room_line_characters", 2000, "A line is longer than %(maximum)s characters, which no room writes."
)
HAND_CHARACTERS = Limit(
    "hand_characters", 100_000, "A hand is longer than %(maximum)s characters, which no room writes."
)
RECORD_CHARACTERS = Limit(
    "summary_characters",
    16 * 2**20,
    "No hand or summary starts within %(maximum)s characters, so the rest of the file was not read.",
)
TOURNAMENT_HANDS = Limit(
    "hands_per_tournament", 20_000, "One tournament can hold at most %(maximum)s hands; these were left out."
)
STORED_BYTES = Limit(
    "stored_room_bytes",
    4 * 2**30,
    "An account can keep at most %(maximum)s bytes of compressed room files. Delete some imports first.",
)
LISTED_PROBLEMS = Limit("listed_problems", 2000, "A report lists at most %(maximum)s problems.")
SCREEN_NAMES = Limit("screen_names", 20, "An account can declare at most %(maximum)s screen names.")
AUDITS = Limit("audits", 60, "An account can keep at most %(maximum)s audited files. Delete an older one.")
AUDIT_ROWS = Limit(
    "audit_rows", 20_000, "An audited file can have at most %(maximum)s rows. Split it by dates."
)
CHANGED_AT_ONCE = Limit(
    "tournaments_changed_at_once",
    10_000,
    "At most %(maximum)s tournaments can be changed at once. Narrow the filter, by dates for example.",
)
