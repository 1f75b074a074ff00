from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from tests.contract.changes import breaking_changes

COMMITTED = Path(__file__).parents[2] / "docs" / "openapi.yaml"
ENTRIES = "/api/v1/bankroll-entries/"


@pytest.fixture(scope="module")
def committed():
    return yaml.load(COMMITTED.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_api_keeps_every_promise_of_the_committed_schema(committed, client):
    assert breaking_changes(committed, client.get("/api/schema/?format=json").json()) == []


def changed(schema, change):
    schema = deepcopy(schema)
    components = schema["components"]["schemas"]
    change(schema["paths"], components["BankrollEntryRequest"], components["BankrollEntry"])
    return schema


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda paths, request, reply: paths.pop(ENTRIES), f"GET {ENTRIES}: removed"),
        (lambda paths, request, reply: paths[ENTRIES]["get"]["parameters"].pop(), "parameters."),
        (lambda paths, request, reply: request["properties"].pop("date"), "request.date removed"),
        (lambda paths, request, reply: request["properties"]["kind"]["enum"].pop(), "takes fewer values"),
        (lambda paths, request, reply: request["required"].append("why"), "request.why is now required"),
        (lambda paths, request, reply: reply["properties"].pop("amount"), "results[].amount removed"),
        (lambda paths, request, reply: reply["properties"]["amount"].update(type="number"), "changed type"),
        (
            lambda paths, request, reply: reply["properties"]["amount"].update(nullable=True),
            "can now be null",
        ),
    ],
)
def test_a_breaking_change_is_named(committed, change, complaint):
    assert complaint in "\n".join(breaking_changes(committed, changed(committed, change)))


def test_additions_pass(committed):
    def add(paths, request, reply):
        paths["/api/v1/more/"] = paths[ENTRIES]
        request["properties"]["tag"] = reply["properties"]["tag"] = {"type": "string"}
        reply["required"].append("tag")
        for side in (request, reply):
            side["properties"]["kind"]["enum"].append("gift")

    assert breaking_changes(committed, changed(committed, add)) == []
