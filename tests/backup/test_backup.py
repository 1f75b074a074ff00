import copy
import json
import random
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from accounts.models import Slot
from backup.schema import nights
from bankroll import services
from bankroll.models import Entry, RoomName, Session
from settlement.models import Game, Group, Member, Player, Tab, Transfer
from tests.bankroll.books import BANKROLLS, ENTRIES, SESSIONS, cash, enter, rows, tournament
from tests.settlement.test_host_session import GAMES, LEDGER, claim, save, typed
from tests.support import at_once, ok, refused

TABS, GROUPS = "/api/v1/tabs/", "/api/v1/groups/"
LISTS = (SESSIONS, ENTRIES, BANKROLLS, GAMES, TABS, GROUPS)
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@pytest.fixture
def saved(api):
    """A backup with some of everything."""
    cash(api, room="Aurora", notes='"já"\n=1', other_costs="0.01")
    cash(api, room="Clube Aurora")
    tournament(
        api, reentries=2, reentry_cost="0", ticket_won=True, currency="KWD", tournament_number="9", minutes=0
    )
    enter(api, "balance", "80", "2025-03-01")
    enter(api, "adjustment", "-5")
    services.merge_rooms(owner=api.user, source="Aurora", target="Clube Aurora")
    services.say_how_paid(owner=api.user, network="ggpoker", number="7", paid_with_ticket=True)
    ok(
        api.put(
            f"{BANKROLLS}{rows(api, BANKROLLS)[0]['id']}/rule/", {"buy_ins": 50, "reference_buy_in": "2.2"}
        )
    )
    ok(api.put("/api/v1/monthly-limits/", {"minutes": 60, "losses": [{"currency": "USD", "amount": "9"}]}))

    group = ok(api.post(GROUPS, {"name": "Tuesday"}), 201)["id"]
    ok(
        api.post(
            f"{GROUPS}{group}/members/", {"name": "Ana", "pix_key": "ana@example.com", "aliases": ["Aninha"]}
        ),
        201,
    )
    first = save(api, ledger=LEDGER, chip_value="0.01", group=group)
    ok(claim(api, first, "Bia"))
    save(api, players=typed(Aninha=80, Bia=20, Caio=50), group=group, played_on="2025-03-17")
    tab = ok(api.post(TABS, {"group": group}), 201)
    ok(api.patch(f"{TABS}{tab['id']}/transfers/{tab['transfers'][0]['id']}/", {"paid": True}))
    alone = save(api, players=typed(Ana=70, Bia=20), played_on="2025-03-24", notes="short")
    ok(api.patch(f"{GAMES}{alone['id']}/transfers/{alone['transfers'][0]['id']}/", {"paid": True}))
    ok(api.patch(f"{GAMES}{alone['id']}/", {"players": typed(Ana=90, Bia=5), "banker": "Ana"}))
    return api.get("/api/v1/backup/").json()


def restore(client, backup):
    content = backup if isinstance(backup, bytes) else json.dumps(backup).encode()
    file = SimpleUploadedFile("backup.json", content)
    return client.post("/api/v1/backup/restore/", {"file": file}, format="multipart")


def books(client, *, with_ids=True):
    """All that the API shows, and a fresh backup, but for what a restore must change."""
    backup = client.get("/api/v1/backup/").json() | {"created_at": None}
    text = json.dumps([backup, *(rows(client, address) for address in LISTS)])
    text = re.sub(r'"(updated_at|share_token|share_url|qr_url)": "[^"]*",? ?', "", text)
    return text if with_ids else UUID.sub("id", text)


def test_a_backup_restores_exactly_where_everything_was_lost(api, saved):
    before = books(api)
    for model in (Slot, Entry, Tab, Group, RoomName):
        model.objects.all().delete()
    outcome = ok(restore(api, saved), 201)
    assert [outcome[name]["created"] for name in ("sessions", "entries", "games", "groups")] == [3, 2, 3, 1]
    assert books(api) == before
    assert Slot.objects.count() == 6


