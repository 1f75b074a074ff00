"""Omaha's kernels. A hand plays exactly two of its four or five cards, with exactly three of the board's."""
