"""Omaha with four or five cards, played for the high hand."""
