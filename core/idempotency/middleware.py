from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from rest_framework.exceptions import APIException
from rest_framework.request import Request

from core.api.scopes import allows, scope_of
from core.errors import BodyTooLarge, Refusal
from core.limits import REQUEST_BYTES, UPLOAD_BYTES
from core.middleware import Handler, refusal_reply
from core.uploads import body_length

from . import CSRF_FIELD, FIELD, HEADER, LONGEST_KEY, SECRET_ROUTES, fingerprints
from .replies import once, once_outside_transaction

LARGE_BODY_BYTES = 2**16


class IdempotencyMiddleware:
    """Applies to a signed-in user's POST that carries a key. Strangers' requests leave no trace."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or request.path_info.startswith(SECRET_ROUTES):
            return self.get_response(request)
        try:
            view = resolve(request.path_info).func
        except Resolver404:
            return self.get_response(request)
        try:
            if key := request.headers.get(HEADER):
                return self._with_header(request, view, key)
            return self._with_field(request, view)
        except Refusal as refusal:
            return refusal_reply(request, refusal)

    def _with_header(self, request: HttpRequest, view: Any, key: str) -> HttpResponse:
        answer = partial(self.get_response, request)
        if (owner_id := caller_id(request, view)) is None:
            return answer()
        if len(key) > LONGEST_KEY or not key.encode().decode("ascii", "ignore").isprintable():
            raise Refusal(
                "invalid_idempotency_key",
                "An Idempotency-Key is text of at most %(maximum)s characters, such as a UUID.",
                maximum=LONGEST_KEY,
            )
        limit = UPLOAD_BYTES if _is_multipart(request) else REQUEST_BYTES
        if body_length(request) > limit.maximum:
            raise limit.refusal(BodyTooLarge)
        with fingerprints.spare_body() as copy:
            fingerprint = fingerprints.of_body(request, copy)
            return _once(request, view)(owner_id=owner_id, key=key, fingerprint=fingerprint, answer=answer)

    def _with_field(self, request: HttpRequest, view: Any) -> HttpResponse:
        answer = partial(self.get_response, request)
        # A view that is exempt from the CSRF check reads its own body, perhaps with its own upload handlers.
        if getattr(view, "csrf_exempt", False) or not request.user.is_authenticated:
            return answer()
        may_write = not hasattr(view, "writing_button") or view.writing_button in request.POST
        if not may_write or not {FIELD, CSRF_FIELD} & request.POST.keys():
            return answer()
        # The key is among the fields. Someone who goes back and changes the others means a new request.
        fingerprint = fingerprints.of_form(request)
        guard = _once(request, view) if FIELD in request.POST else once_outside_transaction
        return guard(owner_id=request.user.pk, key=fingerprint, fingerprint=fingerprint, answer=answer)


def _once(request: HttpRequest, view: Any) -> Callable[..., HttpResponse]:
    """A view whose work is long says so with `is_lengthy`, and must not run inside the key's transaction."""
    has_large_file = _is_multipart(request) and body_length(request) > LARGE_BODY_BYTES
    is_lengthy = getattr(getattr(view, "cls", view), "is_lengthy", False)
    return once_outside_transaction if has_large_file or is_lengthy else once


def _is_multipart(request: HttpRequest) -> bool:
    return request.content_type == "multipart/form-data"


def caller_id(request: HttpRequest, view: Any) -> Any:
    """Whom the view will take the caller for. The public calculators take everyone for a stranger."""
    if not hasattr(view, "cls"):
        return request.user.pk
    classes = view.initkwargs.get("authentication_classes", view.cls.authentication_classes)
    try:
        caller = Request(request, authenticators=[each() for each in classes])
        owner_id, scope = caller.user.pk, scope_of(caller)
    except APIException:
        return None
    # A narrow token must meet the view's refusal, and not a reply that was kept for another token.
    action = getattr(view, "actions", {}).get("post", "post")
    return owner_id if allows(view.cls, scope, action) else None
