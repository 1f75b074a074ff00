"""The names of the fields that a write takes and shows, read from its part of the OpenAPI schema."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from django.urls import path
from drf_spectacular.settings import spectacular_settings

Shape = dict[str, "Shape"]
"""An object's fields, each with the shape of the objects that it holds. A list has the shape of its items."""


@cache
def shapes_of_write(view: Callable[..., Any], method: str) -> tuple[Shape, list[Shape]] | None:
    """What a write takes, and how its own reply and a `GET` of its address show the same object."""
    generator = spectacular_settings.DEFAULT_GENERATOR_CLASS(patterns=[path("route/", view)])
    operations = generator.parse(None, True).get("/route/", {})  # without the hooks, which expect every route
    components = generator.registry.build({}).get("schemas", {})
    if method not in operations:
        return None

    def shape_of(body: dict[str, Any]) -> Shape:
        return _shape({"anyOf": [each["schema"] for each in body.get("content", {}).values()]}, components)

    taken = shape_of(operations[method].get("requestBody", {}))
    replies = [
        shape_of(reply)
        for each in (method, "get")
        for status, reply in operations.get(each, {}).get("responses", {}).items()
        if status.startswith("2")
    ]
    # The object may be a part of the reply, as a transfer is of its game. It is the part most like the write.
    likest = [max(_parts(reply), key=lambda part: len(part.keys() & taken.keys())) for reply in replies]
    shown = [shape for shape in likest if not taken or shape.keys() & taken.keys()]
    return taken, [*shown, {"warnings": {}}]


def _shape(schema: dict[str, Any], components: dict[str, Any]) -> Shape:
    if "$ref" in schema:
        others = dict(components)  # without itself, in case it holds more of its own kind
        return _shape(others.pop(schema["$ref"].rpartition("/")[2], {}), others)
    shape = {name: _shape(field, components) for name, field in schema.get("properties", {}).items()}
    for keyword in ("allOf", "anyOf", "oneOf"):
        for part in schema.get(keyword, []):
            shape |= _shape(part, components)
    return _shape(schema["items"], components) if "items" in schema else shape


def _parts(shape: Shape) -> Iterator[Shape]:
    yield shape
    for inner in shape.values():
        yield from _parts(inner)
