from core.limits import Limit

NOTE_LENGTH = Limit("note_length", 2_000, "A note can have at most %(maximum)s characters. Shorten it.")
TAG_LENGTH = Limit(
    "tag_length",
    40,
    "A tag can have at most %(maximum)s characters. Shorten it, or put the rest in the note.",
)
TAGS = Limit("tags", 10, "A hand or a tournament can have at most %(maximum)s tags. Take some off.")
NOTES = Limit(
    "notes",
    20_000,
    "At most %(maximum)s hands and tournaments can have tags or a note. Delete some that you no longer need.",
)
PLAYER_NOTES = Limit(
    "player_notes",
    20_000,
    "At most %(maximum)s opponents can have a note or a colour. Delete some that you no longer need.",
)