def test_it_restores_into_another_account_once_and_touches_no_other(api, stranger, saved):
    before = books(api)
    ok(restore(stranger, saved), 201)
    assert books(stranger, with_ids=False) == books(api, with_ids=False)
    ok(stranger.patch(f"{SESSIONS}{rows(stranger, SESSIONS, kind='tournament')[0]['id']}/", {"prize": "5"}))
    edited = books(stranger)
    assert ok(restore(stranger, saved), 201)["sessions"] == {"created": 0, "duplicates": 3}
    ok(restore(api, stranger.get("/api/v1/backup/").content), 201)
    assert (books(api), books(stranger)) == (before, edited)


def test_a_deleted_night_rejoins_its_tab_without_owing_twice(api, saved):
    before = books(api)
    ok(api.delete(f"{GAMES}{saved['games'][1]['id']}/"), 204)
    ok(api.delete(f"{SESSIONS}{saved['games'][0]['host_session']['id']}/"), 204)
    assert Tab.objects.get().carried
    assert ok(restore(api, saved), 201)["games"] == {"created": 1, "duplicates": 2}
    assert books(api) == before


def test_a_share_link_is_not_in_the_file(api, saved):
    assert not any(token in json.dumps(saved) for token in Game.objects.values_list("share_token", flat=True))


def test_a_backup_past_the_quota_is_refused_whole(sign_up, saved):
    free = sign_up(plan="free")
    for _ in range(5):
        cash(free, buy_in="1")
    before = books(free)
    assert refused(restore(free, saved), 403, "session_limit")["left"] == 5
    assert books(free) == before


def test_a_fault_is_named_and_nothing_is_restored(stranger, saved):
    before = books(stranger)
    refused(restore(stranger, json.dumps(saved).encode()[:-9]), 400, "not_a_backup")
    refused(restore(stranger, saved | {"version": 2}), 400, "unknown_version")
    refused(restore(stranger, saved | {"version": None}), 400, "invalid_backup")
    refused(restore(stranger, saved | {"tabs": []}), 400, "invalid_backup")
    saved["games"][2]["warnings"][0]["template"] = "%(missing)s"
    assert "games.2.warnings.0" in refused(restore(stranger, saved), 400, "invalid_backup")["detail"]
    saved["sessions"][1]["buy_in"] = "1.005"
    assert "sessions.1" in refused(restore(stranger, saved), 400, "invalid_backup")["detail"]
    assert books(stranger) == before


def test_a_damaged_backup_is_refused_or_leaves_books_that_open(stranger, saved):
    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    chance, outcomes = random.Random(0), set()
    for _ in range(40):
        damaged = copy.deepcopy(saved)
        node, key = chance.choice(list(places(damaged)))
        node[key] = chance.choice([None, "", "x\0", -1, 0, 10**30, [], {}, [[]], "0001-01-01", True, "Ana"])
        with transaction.atomic():
            outcomes.add(status := restore(stranger, damaged).status_code)
            if status == 201:
                books(stranger)
            transaction.set_rollback(True)
    assert outcomes == {201, 400}


@pytest.mark.django_db(transaction=True)
def test_restores_that_race_add_everything_once(stranger, saved):
    assert sorted(at_once(lambda _: ok(restore(stranger, saved), 201)["games"]["created"], 3)) == [0, 0, 3]
    assert Session.objects.filter(owner=stranger.user).count() == 4


@pytest.mark.parametrize("model", [Game, Group, Member, Player, Tab, Transfer])
def test_no_column_of_a_night_is_left_out(model):
    implied = {
        "owner_id",
        "slot_id",
        "updated_at",
        "share_token",
        "position",
        "game_id",
        "tab_id",
        "group_id",
    }
    layout = getattr(nights, f"Backup{model.__name__}")
    assert {field.attname for field in model._meta.fields} - implied <= set(layout().fields)


def test_a_version_1_backup_still_restores(api):
    ok(restore(api, Path(__file__).with_name("version-1.json").read_bytes()), 201)
    balances = {(row["room"], row["currency"]): row["balance"] for row in rows(api, BANKROLLS)}
    assert balances == {
        ("Tuesday", "BRL"): "-20.00",
        ("ggpoker", "KWD"): "-11.000",
        ("Clube Aurora", "USD"): "99.99",
        ("ggpoker", "USD"): "75.00",
    }
    assert Transfer.objects.exclude(paid_at=None).count() == 2
