"""Schemathesis: whatever is sent, valid or not, the reply is no 5xx and is one that the schema describes."""

import os
import re
from itertools import product

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi import checks

from accounts.services import issue_token
from tests.contract.extremes import extreme_requests
from tests.privacy.routes import NOBODY, Keyring, Route, filled, undone

EXAMPLES = int(os.environ.get("FELTBOOK_FUZZ_EXAMPLES", "5"))
SEED = int(os.environ.get("FELTBOOK_FUZZ_SEED", "1"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]

pytestmark = [
    pytest.mark.trial,
    pytest.mark.skipif(
        "CI" in os.environ and "DATABASE_URL" not in os.environ,
        reason="CI runs it once, on PostgreSQL, which is the stricter about text and numbers",
    ),
]


@pytest.fixture
def schema(db, monkeypatch):
    """Requests run inside the test's transaction, whose connection they must not close."""
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    return schemathesis.openapi.from_wsgi("/api/schema/?format=json", WSGIHandler())


def real_ids(keyring, operation):
    """Generated ids would only ever meet a 404."""
    names = re.findall(r"\{(\w+)\}", operation.path)
    route = Route(re.sub(r"\{\w+\}", "<id>", operation.path), (operation.method.upper(),))
    return [dict(zip(names, ids, strict=True)) for ids in keyring.fitting(route) if ids]


def generated(operation, mode):
    cases = []

    @seed(SEED)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode))
    def collect(case):
        cases.append(case)

    try:
        collect()
    except (
        Unsatisfiable,
        pytest.skip.Exception,
    ):  # an operation that takes nothing cannot be sent anything wrong
        assert mode is GenerationMode.NEGATIVE
    return cases


def random_cases(schema, operation):
    return [case for mode in GenerationMode for case in generated(operation, mode)]


def extreme_cases(schema, operation):
    unknown = dict.fromkeys(re.findall(r"\{(\w+)\}", operation.path), NOBODY)
    requests = extreme_requests(schema.raw_schema, operation.definition.raw)
    return [operation.Case(path_parameters=unknown, **each) for each in [{}, *requests]]


def test_every_reply_is_a_documented_one(api, schema):
    owned = filled(api, "Ana")
    owned.ids["link"] = api.user.games.latest("played_on").share_token
    headers = {"Authorization": f"Bearer {issue_token(user=api.user).token}", "Accept-Encoding": "identity"}

    keyring, faults, succeeded = Keyring(owned, api), [], set()
    operations = [result.ok() for result in schema.get_all_operations()]
    for operation, cases_for in product(operations, (extreme_cases, random_cases)):
        ids = real_ids(keyring, operation)
        for index, case in enumerate(cases_for(schema, operation)):
            if ids and (cases_for is extreme_cases or index % 5 != 4):
                case.path_parameters = ids[index % len(ids)]
            with undone():
                response = case.call(headers=headers)
            if response.status_code < 300:
                succeeded.add((operation.label, cases_for))
            try:
                case.validate_response(response, checks=CHECKS)
            except FailureGroup as group:
                faults.append(
                    f"{operation.label} {case.query} {case.body!r:.300}: {group.exceptions[0]!s:.500}"
                )
    assert not faults, "\n\n".join(faults)
    for cases_for in (extreme_cases, random_cases):
        assert sum(each is cases_for for _, each in succeeded) > len(operations) / 2


def test_a_reply_that_departs_from_the_schema_is_noticed(schema):
    case = schema["/api/v1/limits/"]["GET"].Case()
    response = case.call()
    response.content = b'{"limits": 7}'
    with pytest.raises(FailureGroup):
        case.validate_response(response, checks=CHECKS)
