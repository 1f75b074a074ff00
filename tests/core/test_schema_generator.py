import time
from concurrent.futures import ThreadPoolExecutor

from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator

from core.api.shapes import shapes_of_write


def test_simultaneous_first_writes_take_turns_in_the_schema_generator(monkeypatch):
    steps = []

    def parse(self, input_request, public):
        steps.append("in")
        time.sleep(0.02)
        steps.append("out")
        return {}

    monkeypatch.setattr(SchemaGenerator, "parse", parse)
    view = resolve("/api/v1/sessions/").func
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(shapes_of_write.__wrapped__, [view] * 4, ["post"] * 4))

    assert steps == ["in", "out"] * 4
