"""Measurements of speed and memory; see docs/development.md."""
