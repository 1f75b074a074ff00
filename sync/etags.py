"""An ETag is a hash of an object as it is shown, so it changes exactly when the object does.

A view whose reply also has figures that move by themselves, such as a clock, names the others in `state_fields`.
Its tag then has two parts, and `If-Match` compares only the first.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

from rest_framework.renderers import JSONRenderer


def digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=8).hexdigest()


def state_of(shown: Mapping[str, Any], view: Any) -> str:
    fields = getattr(view, "state_fields", None)
    return digest(JSONRenderer().render({name: shown[name] for name in fields} if fields else shown))


def etag_of(response: Any, view: Any) -> str:
    """For a reply that has been rendered."""
    fields, whole = getattr(view, "state_fields", ()), digest(response.content)
    is_one_object = fields and isinstance(response.data, Mapping) and response.data.keys() >= set(fields)
    return f'"{state_of(response.data, view)}.{whole}"' if is_one_object else f'"{whole}"'


def states_in(header: str) -> set[str]:
    """Weak tags count, since compression weakens ours.

    >>> sorted(states_in('W/"a1.b2", "c3"'))
    ['a1', 'c3']
    """
    return {tag.strip().removeprefix("W/").strip('"').partition(".")[0] for tag in header.split(",")}
