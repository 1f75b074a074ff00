"""Requests that are an operation's own example but for one extreme value. Random ones seldom get as far."""

_BY_FORMAT = {
    "date": ["0001-01-01", "9999-12-31"],
    "date-time": ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59"],
    "decimal": ["0", "999999999999.99"],
    "uuid": ["x"],
}
_BY_TYPE = {"integer": [0, 10**30], "number": [0, 1e308], "string": ["a\0b"]}


def extreme_requests(document, described):
    """Keyword arguments for a Schemathesis case."""
    for parameter in described.get("parameters", []):
        if parameter["in"] == "query":
            yield from ({"query": {parameter["name"]: value}} for value in _extremes(parameter["schema"]))
    if not (body := described.get("requestBody", {}).get("content", {}).get("application/json")):
        return
    example = next(iter(body.get("examples", {}).values()), {}).get("value", {})
    component = document["components"]["schemas"].get(body["schema"].get("$ref", "").rpartition("/")[2], {})
    fields = component.get("properties", {})
    for change in [{}, *({name: value} for name, field in fields.items() for value in _extremes(field))]:
        yield {"body": example | change, "media_type": "application/json"}


def _extremes(field):
    if "items" in field:
        return [[value, value] for value in _extremes(field["items"])]
    return (
        [] if "enum" in field else _BY_FORMAT.get(field.get("format")) or _BY_TYPE.get(field.get("type"), [])
    )
