"""What in a new OpenAPI schema would break a client that was written against an old one."""


def breaking_changes(old, new):
    comparison = _Comparison(old, new)
    return [
        f"{method.upper()} {path}: {change}"
        for path, operations in old["paths"].items()
        for method, operation in operations.items()
        for change in comparison.operations(operation, new["paths"].get(path, {}).get(method))
    ]


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def operations(self, old, new):
        if new is None:
            yield "removed"
            return
        if old.get("operationId") != new.get("operationId"):
            yield "renamed, which renames it in generated clients"
        if _needs_token(new) and not _needs_token(old):
            yield "now needs a token"
        yield from self.values(_inputs(old), _inputs(new), "parameters", is_input=True)
        was, now = old.get("requestBody", {}), new.get("requestBody", {})
        if now.get("required") and not was.get("required"):
            yield "now needs a body"
        yield from self.contents(was, now, "request", is_input=True)
        for status, reply in old["responses"].items():
            if status in new["responses"]:
                replies = _resolved(self.old, reply), _resolved(self.new, new["responses"][status])
                yield from self.contents(*replies, f"reply {status}", is_input=False)
            elif status.startswith("2"):
                yield f"reply {status} removed"

    def contents(self, old, new, where, is_input):
        for kind, content in old.get("content", {}).items():
            if now := new.get("content", {}).get(kind):
                yield from self.values(content["schema"], now["schema"], where, is_input)
            else:
                yield f"{where} as {kind} removed"

    def values(self, old, new, where, is_input):
        """A request may come to accept more, and a reply to promise more. A reply's enumerations may grow."""
        old, new = _resolved(self.old, old), _resolved(self.new, new)
        if _kind(old) != _kind(new):
            yield f"{where} changed type"
            return
        narrow, wide = (old, new) if is_input else (new, old)
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{where} {'no longer takes' if is_input else 'can now be'} null"
        for name in sorted(set(wide.get("required", [])) - set(narrow.get("required", []))):
            yield f"{where}.{name} is {'now required' if is_input else 'no longer certain'}"
        if is_input and "enum" in new and ("enum" not in old or set(old["enum"]) - set(new["enum"])):
            yield f"{where} takes fewer values"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.values(field, new["properties"][name], f"{where}.{name}", is_input)
            else:
                yield f"{where}.{name} removed"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.values(old[inner], new[inner], f"{where}[]", is_input)
        for was, now in zip(old.get("oneOf", []), new.get("oneOf", []), strict=False):
            yield from self.values(was, now, where, is_input)


def _kind(value):
    return value.get("type"), value.get("format"), len(value.get("oneOf", []))


def _needs_token(operation):
    return all(operation.get("security", [{}]))


def _inputs(operation):
    """Parameters, as the fields of one object."""
    parameters = operation.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


def _resolved(document, node):
    if len(node.get("allOf", [])) == 1:  # a reference with a description or `nullable` beside it
        return _resolved(document, node["allOf"][0]) | {"nullable": node.get("nullable")}
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return document["components"][kind][name]
