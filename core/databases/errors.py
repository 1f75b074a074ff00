class BackupError(Exception):
    """Says what went wrong, and what the operator can do."""
