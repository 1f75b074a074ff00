import json
import logging

import pytest
from django.db import OperationalError
from django.test import Client

from core.monitoring.logs import JsonFormatter, TextFormatter
from tests.settlement.nights import save

SECRET = "Zx81kkPq0-secret"


@pytest.fixture(params=[JsonFormatter, TextFormatter])
def log(request, caplog):
    caplog.set_level(logging.INFO, "core")
    caplog.handler.setFormatter(request.param())
    return caplog


@pytest.fixture
def entries(caplog):
    caplog.set_level(logging.INFO, "core")
    caplog.handler.setFormatter(JsonFormatter())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def fail_with(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def test_a_request_is_one_line_with_the_id_that_its_reply_carries(anonymous, entries):
    reply = anonymous.get("/api/v1/jobs/7/?search=Ana")
    (entry,) = entries()
    assert entry["request_id"] == reply["X-Request-ID"]
    assert (entry["method"], entry["route"], entry["status"]) == ("GET", "/api/v1/jobs/<pk>/", 401)


@pytest.mark.parametrize(
    ("proxies", "given", "is_kept"),
    [(1, "edge-12345", True), (0, "edge-12345", False), (1, "a b c d e", False)],
)
def test_only_a_proxy_may_choose_the_id(anonymous, settings, proxies, given, is_kept):
    settings.PROXIES = proxies
    assert (anonymous.get("/api/v1/limits/", HTTP_X_REQUEST_ID=given)["X-Request-ID"] == given) is is_kept


@pytest.mark.parametrize(
    "path", ["/s/{}/", "/api/v1/shared/{}/", "/account/reset/{}/", "/s/{}", "/x/?next=/s/{}/"]
)
def test_a_secret_in_an_address_is_not_logged_however_the_request_ends(db, log, monkeypatch, path):
    browser, address = Client(enforce_csrf_checks=True, raise_request_exception=False), path.format(SECRET)
    browser.get(address)
    browser.post(address, secure=True, HTTP_REFERER=f"https://elsewhere.example{address}")
    assert browser.get(address, HTTP_HOST="elsewhere.example").status_code == 400
    monkeypatch.setattr(
        "django.middleware.locale.LocaleMiddleware.process_request", fail_with(KeyError(address))
    )
    assert browser.get(address).status_code == 500
    assert log.text.count("Request answered") == 4
    assert "KeyError" in log.text
    assert SECRET not in log.text


def test_a_night_and_its_link_leave_only_routes_in_the_log(api, anonymous, log):
    game = save(api, {"Filomena": (50, 70), "Bia": (50, 30)})
    assert anonymous.get(f"/s/{game['share_token']}/").status_code == 200
    assert "/s/<token>/" in log.text
    token = api._credentials["HTTP_AUTHORIZATION"].split()[1]
    assert [
        word for word in (game["share_token"], "Filomena", token, api.user.email) if word in log.text
    ] == []


def test_an_error_keeps_its_message_only_when_it_is_about_the_machine(log):
    try:
        try:
            float(SECRET)
        except ValueError as error:
            raise OperationalError(f"the server closed the connection\nCONTEXT: {SECRET}") from error
    except OperationalError:
        logging.getLogger("core").exception("It failed")
    assert "ValueError" in log.text
    assert "OperationalError: the server closed the connection" in log.text
    assert SECRET not in log.text
