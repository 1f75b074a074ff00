import json

import pytest

from core.limits import REQUEST_BYTES, REQUEST_VALUES
from tests.support import ok, refused


def post(client, body, **extra):
    return client.post("/api/v1/auth/login/", body, content_type="application/json", **extra)


def test_field_errors_are_listed_by_field(anonymous):
    problem = refused(post(anonymous, '{"email": "x"}'), 400, "invalid")
    assert [(error["field"], error["code"]) for error in problem["errors"]] == [
        ("email", "invalid"),
        ("password", "required"),
    ]


@pytest.mark.parametrize("body", ["{", "[" * 10_000, '{"a": NaN}'], ids=["cut", "deep", "nan"])
def test_bad_json_is_a_problem_document(anonymous, body):
    refused(post(anonymous, body), 400, "parse_error")


def test_a_body_past_the_stated_limit_is_refused(anonymous):
    assert ok(anonymous.get("/api/v1/limits/"))["limits"]["request_bytes"] == REQUEST_BYTES.maximum
    refused(post(anonymous, " " * (REQUEST_BYTES.maximum + 1)), 413, "too_large")


@pytest.mark.parametrize("kind", ["json", "multipart"])
def test_too_many_values_are_refused_before_each_is_found_wrong(anonymous, kind):
    def calculate(merges):
        body = {"merges": merges if kind == "json" else json.dumps(merges)}
        return anonymous.post("/api/v1/settlements/calculate/", body, format=kind)

    assert (
        refused(calculate([0] * 2 * REQUEST_VALUES.maximum), 400, "too_large")["limit"] == REQUEST_VALUES.name
    )
    assert len(refused(calculate([0] * 1000), 400, "invalid")["errors"]) == 100


def test_what_is_inside_a_string_is_no_value(anonymous):
    body = json.dumps(
        {"email": "a@example.com", "password": "x", "unused": '\\",[{' * REQUEST_VALUES.maximum}
    )
    refused(post(anonymous, body), 400, "wrong_credentials")


def test_a_chunked_body_is_refused_rather_than_read_as_empty(anonymous):
    refused(
        post(anonymous, "{}", CONTENT_LENGTH="", HTTP_TRANSFER_ENCODING="chunked"), 411, "length_required"
    )


@pytest.mark.parametrize("path", ["nothing/", "me", "jobs/not-an-id/"])
def test_an_unknown_address_is_a_problem_document(api, path):
    refused(api.get(f"/api/v1/{path}"), 404, "not_found")


@pytest.mark.parametrize("accepted", ["pt-BR", "pt-PT", "pt"])
def test_any_portuguese_reader_gets_portuguese(anonymous, accepted):
    problem = refused(anonymous.get("/api/v1/me/", HTTP_ACCEPT_LANGUAGE=accepted), 401, "not_authenticated")
    assert problem["detail"].startswith("Entre na sua conta")


def test_https_is_required_everywhere_but_on_loopback(anonymous, settings):
    settings.SECURE_SSL_REDIRECT = settings.CSRF_COOKIE_SECURE = True
    assert anonymous.get("/api/v1/limits/")["Location"] == "https://testserver/api/v1/limits/"
    page = anonymous.get("/admin/login/", HTTP_HOST="127.0.0.1:8000")
    assert (page.status_code, page.cookies["csrftoken"]["secure"]) == (200, "")
