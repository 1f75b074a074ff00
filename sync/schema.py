"""What the feed and the conditional requests add to the schema."""

from typing import Any

_TAG = {"schema": {"type": "string"}, "in": "header", "required": False}
_IF_MATCH = _TAG | {
    "name": "If-Match",
    "description": "The object's ETag. If it has changed since, 412 `stale`.",
}
_IF_NONE_MATCH = _TAG | {"name": "If-None-Match", "description": "An ETag. If nothing has changed, 304."}


def add_conditions(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    for operations in result["paths"].values():
        for method, operation in operations.items():
            if method == "get" and "application/json" in operation["responses"].get("200", {}).get(
                "content", {}
            ):
                operation.setdefault("parameters", []).append(_IF_NONE_MATCH)
                operation["responses"]["304"] = {"description": "Nothing has changed."}
            elif method != "get" and any(operation.get("security", [])):
                operation.setdefault("parameters", []).append(_IF_MATCH)
                operation["responses"]["412"] = _problem(412)
    result["paths"]["/api/v1/changes/"]["get"]["responses"]["410"] = _problem(410)
    # Some types' shapes fit one another, and it is the change's `type` that tells them apart.
    changed = result["components"]["schemas"]["ChangedObject"]
    changed["anyOf"] = changed.pop("oneOf")
    return result


def _problem(status: int) -> dict[str, str]:
    return {"$ref": f"#/components/responses/Problem{status}"}
