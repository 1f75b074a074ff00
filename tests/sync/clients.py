"""A client that keeps a copy."""

from tests.support import ok

API = "/api/v1/"
SESSION = {
    "kind": "cash",
    "room": "Clube",
    "currency": "BRL",
    "started_at": "2026-03-03T20:00:00Z",
    "minutes": 60,
    "buy_in": "100",
    "cash_out": "150",
}


class Copy:
    def __init__(self, api, page_size=200):
        self.api, self.page_size, self.cursor, self.changes = api, page_size, "", {}

    def read_page(self):
        page = ok(self.api.get(f"{API}changes/", {"cursor": self.cursor, "page_size": self.page_size}))
        for change in page["changes"]:
            self.changes.pop((change["type"], change["id"]), None)
            self.changes |= {} if change["deleted"] else {(change["type"], change["id"]): change}
        self.cursor = page["cursor"]
        return page

    def pull(self):
        """What came, as `(type, deleted)`."""
        pages = [self.read_page()]
        while pages[-1]["more"]:
            pages.append(self.read_page())
        return [(change["type"], change["deleted"]) for page in pages for change in page["changes"]]

    def objects(self, kind):
        return {key: change["object"] for (its_kind, key), change in self.changes.items() if its_kind == kind}


def listed(api, route):
    return {row["id"]: row for row in ok(api.get(API + route, {"page_size": 500}))["results"]}


def log(api, **fields):
    return ok(api.post(f"{API}sessions/", SESSION | fields), 201)


def batch(api, *writes):
    names = ("method", "path", "body", "if_match")
    return api.post(f"{API}batch/", {"writes": [dict(zip(names, write, strict=False)) for write in writes]})
