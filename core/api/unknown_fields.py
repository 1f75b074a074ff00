"""A field that a write does not know draws a warning. It knows what the OpenAPI schema says that it takes.

A client may also send an object back as it was shown, so the fields of that object pass in silence.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

from django.core.exceptions import SuspiciousOperation
from django.http import QueryDict
from django.urls import resolve
from rest_framework import renderers
from rest_framework.exceptions import APIException
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from core.errors import Refusal
from core.remarks import Remark

from .fields import RemarkSerializer
from .schema import UNKNOWN_FIELDS_HEADER
from .shapes import Shape, shapes_of_write

LISTED_FIELDS = 20
LONGEST_NAME = 60
LONGEST_HEADER = 2000


class Unknown(NamedTuple):
    name: str
    """Spelt like a refusal's `field`: `players.2.buyin`."""
    likely: str | None

    @property
    def remark(self) -> Remark:
        if self.likely:
            return Remark(
                "unknown_field",
                "There is no field “%(name)s”, so it was ignored. Did you mean “%(likely)s”?",
                name=self.name,
                likely=self.likely,
            )
        return Remark("unknown_field", "There is no field “%(name)s”, so it was ignored.", name=self.name)


class JSONRenderer(renderers.JSONRenderer):
    """Adds the warnings. Every reply passes here, even one without a body or from a view called in process."""

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        if renderer_context and (unknown := unknown_fields(renderer_context["request"])):
            names = ", ".join(quote(each.name, safe="") for each in unknown)
            if len(names) > LONGEST_HEADER:  # a proxy would turn the reply into a 502
                names = names[:LONGEST_HEADER].rpartition(", ")[0]
            renderer_context["response"][UNKNOWN_FIELDS_HEADER] = names
            if isinstance(data, Mapping):
                warnings = RemarkSerializer([each.remark for each in unknown], many=True).data
                data = {**data, "warnings": [*data.get("warnings", []), *warnings]}
        return bytes(super().render(data, accepted_media_type, renderer_context))


def unknown_fields(request: Request) -> list[Unknown]:
    if request.method in SAFE_METHODS or not (sent := _body(request)):
        return []
    if not (shapes := shapes_of_write(resolve(request.path_info).func, str(request.method).lower())):
        return []
    taken, shown = shapes
    found = _in_form(sent, taken, shown) if isinstance(sent, QueryDict) else _in_json(sent, taken, shown)
    return list(islice(found, LISTED_FIELDS))


def _body(request: Request) -> Any:
    """A view that takes no body has not read it, and its work stands even if the body cannot be read."""
    with suppress(APIException, Refusal, SuspiciousOperation):
        return request.data
    return None


def _in_json(sent: Any, taken: Shape, shown: list[Shape], prefix: str = "") -> Iterator[Unknown]:
    if isinstance(sent, list):
        for index, item in enumerate(sent):
            yield from _in_json(item, taken, shown, f"{prefix}{index}.") if isinstance(item, dict) else ()
    elif isinstance(sent, dict):
        for name, value in sent.items():
            inner = [shape[name] for shape in shown if name in shape]
            if taken.get(name):
                yield from _in_json(value, taken[name], inner, f"{prefix}{name}.")
            elif name not in taken and (not inner or _stands_for_another(name, taken, sent)):
                label = "".join(filter(str.isprintable, name[:LONGEST_NAME]))
                yield Unknown(prefix + label, next(iter(get_close_matches(label, taken, n=1)), None))


def _stands_for_another(name: str, taken: Shape, sent: dict[str, Any]) -> bool:
    """A read-only `notes` that comes without the writable `note` is a misspelling, not an object sent back."""
    return bool(get_close_matches(name, taken.keys() - sent.keys(), cutoff=0.85))


def _in_form(form: QueryDict, taken: Shape, shown: list[Shape]) -> Iterator[Unknown]:
    """A form nests either as JSON text or in its names, as in `players[0]name`."""
    for key, value in form.items():
        name, sent = key, value
        if nested := re.fullmatch(r"(\w+)\[(\d+)\](.*)", key):
            name, index, inner = nested.groups()
            if taken.get(name) and inner:
                yield from _in_json({inner: None}, taken[name], [], f"{name}.{index[:9]}.")
                continue
        elif taken.get(name) and isinstance(value, str):
            with suppress(ValueError, RecursionError):
                sent = json.loads(value)
        # Nothing is shown as a form, so only what is nested in one can have been sent back.
        yield from _in_json({name: sent}, taken, shown if name in taken else [])
