"""Every route in the URL conf, and every id with which an account could fill one in."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from uuid import UUID

from django.db import transaction
from django.urls import URLResolver, get_resolver

from core.monitoring.requests import readable_route
from tests.bankroll.books import BANKROLLS, rows
from tests.everything import all_rows, fill

NOBODY = str(UUID(int=404))

_PARAMETER = re.compile(r"<\w+>")


@dataclass(frozen=True)
class Route:
    pattern: str
    methods: tuple[str, ...]

    @property
    def parameters(self):
        return len(_PARAMETER.findall(self.pattern))

    @property
    def is_api(self):
        return self.pattern.startswith("/api/v1/")

    @property
    def is_admin(self):
        return self.pattern.startswith("/admin/")

    def address(self, ids):
        remaining = iter(ids)
        return _PARAMETER.sub(lambda _: next(remaining), self.pattern)


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield Route(readable_route(prefix + str(each.pattern)), _methods(each.callback))


def _methods(view):
    if not hasattr(view, "cls"):
        return ("GET", "POST")
    answered = getattr(view, "actions", None) or dir(view.cls)
    return tuple(name.upper() for name in ("get", "post", "put", "patch", "delete") if name in answered)


@dataclass(frozen=True)
class Belongings:
    rows: dict
    ids: dict
    """One of each kind of thing."""
    children: list
    """Pairs of a parent's kind and a child's id, for nested routes."""
    parents: dict
    """By a child's id and its parent's kind."""

    def fillings(self, route, parents_from=None):
        """The ids to try in a route. With `parents_from`, these children go under that account's parents."""
        if route.parameters != 2:
            return list(product(self.ids.values(), repeat=route.parameters))
        return [
            (parents_from.ids[kind] if parents_from else self.parents[child, kind], child)
            for kind, child in self.children
        ]


class Keyring:
    """Finds which of an account's ids belong in a route, by asking as the owner."""

    def __init__(self, owned, api, browser=None):
        self.owned, self.api, self.browser = owned, api, browser
        self._found = {}

    def fitting(self, route):
        """Those that get another answer than an unknown id does; all of them, if none does."""
        return (route.parameters and self._opening(route)) or self.owned.fillings(route)

    def _opening(self, route):
        """The ids that open a thing are tried first in the routes below it."""
        if route not in self._found:
            thing = Route(route.pattern.rpartition(">")[0] + ">/", ("GET", "PATCH", "DELETE"))
            likely = [] if thing == route else self._opening(thing)
            found = self._among(route, likely) or self._among(route, self.owned.fillings(route))
            self._found[route] = found
        return self._found[route]

    def _among(self, route, fillings):
        for method in route.methods:
            status = cache(partial(self._status, route, method))
            pairs = [(ids, status(tuple(map(unknown, ids)))) for ids in fillings]
            if found := [ids for ids, usual in pairs if usual != 405 and status(ids) != usual]:
                return found
        return []

    def _status(self, route, method, ids):
        client = self.api if route.is_api else self.browser
        with undone():
            return getattr(client, method.lower())(route.address(ids), {}).status_code


def is_uuid(public_id):
    return public_id.count("-") == 4


def unknown(public_id):
    """One of the same shape, so that the same route takes it."""
    return NOBODY if is_uuid(public_id) else "0" * 8 + public_id[8:]


def filled(api, text):
    """Gives the account one of everything."""
    before = all_rows()
    fill(api, text)
    new = {model: [row for row in found if row not in before[model]] for model, found in all_rows().items()}
    ids, parents = {}, {}
    for model, found in new.items():
        for row in (row for row in found if isinstance(row.get("id"), UUID)):
            ids[model.__name__ + (row["kind"] if model.__name__ == "Job" else "")] = str(row["id"])
            for field in model._meta.fields:
                if field.many_to_one and field.name != "owner" and isinstance(row[field.attname], UUID):
                    parents[model, field.related_model.__name__] = str(row["id"]), str(row[field.attname])
    ids["Game"] = str(api.user.games.earliest("played_on").pk)  # the one with the host's session
    ids["bankroll"] = rows(api, BANKROLLS)[0]["id"]
    ids["hand"] = rows(api, "/api/v1/hands/", cards="KK")[0]["id"]
    ids["opponent"] = rows(api, "/api/v1/players/")[0]["id"]
    ids["Tournament"] = str(UUID(ids["hand"].partition("-")[0]))
    children = [(kind, child) for (_, kind), (child, _) in parents.items()]
    return Belongings(
        new, ids, children, {(child, kind): parent for (_, kind), (child, parent) in parents.items()}
    )


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
