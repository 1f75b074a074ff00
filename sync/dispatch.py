"""Calling the API's own views from inside a request, as its caller."""

import json
from io import BytesIO
from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve

API = "/api/v1/"
_OF_ONE_REQUEST = ("HTTP_IF_", "HTTP_IDEMPOTENCY_")


def api_route(path: str) -> ResolverMatch | None:
    try:
        route = resolve(path)
    except Resolver404:
        return None
    return route if path.startswith(API) and hasattr(route.func, "cls") else None


def view_of(route: ResolverMatch) -> Any:
    function: Any = route.func
    return function.cls


def answers(route: ResolverMatch, method: str) -> bool:
    return method.lower() in (getattr(route.func, "actions", None) or dir(view_of(route)))


def inner_request(outer: HttpRequest, method: str, address: str, body: Any = None) -> HttpRequest:
    path, _, query = address.partition("?")
    content = b"" if body is None else json.dumps(body).encode()
    environ = {name: value for name, value in outer.META.items() if not name.startswith(_OF_ONE_REQUEST)}
    environ |= {
        "REQUEST_METHOD": method,
        "PATH_INFO": path.encode().decode("latin-1"),  # as WSGI carries bytes
        "QUERY_STRING": query,
        "HTTP_ACCEPT": "application/json",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(content)),
        "wsgi.input": BytesIO(content),
    }
    return WSGIRequest(environ)


def call(request: HttpRequest) -> Any:
    """The rendered reply. The path must be one that `api_route` knows."""
    route = request.resolver_match = resolve(request.path_info)
    response = route.func(request, *route.args, **route.kwargs)
    return response.render() if hasattr(response, "render") else response
