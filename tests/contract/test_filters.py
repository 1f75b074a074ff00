"""Whatever a view looks for in the query string is in the schema."""

import re

import pytest
from django.http import QueryDict
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request

from tests.privacy.routes import Keyring, Route, filled, undone


@pytest.fixture
def looked_for(monkeypatch):
    names = set()

    class Query(QueryDict):
        def __bool__(self):  # django-filter would not look into an empty one
            return True

        def __contains__(self, name):
            names.add(name)
            return super().__contains__(name)

        def __getitem__(self, name):
            names.add(name)
            return super().__getitem__(name)

        def getlist(self, name, default=None):
            names.add(name)
            return super().getlist(name, default)

    def get_object(view, get=GenericAPIView.get_object):
        """DRF runs a list's filters for one object too, where nobody means them."""
        before = set(names)
        try:
            return get(view)
        finally:
            names.intersection_update(before)

    monkeypatch.setattr(Request, "query_params", property(lambda _: Query()))
    monkeypatch.setattr(GenericAPIView, "get_object", get_object)
    return names


def test_every_filter_is_in_the_schema(api, document, looked_for):
    keyring, read, missing = Keyring(filled(api, "Ana"), api), set(), {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = Route(re.sub(r"\{\w+\}", "<id>", path), (method.upper(),))
            address = route.address(keyring.fitting(route)[0])
            looked_for.clear()
            with undone():
                getattr(api, method)(address)
            declared = {each["name"] for each in operation.get("parameters", []) if each["in"] == "query"}
            read |= looked_for
            if undeclared := looked_for - declared - {"format"}:  # DRF's choice of renderer
                missing[f"{method} {path}"] = sorted(undeclared)
    assert missing == {}
    assert read >= {"buy_in_min", "keep_debts", "page", "played_on_after", "show", "wait"}
