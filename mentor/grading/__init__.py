"""Grading push/fold decisions: `spots` finds them, `grades` solves them, and `leaks` adds them up."""
