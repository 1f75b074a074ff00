"""What people type is never markup, a formula, a header or a path, on any route."""

import csv
import io
import re
import zipfile

import pytest
from django.contrib import admin
from django.urls import reverse

from accounts.models import User
from tests.everything import fill
from tests.live.nights import Night
from tests.privacy.routes import Keyring, filled, routes, undone

TEXT = "=1+<x-y>\"' x-z=1 {{7|add:7}};@Zé"
MARKUP = re.compile(r"<x-y|\"' x-z|(?<!&quot;)' x-z")


def html_with_the_text(response, address):
    """Checks one reply, and says whether it was a page that shows the text."""
    kind, content = response.get("Content-Type", ""), response.getvalue()
    assert "x-y" not in str(response.headers), address
    if kind.startswith(("text/html", "image/svg")):
        assert not MARKUP.search(content.decode()), address
        return b"&lt;x-y&gt;" in content
    if kind.startswith("text/csv"):
        check_table(content, address)
    if kind == "application/zip":
        archive = zipfile.ZipFile(io.BytesIO(content))
        assert not re.search(r"[<>\"':;=\\]|\.\.", "".join(archive.namelist()))
        for name in (name for name in archive.namelist() if name.endswith(".csv")):
            check_table(archive.read(name), name)
    return False


def check_table(content, where):
    for separator in ",;":
        cells = (
            cell for row in csv.reader(io.StringIO(content.decode()), delimiter=separator) for cell in row
        )
        assert not [cell for cell in cells if cell.startswith(("=", "@"))], where


@pytest.mark.trial
@pytest.mark.once
def test_every_page_and_file_of_the_owner_opens_and_keeps_text_as_text(api, client):
    owned = filled(api, TEXT)
    owned.ids["link"] = api.user.games.latest("played_on").share_token
    playing = api.user.live_games.get(game=None)
    owned.ids.update({"live link": playing.share_token, "co-host's link": playing.co_host_token})
    owned.ids["tournament night"] = Night(api, kind="tournament", title=TEXT).first["id"]
    client.force_login(api.user)

    keyring, showing, unopened = Keyring(owned, api, client), set(), []
    for route in (each for each in routes() if "GET" in each.methods and not each.is_admin):
        statuses = set()
        for address in map(route.address, keyring.fitting(route)):
            with undone():
                response = (api if route.is_api else client).get(address)
                if html_with_the_text(response, address):
                    showing.add(route.pattern)
            statuses.add(response.status_code)
        if route.parameters == 1 and statuses == {404}:
            unopened.append(route.pattern)
    # The walk as a stranger proves nothing about a route for which the owner has nothing: add that to `fill`.
    assert unopened == []
    assert {"/games/<pk>/", "/s/<token>/", "/tournaments/"} <= showing


def test_every_list_and_one_object_of_each_open_in_the_admin(api, client):
    fill(api, TEXT)
    client.force_login(User.objects.create_superuser("operator@example.com"))
    showing = 0
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        ends = {
            model._base_manager.order_by(order).values_list("pk", flat=True).first()
            for order in ("pk", "-pk")
        }
        for address in [
            reverse(f"{name}_changelist"),
            *(reverse(f"{name}_change", args=[pk]) for pk in ends if pk),
        ]:
            response = client.get(address)
            assert response.status_code == 200, address
            showing += html_with_the_text(response, address)
    assert showing > 10
