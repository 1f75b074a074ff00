"""The rooms' text, as values. `reading` is the way in."""
