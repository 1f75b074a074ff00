"""Studying the hands. Everything but `selectors` is plain arithmetic, in chips and never in money but for ICM.

`blinds`, `positions`, `preflop` and `luck` read one parsed hand, and run for each hand of an import. `report`
reads the rows that they leave, so a review parses nothing. `replay` and `prizes` parse on demand.
"""
