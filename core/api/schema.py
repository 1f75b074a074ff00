"""The OpenAPI schema's account of refusals, retries and warnings, which drf-spectacular cannot see."""

from http import HTTPStatus
from typing import Any

from core import idempotency

from .problems import MEDIA_TYPE

UNKNOWN_FIELDS_HEADER = "Unknown-Fields"

_TEXT = {"type": "string"}
_PROBLEM = {
    "type": "object",
    "description": "A refusal (RFC 9457). Programs read `code`; `detail` is in the user's language.",
    "required": ["title", "status", "code", "detail"],
    "properties": {
        "title": _TEXT,
        "status": {"type": "integer"},
        "code": _TEXT,
        "detail": _TEXT,
        "errors": {
            "type": "array",
            "items": {
                "type": "object",
                "required": ["field", "code", "detail"],
                "properties": {"field": {**_TEXT, "nullable": True}, "code": _TEXT, "detail": _TEXT},
            },
        },
    },
}
_EXAMPLES = {
    400: ("invalid", "email: Enter a valid email address."),
    401: ("not_authenticated", "Sign in, and send the token as “Authorization: Bearer <token>”."),
    403: ("plan_required", "This needs the Pro plan."),
    404: ("not_found", "There is nothing here. Check the address and its trailing slash."),
    408: ("request_timeout", "The request stopped arriving, and nothing was stored. Send it again."),
    409: ("conflict", "This clashes with what is already stored."),
    410: ("cursor_expired", "This cursor is too old. Start again with none."),
    411: ("length_required", "Send the request with a Content-Length header."),
    412: ("stale", "This has changed since you read it, so nothing was written."),
    413: ("too_large", "A request can hold at most 5,242,880 bytes, files apart. Send less."),
    415: ("unsupported_media_type", 'Unsupported media type "text/plain" in request.'),
    429: ("throttled", "Request was throttled. Expected available in 12 seconds."),
    503: ("busy", "The service is busy. Try again in a few seconds."),
}


def add_problem_responses(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    components = result.setdefault("components", {})
    components.setdefault("schemas", {})["Problem"] = _PROBLEM
    components["responses"] = {_name(status): _response(status) for status in _EXAMPLES}
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for status in _statuses(method, operation):
                reference = {"$ref": f"#/components/responses/{_name(status)}"}
                operation["responses"].setdefault(str(status), reference)
    return result


def add_idempotency_key(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    parameter = {
        "name": idempotency.HEADER,
        "in": "header",
        "required": False,
        "description": f"Any unique text, such as a UUID. For {idempotency.DAYS_KEPT} days, the same request "
        "with the same key gets the first reply again and records nothing. Another request with it is a 409.",
        "schema": {"type": "string", "maxLength": idempotency.LONGEST_KEY},
    }
    for path, operations in result["paths"].items():
        post = operations.get("post", {})
        if any(post.get("security", [])) and not path.startswith(idempotency.SECRET_ROUTES):
            post.setdefault("parameters", []).append(parameter)
    return result


def add_unknown_field_warnings(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    components = result["components"]
    components.setdefault("headers", {})["UnknownFields"] = {
        "description": "The fields that the request sent and the route does not know, which were ignored. "
        "They are percent-encoded and separated by commas.",
        "schema": _TEXT,
    }
    warnings = {
        "type": "array",
        "items": {"$ref": "#/components/schemas/Remark"},
        "readOnly": True,
        "description": "Only in the reply to a write that sent a field which it does not know: `unknown_field`.",
    }
    for reply in _replies_to_writes(result):
        reply.setdefault("headers", {})[UNKNOWN_FIELDS_HEADER] = {
            "$ref": "#/components/headers/UnknownFields"
        }
        if reference := reply.get("content", {}).get("application/json", {}).get("schema", {}).get("$ref"):
            shown = components["schemas"][reference.rpartition("/")[2]]
            shown.get("properties", {}).setdefault("warnings", warnings)
    return result


def _replies_to_writes(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        reply
        for operations in result["paths"].values()
        for method, operation in operations.items()
        for status, reply in operation["responses"].items()
        if method != "get" and status.startswith("2")
    ]


def _statuses(method: str, operation: dict[str, Any]) -> list[int]:
    statuses = [400, 403, 404, 429, 503]
    if any(operation.get("security", [])):
        statuses.append(401)
    if method != "get":
        statuses.append(409)
    if "requestBody" in operation:
        statuses += [408, 411, 413, 415]
    return sorted(statuses)


def _name(status: int) -> str:
    return f"Problem{status}"


def _response(status: int) -> dict[str, Any]:
    code, detail = _EXAMPLES[status]
    title = HTTPStatus(status).phrase
    example = {"title": title, "status": status, "code": code, "detail": detail}
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}, "example": example}}
    response: dict[str, Any] = {"description": title, "content": content}
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response["headers"] = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}
    return response
