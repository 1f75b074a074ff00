"""Each kind of job has a typed result in the schema, and real results are of that type."""

import pytest
from jsonschema import Draft4Validator

from core.jobs import Work
from core.jobs.runner import drain
from tests.bankroll.books import rows
from tests.everything import API, fill, send_file

KINDS = {kind: type(work) for kind, work in Work.kinds.items() if not work.__module__.startswith("tests.")}


def strict(node):
    """OpenAPI's dialect as JSON Schema, in which an object has no fields but those that it lists."""
    if isinstance(node, list):
        return [strict(each) for each in node]
    if not isinstance(node, dict):
        return node
    converted = {key: strict(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        converted.setdefault("additionalProperties", False)
    return {"anyOf": [{"type": "null"}, converted]} if node.get("nullable") else converted


def faults(document, kind, result):
    schemas = document["components"]["schemas"]
    job = schemas[schemas["TypedJob"]["discriminator"]["mapping"][kind].rpartition("/")[2]]
    (declared,) = job["properties"]["result"].get("allOf", [{"type": "null"}])
    validator = Draft4Validator({"allOf": [declared], "components": strict(document["components"])})
    return [f"{kind} {error.json_path}: {error.message:.200}" for error in validator.iter_errors(result)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_declares_its_result_or_that_it_has_none(kind):
    assert "result_serializer" in vars(KINDS[kind])


def test_real_results_are_of_their_types(api, document):
    fill(api, "Ana")
    table = b"Date,Room,Currency,Buy-in,Cash-out\n2025-04-13,Clube,BRL,100,150\n"
    send_file(api, "sessions/import/jobs/", "sessions.csv", table, kind="cash")
    drain()

    done = rows(api, f"{API}jobs/", state="done", page_size=500)
    assert {job["kind"] for job in done} >= {kind for kind, work in KINDS.items() if work.result_serializer}
    assert any(job["result"]["preview"] for job in done if job["kind"] == "import_table")
    assert [fault for job in done for fault in faults(document, job["kind"], job["result"])] == []


@pytest.mark.parametrize(
    ("kind", "result"),
    [
        ("mentor_report", {"tournaments": "1"}),
        ("mentor_report", {"tournaments": 1, "undeclared": 2}),
        ("study_queue", {"tournaments": 1}),
        ("settle", {"tournaments": 1}),
    ],
)
def test_a_result_of_another_type_is_noticed(document, kind, result):
    assert faults(document, kind, result)


def test_the_plain_jobs_result_stays_open_for_older_clients(document):
    result = document["components"]["schemas"]["Job"]["properties"]["result"]
    assert (result["type"], result["additionalProperties"]) == ("object", {})
    assert not {"oneOf", "anyOf", "allOf", "properties"} & result.keys()
