"""Two clients write offline and sync in any order. Both end equal to the server, and no edit is lost in silence."""

from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.privacy.routes import undone
from tests.settlement.nights import NIGHT, rows
from tests.support import ok
from tests.sync.clients import SESSION, Copy, batch, listed

KINDS = {
    "session": ("sessions/", "notes", SESSION),
    "bankroll_entry": (
        "bankroll-entries/",
        "notes",
        {"room": "GG", "currency": "USD", "kind": "deposit", "amount": "5"},
    ),
    "group": ("groups/", "name", {}),
    "game": ("games/", "title", {"currency": "BRL", "players": rows(NIGHT)}),
}


class Phone(Copy):
    """It sends its writes as one batch. When one is refused, it gives that one up, and sends the rest."""

    def __init__(self, api, page_size):
        super().__init__(api, page_size)
        self.outbox = {}

    def create(self, pick, words):
        kind = list(KINDS)[pick % len(KINDS)]
        route, field, body = KINDS[kind]
        group = {"group": next(iter(self.objects("group")), None)} if kind == "game" else {}
        key = str(uuid4())
        self.outbox[kind, key] = (("POST", route, body | group | {"id": key, field: words}), None)

    def edit(self, pick, words):
        self._write(pick, "PATCH", words)

    def delete(self, pick, _words):
        self._write(pick, "DELETE", None)

    def peek(self, *_):
        self.read_page()

    def sync(self, *_):
        while self.outbox:
            held = {name: listed(self.api, route) for name, (route, *_) in KINDS.items()}
            reply = batch(self.api, *(write for write, _ in self.outbox.values()))
            if reply.status_code == 200:
                for (kind, key), (_, based_on) in self.outbox.items():
                    assert held[kind].get(key) == based_on, "an edit overwrote one that it had not seen"
                self.outbox.clear()
            else:
                assert reply.status_code in (400, 404, 412), reply.content
                assert held == {name: listed(self.api, route) for name, (route, *_) in KINDS.items()}
                del self.outbox[list(self.outbox)[ok(reply, reply.status_code)["index"]]]
        self.pull()

    def _write(self, pick, method, words):
        if not (known := [name for name in self.changes if name[0] in KINDS]):
            return
        kind, key = name = known[pick % len(known)]
        route, field, _ = KINDS[kind]
        write = (method, f"{route}{key}/", words and {field: words}, self.changes[name]["etag"])
        self.outbox[name] = (write, self.changes[name]["object"])


ACTS = ["create", "edit", "edit", "delete", "peek", "sync", "sync"]
steps = st.lists(
    st.tuples(st.integers(0, 1), st.sampled_from(ACTS), st.integers(0, 7)), min_size=10, max_size=30
)


@pytest.mark.trial
@settings(max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
@given(steps)
def test_both_end_equal_to_the_server(api, steps):
    with undone():
        phones = [Phone(api, page_size=2), Phone(api, page_size=50)]
        start = [*((0, "create", pick) for pick in range(4)), (0, "sync", 0), (1, "sync", 0)]
        for count, (who, act, pick) in enumerate(
            [*start, *steps, (0, "sync", 0), (1, "sync", 0), (0, "sync", 0)]
        ):
            getattr(phones[who], act)(pick, f"Words {count}")
        for kind, (route, *_) in KINDS.items():
            assert phones[0].objects(kind) == phones[1].objects(kind) == listed(api, route)
