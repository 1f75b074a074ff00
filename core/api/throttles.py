"""Request rates. The counts live in the cache, which is Redis when there are several processes."""

import hashlib
import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle


def spend(scope: str, who: str) -> None:
    """Count one request against a scope of `settings.RATES`, or refuse it until the window ends."""
    if not settings.THROTTLE:
        return
    allowed, seconds = settings.RATES[scope]
    window, elapsed = divmod(int(time.time()), seconds)
    key = f"rate:{scope}:{window}:{hashlib.sha256(who.encode(errors='replace')).hexdigest()}"
    # `add` and `incr` are each atomic; DRF's own throttles read and then write, and so undercount.
    if not cache.add(key, 1, seconds + 1) and cache.incr(key) > allowed:
        raise Throttled(seconds - elapsed)


def client_address(request: HttpRequest | Request) -> str:
    """`X-Forwarded-For` is believed only as far as `FELTBOOK_PROXIES` says."""
    any_request: Any = request
    return str(BaseThrottle().get_ident(any_request))


class RateThrottle(BaseThrottle):
    """Counts by user, or by address for strangers, in the view's `throttle_scope`."""

    def allow_request(self, request: Request, view: object) -> bool:
        who = str(request.user.pk) if request.user.is_authenticated else client_address(request)
        spend(getattr(view, "throttle_scope", "api"), who)
        return True
