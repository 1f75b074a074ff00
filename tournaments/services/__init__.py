"""Writes. The API, the pages and the commands all come through here."""
