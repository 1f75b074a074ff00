from datetime import timedelta

from django.utils import timezone
from knox.models import AuthToken
from rest_framework.test import APIClient

from scripts.service import PASSWORD
from tests.support import ok, refused

ANA = {"email": "Ana@Example.com", "password": PASSWORD}


def with_token(reply):
    return APIClient(HTTP_AUTHORIZATION=f"Bearer {reply['token']}")


def test_a_new_account_is_free_and_on_brazilian_time(anonymous):
    me = ok(with_token(ok(anonymous.post("/api/v1/auth/register/", ANA), 201)).get("/api/v1/me/"))
    assert (me["email"], me["plan"], me["time_zone"]) == ("ana@example.com", "free", "America/Sao_Paulo")
    assert me["sessions"] == {"used": 0, "limit": 10}


def test_an_address_has_one_account_whatever_its_case(anonymous):
    ok(anonymous.post("/api/v1/auth/register/", ANA), 201)
    refused(anonymous.post("/api/v1/auth/register/", ANA | {"email": "ANA@example.com"}), 400, "email_taken")
    ok(anonymous.post("/api/v1/auth/login/", ANA | {"email": "ANA@EXAMPLE.COM"}))


def test_a_weak_password_is_refused_with_the_reason(anonymous):
    problem = refused(
        anonymous.post("/api/v1/auth/register/", ANA | {"password": "123"}), 400, "weak_password"
    )
    assert "too short" in problem["detail"]


def test_a_wrong_password_and_an_unknown_address_look_alike(anonymous, user):
    wrong = anonymous.post("/api/v1/auth/login/", {"email": user.email, "password": "nope"})
    unknown = anonymous.post("/api/v1/auth/login/", {"email": "who@example.com", "password": "nope"})
    assert refused(wrong, 400, "wrong_credentials") == unknown.json()


def test_each_device_has_a_token_that_can_be_revoked_alone(anonymous, api, stranger):
    credentials = {"email": api.user.email, "password": PASSWORD, "device": "Phone"}
    phone = with_token(ok(anonymous.post("/api/v1/auth/login/", credentials)))
    newest, oldest = ok(api.get("/api/v1/auth/tokens/"))["results"]
    assert (newest["name"], newest["current"], oldest["current"]) == ("Phone", False, True)

    refused(stranger.delete(f"/api/v1/auth/tokens/{newest['id']}/"), 404, "not_found")
    ok(api.delete(f"/api/v1/auth/tokens/{newest['id']}/"), 204)
    refused(phone.get("/api/v1/me/"), 401, "authentication_failed")
    ok(api.post("/api/v1/auth/logout/"), 204)
    refused(api.get("/api/v1/me/"), 401, "authentication_failed")


def test_an_expired_token_is_refused_and_its_device_is_not_listed(anonymous, api):
    credentials = {"email": api.user.email, "password": PASSWORD, "device": "Phone"}
    phone = with_token(ok(anonymous.post("/api/v1/auth/login/", credentials)))
    AuthToken.objects.filter(device__name="Phone").update(expiry=timezone.now() - timedelta(seconds=1))

    refused(phone.get("/api/v1/me/"), 401, "authentication_failed")
    assert [device["current"] for device in ok(api.get("/api/v1/auth/tokens/"))["results"]] == [True]


def test_guessing_one_account_from_many_addresses_is_throttled(anonymous, user, settings):
    settings.THROTTLE = True
    settings.RATES = settings.RATES | {"account": (3, 10**10)}
    guess = {"email": user.email, "password": "nope"}
    replies = [anonymous.post("/api/v1/auth/login/", guess, REMOTE_ADDR=f"127.0.0.{n}") for n in range(1, 5)]
    assert [reply.status_code for reply in replies] == [400, 400, 400, 429]
    assert int(replies[-1]["Retry-After"]) > 0


def test_a_forwarded_header_does_not_dodge_the_throttle(anonymous, settings):
    settings.THROTTLE = True
    settings.RATES = settings.RATES | {"sign_in": (2, 10**10)}
    replies = [anonymous.post("/api/v1/auth/login/", {}, HTTP_X_FORWARDED_FOR=str(n)) for n in range(3)]
    assert [reply.status_code for reply in replies] == [400, 400, 429]
