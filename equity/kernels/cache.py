"""Where compiled kernels are kept. This module does not import numba.

Numba notices only changes to a kernel's own file, not to the steps and constants that it imports. So each
version of the sources has a folder of its own.
"""

import hashlib
import os
import shutil
import sys
import threading
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent
SOURCES = [*sorted(_PACKAGE.rglob("*.py")), _PACKAGE.parent / "cards.py"]
_DIGEST_LENGTH = 16

compiling = threading.Event()
"""Set while this process waits for the kernels to be compiled. Calling one would then take seconds."""


def cache_folder() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("feltbook")) / f"feltbook-{_digest()}"


def drop_other_versions() -> None:
    own = cache_folder()
    for folder in set(own.parent.glob("feltbook-" + "[0-9a-f]" * _DIGEST_LENGTH)) - {own}:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def _digest() -> str:
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in SOURCES:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:_DIGEST_LENGTH]
