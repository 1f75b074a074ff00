from .restoring import Restored, restore

__all__ = ["Restored", "restore"]
