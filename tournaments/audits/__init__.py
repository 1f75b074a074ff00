"""Audited files: results from outside the room, which confirm many tournaments at once."""
