"""Compressing replies, except those that carry a secret.

A compressed reply's length tells how much of it repeats. Whoever can put text beside a secret and watch the lengths
can guess the secret piece by piece (BREACH). So nothing is compressed unless its route is listed.
"""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from .monitoring.requests import readable_route

LARGE_BYTES = 1024
SECRET_NAMES = "token|secret|password|pix|payment_note|_url"
"""Parts of the names of fields that hold a token, a link or a way to pay someone."""

_FILLED_SECRET = re.compile(rf'(?:{SECRET_NAMES})\w*": ?(?!null|false|true|"")'.encode() + rb"\S")


class CompressionMiddleware(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_listed = request.resolver_match and (
            readable_route(request.resolver_match.route) in settings.COMPRESSED_ROUTES
        )
        if is_listed and isinstance(response, HttpResponse) and _is_large_and_plain(response):
            return super().process_response(request, response)
        return response


def _is_large_and_plain(response: HttpResponse) -> bool:
    """A listed route can still hold a secret now and then, as a job does whose result is a group's member."""
    is_json = response.get("Content-Type") == "application/json"
    return len(response.content) >= LARGE_BYTES and not (is_json and _FILLED_SECRET.search(response.content))
