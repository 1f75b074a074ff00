"""The real settings, on a scratch data folder. With DATABASE_URL and REDIS_URL they use those servers."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_scratch = tempfile.mkdtemp(prefix="feltbook-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["FELTBOOK_DATA_DIR"] = _scratch
os.environ["FELTBOOK_THROTTLE"] = "off"
os.environ.setdefault("FELTBOOK_SECRET_KEY", "only-for-tests")
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".pytest_cache" / "kernels"))

from config.settings import *  # noqa: E402, F403
from config.settings import CACHES, DATABASES, LOGGING  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["NAME"] = f"{_scratch}/unused.sqlite3"
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/tests.sqlite3"}  # a file, so threads can share it
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
else:
    DATABASES["default"]["OPTIONS"]["options"] = "-c synchronous_commit=off"

ALLOWED_HOSTS = ["testserver", "localhost", "127.0.0.1"]
SECURE_SSL_REDIRECT = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CACHES["default"] = CACHES["local"]
ASIDE_SECONDS = None
WHITENOISE_AUTOREFRESH = True  # or each test's client would first list every static file
LOGGING["loggers"]["core"]["level"] = "WARNING"
EMBEDDED_WORKERS = 1  # tests take the turns themselves; tests/service has real workers
