"""The whole account: taking everything out, and deleting it."""
