"""Keeping the derived rows true.

`rebuilding` reads a dossier's texts again, and is the one path for importing, undoing and re-reading.
`restating` only lays links and corrections over the facts already read, so it is cheap.
"""
