import re

from knox.models import AuthToken

from accounts import services
from scripts.service import PASSWORD
from tests.support import ok, refused

NEW = "a-brand-new-passphrase"


def test_changing_the_password_ends_the_other_tokens(api, anonymous):
    services.issue_token(user=api.user)
    change = {"current_password": PASSWORD, "new_password": NEW}
    refused(
        api.post("/api/v1/auth/password/change/", change | {"current_password": "x"}), 400, "wrong_password"
    )
    ok(api.post("/api/v1/auth/password/change/", change), 204)
    assert [token["current"] for token in ok(api.get("/api/v1/auth/tokens/"))["results"]] == [True]
    ok(anonymous.post("/api/v1/auth/login/", {"email": api.user.email, "password": NEW}))


def test_a_reset_token_works_once_and_ends_every_token(user, anonymous, mailoutbox):
    ok(anonymous.post("/api/v1/auth/password/reset/", {"email": user.email.upper()}), 204)
    token = re.search(r"/account/reset/(.+)/", mailoutbox[0].body)[1]
    confirm = {"token": token, "new_password": NEW}
    ok(anonymous.post("/api/v1/auth/password/reset/confirm/", confirm), 204)
    assert not AuthToken.objects.exists()
    ok(anonymous.post("/api/v1/auth/login/", {"email": user.email, "password": NEW}))
    refused(anonymous.post("/api/v1/auth/password/reset/confirm/", confirm), 400, "bad_reset_token")


def test_a_made_up_reset_token_is_refused(anonymous):
    confirm = {"token": "nonsense", "new_password": NEW}
    refused(anonymous.post("/api/v1/auth/password/reset/confirm/", confirm), 400, "bad_reset_token")


def test_asking_about_an_unknown_address_looks_the_same(anonymous, mailoutbox):
    ok(anonymous.post("/api/v1/auth/password/reset/", {"email": "who@example.com"}), 204)
    assert mailoutbox == []


def test_the_reset_mail_is_in_the_users_language(sign_up, anonymous, mailoutbox):
    anonymous.post("/api/v1/auth/password/reset/", {"email": sign_up(language="pt-br").user.email})
    assert mailoutbox[0].subject == "Redefina sua senha do Feltbook"
