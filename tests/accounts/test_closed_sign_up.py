import pytest

from accounts.models import User
from scripts.service import PASSWORD
from tests.support import ok, refused

NEWCOMER = {"email": "newcomer@example.com", "password": PASSWORD}


@pytest.fixture(autouse=True)
def _closed(settings, db):
    settings.SIGN_UP_IS_OPEN = False


def test_the_api_refuses_every_address_alike_and_still_signs_in(anonymous, user):
    member = NEWCOMER | {"email": user.email}
    for account in (NEWCOMER, member):
        refused(anonymous.post("/api/v1/auth/register/", account), 403, "sign_up_closed")
    ok(anonymous.post("/api/v1/auth/login/", member))


def test_the_page_says_so_and_leads_to_signing_in(client):
    page = client.post("/account/sign-up/?next=/settle/", NEWCOMER, follow=True)
    assert page.redirect_chain == [("/account/sign-in/?next=%2Fsettle%2F", 302)]
    assert "takes no new accounts" in page.text
    assert not User.objects.exists()


@pytest.mark.parametrize("path", ["/", "/account/sign-in/"])
def test_pages_invite_only_while_it_is_open(client, settings, path):
    assert "/account/sign-up/" not in client.get(path).text
    settings.SIGN_UP_IS_OPEN = True
    assert "/account/sign-up/" in client.get(path).text
