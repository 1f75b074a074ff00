import pytest

from accounts.models import Slot
from tests.backup.test_backup import restore
from tests.bankroll.books import RUNNING, SESSIONS, cash, rows, start
from tests.support import ok, refused


@pytest.fixture
def saved(api):
    running = start(api, kind="tournament", room="Clube", currency="KWD", buy_in="10", fee="1", notes="já")
    ok(api.post(f"{RUNNING}{running['id']}/rebuys/", {"amount": "5.125"}), 201)
    return api.get("/api/v1/backup/").json()


def finish(api):
    ok(api.post(f"{RUNNING}{rows(api, RUNNING)[0]['id']}/finish/", {"prize": "50"}), 201)


def test_a_running_session_restores_whole_and_once(api, saved):
    (before,) = rows(api, RUNNING)
    Slot.objects.all().delete()
    assert ok(restore(api, saved), 201)["running_sessions"] == {"created": 1, "duplicates": 0}
    assert ok(restore(api, saved), 201)["running_sessions"] == {"created": 0, "duplicates": 1}
    (after,) = rows(api, RUNNING)
    assert after | {"updated_at": None} == before | {"updated_at": None}


def test_the_accounts_export_holds_it(api, stranger, saved):
    ok(restore(stranger, api.get("/api/v1/me/export/").getvalue()), 201)
    assert rows(stranger, RUNNING)[0]["in_play"] == "16.125"


def test_an_older_backup_does_not_restart_a_finished_session(api, stranger, saved):
    for client in (stranger, api):
        ok(restore(client, saved), 201)
        finish(client)
        ok(restore(client, saved), 201)
        assert (rows(client, RUNNING), len(rows(client, SESSIONS))) == ([], 1)


def test_a_newer_backup_finishes_a_session_that_still_runs(api, stranger, saved):
    ok(restore(stranger, saved), 201)
    finish(api)
    ok(restore(stranger, api.get("/api/v1/backup/").json()), 201)
    assert (rows(stranger, RUNNING), rows(stranger, SESSIONS)[0]["result"]) == ([], "33.875")
    assert stranger.user.slots.count() == 1


def test_it_needs_a_place_in_the_quota_and_sound_rebuys(sign_up, saved):
    free = sign_up(plan="free")
    for _ in range(10):
        cash(free)
    refused(restore(free, saved), 403, "session_limit")
    saved["running_sessions"][0]["rebuys"][0]["amount"] = "0.0001"
    assert "running_sessions.0" in refused(restore(free, saved), 400, "invalid_backup")["detail"]
