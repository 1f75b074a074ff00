import io
import zipfile
from dataclasses import replace

import pytest

from backup.services import notes as restoring
from core.limits import LIMITS
from notes.models import Note, PlayerNote
from notes.services import note_player
from tests.backup.test_account_export import exported, opened
from tests.bankroll.books import rows
from tests.everything import send_file
from tests.notes.scene import API, imported, read, write
from tests.support import finished, ok, refused
from tests.tournaments.files import pick

TEXT = '=1; "sim",\n-2 já'
HEADINGS = "network,tournament_number,hand_number,tags,note,created_at\n"


@pytest.fixture
def scene(api):
    scene = imported(api)
    write(api, scene.cash_hand, note=TEXT)
    write(api, scene.tournament, "+EV", "Pós;flop", "-EV", note="Final")
    write(api, scene.hand, "ICM")
    note_player(owner=api.user, network="pokerstars", name="-Bob-", note=TEXT)
    note_player(owner=api.user, network="winamax", name="Cid", colour="blue")
    return scene


def written(client):
    notes = [
        pick(each, "network", "tournament_number", "hand_number", "tags", "note")
        for each in rows(client, f"{API}notes/")
    ]
    return notes, set(
        PlayerNote.objects.filter(owner=client.user).values_list("network", "name", "note", "colour")
    )


def restore(client, content):
    assert finished(client, send_file(client, "backup/restore/jobs/", "x.zip", content))["state"] == "done"


def with_tables(content, tables):
    """A table given as None is left out."""
    changed, old = io.BytesIO(), opened(content)
    with zipfile.ZipFile(changed, "w") as archive:
        for name in old.namelist():
            if (member := tables.get(name.removeprefix("tables/"), old.read(name))) is not None:
                archive.writestr(name, member)
    return changed.getvalue()


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_tags_and_notes_come_back_in_their_order_and_only_once(api, stranger, scene, language):
    ok(api.patch(f"{API}me/", {"language": language}))
    content = exported(api)
    for _ in range(2):
        restore(stranger, content)
        assert written(stranger) == written(api)
    assert all(each["hand"] or each["tournament"] for each in rows(stranger, f"{API}notes/"))


def test_a_restore_keeps_what_was_written_since_and_the_spelling_in_use(api, scene):
    content = exported(api)
    write(api, scene.hand)
    write(api, scene.tournament, "icm")
    note_player(owner=api.user, network="winamax", name="Cid", colour="red")
    restore(api, content)
    assert [read(api, subject) for subject in scene] == [(["icm"], ""), (["icm"], ""), ([], TEXT)]
    assert PlayerNote.objects.get(name="Cid").colour == "red"


def test_an_export_from_before_notes_still_opens(api, stranger, scene):
    restore(stranger, with_tables(exported(api), {"notes.csv": None, "player-notes.csv": None}))
    assert written(stranger) == ([], set())
    assert len(rows(stranger, f"{API}tournaments/")) == 1


@pytest.mark.parametrize(
    ("row", "where"),
    [("pokerstars,,,ICM,", "notes.csv:2"), (f"pokerstars,1,,{'x' * 41},", "notes.csv:2 tags")],
    ids=["no subject", "long tag"],
)
def test_a_bad_row_is_named_and_nothing_is_restored(api, stranger, scene, row, where):
    content = with_tables(exported(api), {"notes.csv": f"{HEADINGS}{row},2026-03-01 12:00:00\n"})
    problem = refused(send_file(stranger, "backup/restore/", "x.zip", content), 400, "invalid_backup")
    assert where in problem["detail"]
    assert written(stranger) == ([], set())


@pytest.mark.parametrize("name", ["NOTES", "PLAYER_NOTES"])
def test_a_restore_cannot_pass_the_accounts_limits(api, stranger, scene, monkeypatch, name):
    limit = getattr(restoring, name)
    monkeypatch.setitem(LIMITS, limit.name, limit)
    monkeypatch.setattr(restoring, name, replace(limit, maximum=1))
    problem = refused(send_file(stranger, "backup/restore/", "x.zip", exported(api)), 400, "too_large")
    assert problem["limit"] == limit.name
    assert not Note.objects.filter(owner=stranger.user).exists()
