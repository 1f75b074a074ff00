"""Nobody sees or changes another's data. Routes come from the URL conf, so a new one is covered by default."""

import io
import re
import zipfile
from copy import deepcopy
from functools import cache, partial
from itertools import product

import pytest
from django.db import connection
from django.test import Client
from drf_spectacular.generators import SchemaGenerator

from tests.everything import all_rows, empty_the_queue
from tests.privacy.routes import NOBODY, Keyring, filled, is_uuid, routes, undone, unknown

SECRET = "Segredo7"


class Intruder:
    """Each request is checked for what it showed and what it wrote, and then undone."""

    def __init__(self, owner, owned, api, browser):
        self.owned, self.api, self.browser, self.cookies = owned, api, browser, deepcopy(browser.cookies)
        self.secrets = [SECRET, owner.user.email, *owned.ids.values()]

    def ask(self, method, address, data=None):
        writes = []

        def note_writes(execute, sql, *arguments):
            writes.extend(re.findall("^(?:INSERT|UPDATE|DELETE)", sql))
            return execute(sql, *arguments)

        client = self.api if address.startswith("/api/v1/") else self.browser
        self.browser.cookies = deepcopy(self.cookies)
        with undone(), connection.execute_wrapper(note_writes):
            response = getattr(client, method.lower())(address, data or {})
            shown, asked = _all_that_is_in(response), f"{address} {data}"
            assert not [each for each in self.secrets if each in shown and each not in asked], (method, asked)
            if writes:
                now = all_rows()
                assert all(row in now[model] for model, rows in self.owned.rows.items() for row in rows), (
                    asked
                )
        return response.status_code


def _all_that_is_in(response):
    content = response.getvalue()
    if response.get("Content-Type") == "application/zip":
        archive = zipfile.ZipFile(io.BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    return f"{response.headers} {content.decode(errors='replace')}"


@pytest.mark.trial
@pytest.mark.once
def test_no_route_tells_anothers_id_from_one_that_does_not_exist(api, client, stranger, anonymous):
    strangers_own = filled(stranger, "Other")
    empty_the_queue(stranger.user)
    owned = filled(api, SECRET)
    client.force_login(api.user)
    keyring, browser = Keyring(owned, api, client), Client()
    browser.force_login(stranger.user)
    signed_in, visitor = Intruder(api, owned, stranger, browser), Intruder(api, owned, anonymous, Client())

    telling = []
    for route in routes():
        for method, intruder in product(route.methods, (signed_in, visitor)):
            if route.is_admin:
                status = intruder.ask(method, route.address([NOBODY] * route.parameters))
                assert status == 302 or route.pattern == "/admin/login/", route
                continue
            ask = cache(partial(intruder.ask, method))
            fitting = keyring.fitting(route)
            pairs = [(ids, map(unknown, ids)) for ids in fitting]
            if route.parameters == 2 and intruder is signed_in:
                children = {child for _, child in fitting}
                under_their_own = owned.fillings(route, parents_from=strangers_own)
                pairs += [(ids, (ids[0], NOBODY)) for ids in under_their_own if ids[1] in children]
            for theirs, nobodys in pairs:
                usual = ask(route.address(nobodys))
                if usual != 405 and ask(route.address(theirs)) != usual:
                    telling.append(f"{method} {route.address(theirs)}")

    for method, address, data, name in _ids_outside_the_path(strangers_own):
        many = isinstance(data.get(name), list)
        tried = (
            data | {name: [each] if many else each} for each in [NOBODY, *owned.ids.values()] if is_uuid(each)
        )
        statuses = {signed_in.ask(method, address, each) for each in tried}
        # A new object cannot have an id that is in use. Its refusal says no more than that.
        if len(statuses - {409} if (method, name) == ("post", "id") else statuses) > 1:
            telling.append(f"{method} {address} {name}")
    assert not telling, "\n".join(telling)


def _ids_outside_the_path(own):
    """Each query parameter and field that the schema calls a UUID, in a request that is otherwise its example."""
    schema = SchemaGenerator().get_schema(public=True)
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            component = body.get("schema", {}).get("$ref", "").rpartition("/")[2]
            fields = dict(schema["components"]["schemas"].get(component, {}).get("properties", {}))
            fields |= {
                each["name"]: each["schema"]
                for each in operation.get("parameters", [])
                if each["in"] == "query"
            }
            example = next(iter(body.get("examples", {}).values()), {}).get("value", {})
            parent = own.ids["Group" if "/groups/" in path else "Game"]
            address = re.sub(r"\{\w+\}", own.ids["Member"], re.sub(r"\{\w+\}", parent, path, count=1))
            for name, field in fields.items():
                if field.get("items", field).get("format") == "uuid":
                    yield method, address, example | {name: [] if "items" in field else None}, name


def test_the_walk_takes_in_every_operation_of_the_schema():
    walked = {(re.sub(r"<\w+>", "{}", each.pattern), method) for each in routes() for method in each.methods}
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    described = {(re.sub(r"\{\w+\}", "{}", path), method.upper()) for path in paths for method in paths[path]}
    assert described
    assert described <= walked
