"""One set of settings for both ways to run: embedded, or on PostgreSQL and Redis."""

import os
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from core.limits import REQUEST_BYTES, UPLOAD_FILES

from .compressed import COMPRESSED_ROUTES  # noqa: F401
from .environment import (
    DATA_DIR,
    DATABASE_URL,
    PRODUCTION,
    REDIS_URL,
    env,
    listed,
    one_of,
    public_url,
    secret_key,
    whole_number,
)
from .logs import logging_settings

django_stubs_ext.monkeypatch()  # lets Django's classes take type parameters

# Feltbook's own

DEFAULT_PLAN = one_of("FELTBOOK_DEFAULT_PLAN", "free", "pro", "max")
SIGN_UP_IS_OPEN = one_of("FELTBOOK_SIGN_UP", "open", "closed") == "open"
PUBLIC_URL = public_url()
UPGRADE_URL = env.str("FELTBOOK_UPGRADE_URL", "")
PROXIES = whole_number("FELTBOOK_PROXIES", 0, least=0)
METRICS_TOKEN = env.str("FELTBOOK_METRICS_TOKEN", "")
PULSE_FILE = env.str("FELTBOOK_PULSE_FILE", "")
STALL_SECONDS = whole_number("FELTBOOK_STALL_SECONDS", 30, least=1)
LOCK_SECONDS = whole_number("FELTBOOK_LOCK_SECONDS", 20, least=1)
ASIDE_SECONDS: tuple[float, float] | None = (0.1, 1.0)  # None runs such tasks in the request, for tests

THROTTLE = one_of("FELTBOOK_THROTTLE", "on", "off") == "on"
RATES = {  # scope: (requests, seconds)
    "api": (1200, 60),
    "calculator": (120, 60),
    "claim": (30, 60),
    "sign_in": (20, 60),
    "account": (10, 300),
    "reset": (3, 900),
    "export": (6, 3600),
}

EMBEDDED_WORKERS = 0 if REDIS_URL else 2
# Without Redis, request rates are counted in the memory of one process.
WEB_PROCESSES = whole_number("FELTBOOK_WEB_PROCESSES", 2, least=1) if REDIS_URL else 1
WEB_THREADS = 24  # they wait for the database more than they compute
JOB_TURN_SECONDS = 2.0
JOB_STALE_SECONDS = whole_number("FELTBOOK_JOB_STALE_SECONDS", 12, least=1)
JOB_DAYS_KEPT = whole_number("FELTBOOK_JOB_DAYS_KEPT", 30, least=1)

os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "kernels"))
# Our matrices are small and each worker has one core, so BLAS's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Django

SECRET_KEY = secret_key()
DEBUG = False
ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = REQUEST_BYTES.maximum
DATA_UPLOAD_MAX_NUMBER_FILES = UPLOAD_FILES.maximum
FILE_UPLOAD_HANDLERS = ["core.uploads.SpoolingHandler"]

INSTALLED_APPS = [
    "web",
    "sync",
    "backup",
    "mentor",
    "overview",
    "settlement",
    "live",
    "bankroll",
    "cash",
    "tracker",
    "tournaments",
    "hands",
    "notes",
    "imports",
    "histories",
    "equity",
    "accounts",
    "core",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]

MIDDLEWARE = [
    "core.monitoring.probes.answer_probes",
    "core.monitoring.requests.observe_requests",
    "core.middleware.HttpsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "core.compressed_replies.CompressionMiddleware",
    "web.middleware.content_security_policy",
    "corsheaders.middleware.CorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "core.middleware.require_whole_body",
    "core.uploads.release_uploads",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.authentication.preferences_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "web.middleware.RefusalPageMiddleware",
    "core.idempotency.middleware.IdempotencyMiddleware",
    "sync.conditions.conditional_requests",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "web.context.sign_up",
            ]
        },
    }
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # straight from the apps, so there is nothing to collect

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pt-br", "Português")]
TIME_ZONE = "America/Sao_Paulo"

# Storage

