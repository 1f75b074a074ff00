"""A home game while it is played: its log, its clock, and the links that follow it or keep it."""
