"""A user's data, out and back in."""
