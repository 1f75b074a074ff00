"""Tools for building and maintaining the project."""
