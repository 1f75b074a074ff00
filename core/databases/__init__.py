"""The operator's backups of the whole database, and the move from SQLite to PostgreSQL."""

from .backups import back_up, restore
from .errors import BackupError

__all__ = ["BackupError", "back_up", "restore"]
