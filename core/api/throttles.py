"""Request rates. The counts live in the cache, which is Redis when there are several processes."""

import hashlib
import ipaddress
import re
import time
from typing import Any

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from redis import RedisError
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from core.outages import Breaker

_shared = Breaker("Redis does not answer, so each process counts request rates by itself", RedisError)


def spend(scope: str, who: str) -> None:
    """Count one request against a scope of `settings.RATES`, or refuse it until the window ends."""
    if not settings.THROTTLE:
        return
    allowed, seconds = settings.RATES[scope]
    window, elapsed = divmod(int(time.time()), seconds)
    key = f"rate:{scope}:{window}:{hashlib.sha256(who.encode(errors='replace')).hexdigest()}"
    count = _shared.attempt(lambda: _count(caches["default"], key, seconds))
    if (count or _count(caches["local"], key, seconds)) > allowed:
        raise Throttled(seconds - elapsed)


def client_address(request: HttpRequest | Request) -> str:
    """`X-Forwarded-For` is believed only as far as `FELTBOOK_PROXIES` says."""
    any_request: Any = request
    return subscriber(str(BaseThrottle().get_ident(any_request)))


def subscriber(address: str) -> str:
    """What one client cannot vary. Some proxies add the port, and an IPv6 client has a whole /64 to itself.

    >>> [subscriber(each) for each in ("192.0.2.7:51234", "::ffff:192.0.2.7", "[2001:db8::1:2]:443")]
    ['192.0.2.7', '192.0.2.7', '2001:db8::/64']
    """
    bare = re.sub(r"^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$", r"\1\2", address)
    try:
        version_6 = ipaddress.IPv6Address(bare)
    except ValueError:
        return bare
    return str(version_6.ipv4_mapped or ipaddress.IPv6Network((int(version_6), 64), strict=False))


class RateThrottle(BaseThrottle):
    """Counts by user, or by address for strangers, in the view's `throttle_scope`."""

    def allow_request(self, request: Request, view: object) -> bool:
        who = str(request.user.pk) if request.user.is_authenticated else client_address(request)
        spend(getattr(view, "throttle_scope", "api"), who)
        return True


def _count(cache: BaseCache, key: str, seconds: int) -> int:
    # `add` and `incr` are each atomic; DRF's own throttles read and then write, and so undercount.
    try:
        return 1 if cache.add(key, 1, seconds + 1) else cache.incr(key)
    except ValueError:  # the key was dropped between the two
        return 1
