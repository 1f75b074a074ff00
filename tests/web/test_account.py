import re

import pytest
from django.test import Client

from accounts.models import User
from scripts.service import PASSWORD
from tests.support import ok
from tests.web.support import text_of

NEW_PASSWORD = "pocket-rockets-cracked"


def test_signing_up_signs_in_with_the_devices_zone_and_carries_on(visitor):
    form = {"email": "Ana@Example.com", "password": PASSWORD, "time_zone": "Europe/Lisbon"}
    page = visitor.post("/account/sign-up/?next=/account/", form, follow=True)
    assert "0 of 10 sessions used" in text_of(page)
    assert User.objects.get(email="ana@example.com").time_zone == "Europe/Lisbon"


def test_a_refusal_stands_beside_its_field(visitor, user):
    page = visitor.post("/account/sign-up/", {"email": user.email, "password": PASSWORD})
    assert page.context["form"].has_error("email", "email_taken")
    assert "already has an account" in text_of(page)


@pytest.mark.parametrize("target", ["https://example.com/", "//example.com/", "account", "/\n"])
def test_signing_in_leads_only_to_our_own_pages(visitor, user, target):
    reply = visitor.post("/account/sign-in/", {"email": user.email, "password": PASSWORD, "next": target})
    assert reply["Location"] == "/"


def test_the_pages_the_api_and_the_admin_share_one_count_of_guesses(visitor, user, settings):
    settings.THROTTLE, settings.RATES = True, settings.RATES | {"account": (3, 10**9)}
    wrong = {"email": user.email, "username": user.email, "password": "wrong"}
    for door in ("/account/sign-in/", "/admin/login/"):
        assert "Too many attempts" not in text_of(visitor.post(door, wrong))
    assert visitor.post("/api/v1/auth/login/", wrong, "application/json").status_code == 400
    for door in ("/account/sign-in/", "/admin/login/"):
        assert "Too many attempts" in text_of(visitor.post(door, wrong | {"password": PASSWORD}))


def test_the_mailed_link_resets_the_password_once(visitor, player, user, mailoutbox):
    visitor.post("/account/reset/", {"email": user.email})
    link = re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]
    assert "was changed" in text_of(visitor.post(link, {"new_password": NEW_PASSWORD}, follow=True))
    assert player.get("/account/")["Location"] == "/account/sign-in/?next=/account/"
    assert "already used" in text_of(Client().post(link, {"new_password": PASSWORD}))


def test_changing_the_password_keeps_this_browser_and_ends_tokens(player, api):
    form = {"current_password": "wrong", "new_password": NEW_PASSWORD}
    assert "not your current password" in text_of(player.post("/account/password/", form))
    page = player.post("/account/password/", form | {"current_password": PASSWORD}, follow=True)
    assert "Max plan" in text_of(page)
    assert api.get("/api/v1/me/").status_code == 401


def test_preferences_apply_at_once_and_to_the_api(player, api):
    page = player.post("/account/", {"language": "pt-br", "time_zone": "Asia/Tokyo"}, follow=True)
    assert "Preferências salvas" in text_of(page)
    assert ok(api.get("/api/v1/me/"))["time_zone"] == "Asia/Tokyo"


def test_a_token_is_shown_once_and_only_its_owner_can_revoke_it(player, visitor, stranger):
    issued = player.post("/account/tokens/", {"device": "Script"}).context["issued"]
    bearer, revoke = (
        {"Authorization": f"Bearer {issued.token}"},
        f"/account/tokens/{issued.device.pk}/revoke/",
    )
    assert issued.token not in text_of(player.get("/account/tokens/"))
    visitor.force_login(stranger.user)
    assert visitor.post(revoke).status_code == 404
    assert visitor.get("/api/v1/me/", headers=bearer).status_code == 200
    player.post(revoke)
    assert visitor.get("/api/v1/me/", headers=bearer).status_code == 401


def test_signing_out_takes_a_post(player):
    assert player.get("/account/sign-out/").status_code == 405
    player.post("/account/sign-out/")
    assert player.get("/account/").status_code == 302