DATABASES: dict[str, dict[str, Any]]
if DATABASE_URL:
    DATABASES = {"default": env.db_url_config(DATABASE_URL)}
    if "postgresql" not in DATABASES["default"].get("ENGINE", ""):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.")
    # A server that vanishes without a word must become an error, or a thread would wait for it for hours.
    _patience = {"connect_timeout": 5, "keepalives_idle": 20, "keepalives_interval": 5, "keepalives_count": 4}
    DATABASES["default"]["OPTIONS"] = _patience | DATABASES["default"].get("OPTIONS", {})
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "feltbook.sqlite3",
            "OPTIONS": {
                # A transaction that starts as a reader cannot wait for the write lock: it fails at once.
                "transaction_mode": "IMMEDIATE",
                "timeout": LOCK_SECONDS,
                "init_command": "PRAGMA journal_mode=WAL",
            },
        }
    }
DATABASES["default"] |= {"CONN_MAX_AGE": 300, "CONN_HEALTH_CHECKS": True}

# Two installations may share a Redis. They must not share counts, or messages, which hold row ids.
_INSTALLATION = f"feltbook:{DATABASES['default']['NAME']}"
_IN_MEMORY = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
CACHES: dict[str, dict[str, Any]] = {"default": _IN_MEMORY, "local": _IN_MEMORY}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": _INSTALLATION,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }

# Accounts and security

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "sign-in"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
PASSWORD_RESET_TIMEOUT = 3600
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
KNOX_TOKEN_MODEL = "knox.AuthToken"
REST_KNOX = {
    "AUTH_HEADER_PREFIX": "Bearer",
    "TOKEN_TTL": timedelta(days=90),
    "AUTO_REFRESH": True,
    "MIN_REFRESH_INTERVAL": 24 * 3600,
}

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *listed("FELTBOOK_ALLOWED_HOSTS")]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PRODUCTION and not PUBLIC_URL.startswith("http://"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
SILENCED_SYSTEM_CHECKS = ["security.W001"]  # it looks for SecurityMiddleware by name; ours is a subclass

CORS_ALLOWED_ORIGINS = listed("FELTBOOK_CORS_ORIGINS")
CORS_EXPOSE_HEADERS = ["etag", "retry-after", "x-request-id", "unknown-fields"]
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "accept",
    "authorization",
    "content-type",
    "idempotency-key",
    "if-match",
    "if-none-match",
]

EMAIL_BACKEND = (
    "core.mail.UnconfiguredBackend" if PRODUCTION else "django.core.mail.backends.console.EmailBackend"
)
if _email_url := env.str("FELTBOOK_EMAIL_URL", ""):
    vars().update(env.email_url_config(_email_url))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("FELTBOOK_EMAIL_FROM", "") or "Feltbook <feltbook@localhost>"

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated", "core.api.scopes.InScope"],
    "DEFAULT_THROTTLE_CLASSES": ["core.api.throttles.RateThrottle"],
    "DEFAULT_PARSER_CLASSES": ["core.api.requests.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["core.api.unknown_fields.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "core.api.lists.Pagination",
    "DEFAULT_FILTER_BACKENDS": [
        "core.api.lists.UpdatedSinceFilter",
        "django_filters.rest_framework.DjangoFilterBackend",
    ],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "core.api.problems.handle_exception",
    "NUM_PROXIES": PROXIES,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "DEFAULT_GENERATOR_CLASS": "core.api.generator.SchemaGenerator",
    "TITLE": "Feltbook",
    "DESCRIPTION": "A poker player's books. Money is a decimal string, and a ratio is a fraction.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # Enumerations stay inline: they may gain values, and unrelated ones share names such as `kind`.
    "POSTPROCESSING_HOOKS": [
        "core.api.schema.add_problem_responses",
        "core.api.schema.add_idempotency_key",
        "sync.schema.add_conditions",
        "core.api.schema.add_unknown_field_warnings",
    ],
}

# Celery

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "config.broker:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # A request that cannot send its message gives up at once; a worker reconnects for ever.
    {"socket_connect_timeout": 1, "socket_timeout": 3, "max_retries": 0}
    if REDIS_URL
    else {"polling_interval": 0.01}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = _INSTALLATION
CELERY_DB_REUSE_MAX = 1000  # or each task reconnects; the worker checks its connection as a request does
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = bool(REDIS_URL)  # with a prefetch of one, a busy worker reserves nothing
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False  # a turn does not need the broker

LOGGING = logging_settings()
