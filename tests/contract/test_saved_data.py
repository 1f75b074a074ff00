"""What `save.py` saved with an earlier version still opens, with the same figures."""

import json
import sqlite3
from contextlib import closing

import pytest

from scripts.service import PASSWORD, prepared
from tests.contract.figures import EMAIL, IN_A_BACKUP, IN_A_DATABASE, SAVED, figures
from tests.everything import API, send_file
from tests.support import ok


def expected(lists):
    saved = json.loads((SAVED / "figures.json").read_bytes())
    assert all(saved[route] for route in lists)
    return {route: saved[route] for route in lists}


def test_a_saved_backup_restores(api):
    ok(send_file(api, "backup/restore/", "backup.json", (SAVED / "backup.json").read_bytes()), 201)
    assert figures(lambda route: ok(api.get(API + route)), IN_A_BACKUP) == expected(IN_A_BACKUP)


@pytest.mark.trial
@pytest.mark.once
def test_a_saved_database_is_migrated_and_served():
    with prepared(DATABASE_URL="", REDIS_URL="") as service:
        (data := service.folder / "data").mkdir()
        with closing(sqlite3.connect(data / "feltbook.sqlite3")) as database:
            database.executescript((SAVED / "database.sql").read_text(encoding="utf-8"))
        service.start_all()
        signed_in = service.visitor.post(f"{API}auth/login/", json={"email": EMAIL, "password": PASSWORD})
        service.visitor.headers["Authorization"] = f"Bearer {ok(signed_in)['token']}"

        def get(route):
            return ok(service.visitor.get(API + route))

        assert figures(get, IN_A_DATABASE) == expected(IN_A_DATABASE)
        for hand in get("hands/")["results"]:
            assert get(f"hands/{hand['id']}/")["number"] == hand["number"]
