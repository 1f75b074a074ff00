"""Signing in and asking for a reset tell nobody which addresses have accounts."""

import threading

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from scripts.service import PASSWORD, until
from tests.support import ok, refused

RESET = "/api/v1/auth/password/reset/"


def test_every_failed_sign_in_costs_one_hash_and_reads_the_same(anonymous, user, monkeypatch):
    User.objects.create_user("left@example.com", PASSWORD, is_active=False)
    User.objects.create_user("passwordless@example.com")
    hashes, encode = [], MD5PasswordHasher.encode
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *args: hashes.append(1) or encode(*args))
    outcomes = set()
    for email in (user.email, "nobody@example.com", "left@example.com", "passwordless@example.com"):
        hashes.clear()
        reply = anonymous.post("/api/v1/auth/login/", {"email": email, "password": "not-the-password"})
        outcomes.add((reply.status_code, reply.content, len(hashes)))
    assert outcomes == {(400, reply.content, 1)}


@pytest.mark.django_db(transaction=True)
def test_a_reset_is_answered_before_the_address_is_even_looked_up(anonymous, user, settings, monkeypatch):
    settings.ASIDE_SECONDS = (0, 0)
    answered, sent = threading.Event(), []
    monkeypatch.setattr(
        "accounts.services.send_mail", lambda *mail: sent.append((answered.wait(10), mail[3]))
    )
    with CaptureQueriesContext(connection) as queries:
        ok(anonymous.post(RESET, {"email": user.email}), 204)
    answered.set()
    assert len(queries) == 0
    assert until(lambda: sent, 10) == [(True, [user.email])]


def test_a_mail_that_cannot_be_sent_shows_only_in_the_log(anonymous, user, monkeypatch, caplog):
    def refuse(*mail):
        raise ConnectionRefusedError

    monkeypatch.setattr("accounts.services.send_mail", refuse)
    ok(anonymous.post(RESET, {"email": user.email}), 204)
    assert Client().post("/account/reset/", {"email": user.email}).status_code == 302
    assert caplog.text.count("send_reset_mail failed") == 2


def test_production_without_a_mail_server_prints_no_link(anonymous, user, settings, caplog, capsys):
    settings.EMAIL_BACKEND = "core.mail.UnconfiguredBackend"
    ok(anonymous.post(RESET, {"email": user.email}), 204)
    assert "FELTBOOK_EMAIL_URL is not set" in caplog.text
    assert user.pk.hex not in caplog.text + "".join(capsys.readouterr())


def test_resets_are_throttled_alike_with_and_without_an_account(anonymous, user, settings):
    settings.THROTTLE, settings.RATES = True, {"sign_in": (99, 10**9), "reset": (1, 10**9)}
    for email in (user.email, "nobody@example.com"):
        ok(anonymous.post(RESET, {"email": email}), 204)
        refused(anonymous.post(RESET, {"email": email}), 429, "throttled")
