from .account.deletion import EraseWork  # noqa: F401
