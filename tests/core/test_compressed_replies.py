import gzip
import re

import pytest
from django.conf import settings
from drf_spectacular.generators import SchemaGenerator

from core.compressed_replies import LARGE_BYTES, SECRET_NAMES
from tests.bankroll.books import cash
from tests.everything import API
from tests.live.nights import Night
from tests.privacy.routes import routes
from tests.settlement.nights import RANDOM_KEY, save
from tests.support import finished, ok

GZIP = {"Accept-Encoding": "gzip, br"}
LONG = "A long night. " * 100


@pytest.mark.parametrize("route", ["sessions/", "sessions/export/"])
def test_a_large_reply_is_compressed_for_a_client_that_asks(api, route):
    cash(api, notes=LONG + ' "token": "what a user types is no secret"')
    plain, packed = api.get(API + route), api.get(API + route, headers=GZIP)
    assert (plain.get("Content-Encoding"), packed["Content-Encoding"]) == (None, "gzip")
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content)
    assert "Accept-Encoding" in plain["Vary"]


def test_a_small_reply_is_not(api):
    cash(api)
    reply = api.get(f"{API}sessions/", headers=GZIP)
    assert (ok(reply)["count"], reply.get("Content-Encoding")) == (1, None)


def test_replies_with_secrets_are_not(api, client):
    game = save(api, notes=LONG)
    client.force_login(api.user)
    addresses = ["games/", f"games/{game['id']}/", f"shared/{game['share_token']}/", "backup/", "me/export/"]
    replies = [api.get(API + address, headers=GZIP) for address in addresses]
    for reply in [*replies, client.get("/", headers=GZIP)]:
        assert (reply.status_code, reply.get("Content-Encoding")) == (200, None)
        assert len(reply.getvalue()) > LARGE_BYTES


@pytest.mark.parametrize(("pix_key", "encoding"), [("", "gzip"), (RANDOM_KEY, None)])
def test_a_listed_route_is_not_compressed_while_it_holds_a_secret(api, pix_key, encoding):
    members = f"{API}groups/{ok(api.post(f'{API}groups/', {'name': 'Terça'}), 201)['id']}/members/"
    aliases = [f"Ana who sits in seat number {number}" for number in range(40)]
    ana = ok(api.post(members, {"name": "Ana", "pix_key": pix_key, "aliases": aliases}), 201)
    twin = ok(api.post(members, {"name": "Aninha"}), 201)
    job = finished(api, api.post(f"{members}{ana['id']}/merge/jobs/", {"member": twin["id"]}))
    assert api.get(f"{API}jobs/{job['id']}/", headers=GZIP).get("Content-Encoding") == encoding


@pytest.mark.parametrize(
    "add_secret", [save, lambda api: Night(api, buy_in="50").post("co-host")], ids=["game", "live night"]
)
def test_a_page_of_changes_is_compressed_unless_it_holds_a_link(api, add_secret):
    cash(api, notes=LONG)
    assert api.get(f"{API}changes/", headers=GZIP)["Content-Encoding"] == "gzip"
    add_secret(api)
    assert "Content-Encoding" not in api.get(f"{API}changes/", headers=GZIP)


def test_the_weakened_etag_of_a_compressed_reply_still_matches(api):
    cash(api, notes=LONG)
    etag = api.get(f"{API}sessions/", headers=GZIP)["ETag"]
    assert etag.startswith("W/")
    assert api.get(f"{API}sessions/", headers=GZIP | {"If-None-Match": etag}).status_code == 304


def test_every_listed_route_exists():
    assert settings.COMPRESSED_ROUTES - {route.pattern for route in routes()} == set()


def test_no_listed_route_takes_a_link_or_is_declared_to_show_a_secret():
    document = SchemaGenerator().get_schema(public=True)
    schemas = document["components"]["schemas"]

    def fields(node):
        if isinstance(node, dict):
            yield from node.get("properties", ())
            inner = [schemas.get(node["$ref"].rpartition("/")[2])] if "$ref" in node else node.values()
            yield from (name for each in inner for name in fields(each))
        elif isinstance(node, list):
            yield from (name for each in node for name in fields(each))

    def plain(route):
        return re.sub(r"[<{]\w+[>}]", "*", route)

    secret = {
        plain(path)
        for path, operations in document["paths"].items()
        if re.search(
            SECRET_NAMES, " ".join([path, *fields([each["responses"] for each in operations.values()])])
        )
    }
    assert secret >= {f"{API}auth/login/", f"{API}backup/", f"{API}groups/", f"{API}live-games/*/"}
    assert secret & set(map(plain, settings.COMPRESSED_ROUTES)) == {f"{API}changes/"}
