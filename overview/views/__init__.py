"""Thin doors into the selectors and services."""
