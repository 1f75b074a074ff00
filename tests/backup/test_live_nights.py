import copy
import json
import random

import pytest
from django.db import transaction
from django.test import Client

from accounts.models import Slot
from backup.schema import live
from live.models import ChipSet, Event, LiveGame
from scripts.service import PASSWORD
from settlement.models import Group
from tests.backup.test_backup import UUID, restore
from tests.bankroll.books import cash, rows
from tests.live.nights import API, Night, new_group
from tests.support import ok, refused

LIVE, GAMES = f"{API}live-games/", f"{API}games/"


def backup_of(api):
    return ok(api.get(f"{API}backup/"))


def kept(api):
    return json.dumps({name: backup_of(api)[name] for name in ("live_games", "chip_sets", "games")})


@pytest.fixture
def tournament(api):
    night = Night(api, kind="tournament", buy_in="50", bounty="10", add_on="20", payouts=["70", "30"])
    night.seat("Ana", "Bia", "Caio")
    night.log("clock", action="next")
    night.log("add_on", "Ana")
    night.log("elimination", "Caio", eliminated_by=["Ana", "Bia"])
    night.log("deal", method="icm", stacks={"Ana": 700, "Bia": 300})
    night.close()
    return night


@pytest.fixture
def playing(api):
    group = new_group(api)
    colours = [{"colour": "Vermelha", "chips": 25}, {"colour": "Azul", "chips": 5}]
    ok(api.put(f"{API}groups/{group}/chip-set/", {"colours": colours}))
    night = Night(api, group=group, buy_in="50", chip_value="0.01")
    night.seat("Ana", "Bia", "Caio")
    ok(night.strike(night.log("rebuy", "Bia", key="a tap", device="a phone")), 204)
    night.log("cost", "Bia", amount="30", description="Pizza")
    night.log("cash_out", "Ana", counts={"Vermelha": 4})
    night.log("cash_out", "Caio", chips=0)
    ok(night.post("co-host"))
    return night


@pytest.fixture
def saved(api, tournament, playing):
    return backup_of(api)


def test_open_and_closed_nights_come_back_exactly_with_new_links(api, saved, playing):
    before, players, links = kept(api), playing["players"], (playing["share_url"], playing["co_host_url"])
    assert not any(link.split("/")[-2] in json.dumps(saved) for link in links)
    Slot.objects.all().delete()
    Group.objects.all().delete()
    assert ok(restore(api, saved), 201)["live_games"] == {"created": 2, "duplicates": 0}
    assert (kept(api), playing["players"], Slot.objects.count()) == (before, players, 2)
    new_links = playing["share_url"], playing["co_host_url"]
    assert [Client().get(link).status_code for link in (*links, *new_links)] == [404, 404, 200, 200]
    ok(playing.send("rebuy", "Bia", key="a tap"), 200)
    playing.log("cash_out", "Bia", amount="149")
    assert playing.close()["discrepancy"] == "0.00"


@pytest.mark.parametrize("route", ["backup/", "me/export/"])
def test_they_restore_into_another_account_once(api, stranger, saved, route):
    before, file = kept(api), api.get(API + route).getvalue()
    ok(restore(stranger, file), 201)
    assert ok(restore(stranger, file), 201)["live_games"] == {"created": 0, "duplicates": 2}
    assert UUID.sub("id", kept(stranger)) == UUID.sub("id", before)
    assert (kept(api), stranger.user.slots.count()) == (before, 2)


def test_only_an_open_night_needs_a_place_of_its_own(sign_up, saved):
    free = sign_up(plan="free")
    sessions = [cash(free, buy_in=str(each)) for each in range(1, 10)]
    assert "needed: 2" in refused(restore(free, saved), 403, "session_limit")["detail"]
    ok(free.delete(f"{API}sessions/{sessions[0]['id']}/"), 204)
    ok(restore(free, saved), 201)


def test_an_evening_that_was_reopened_since_does_not_count_twice(api, saved, tournament):
    ok(tournament.post("reopen"))
    assert [each["code"] for each in ok(restore(api, saved), 201)["warnings"]] == ["saved_night_left_out"]
    assert rows(api, GAMES) == []
    tournament.log("cost", "Ana", amount="9", description="Gelo")
    tournament.close()
    ok(restore(api, saved), 201)
    assert (len(rows(api, GAMES)), len(rows(api, LIVE))) == (1, 2)


def test_a_night_that_was_closed_since_stays_closed(api, saved, playing):
    playing.log("cash_out", "Bia", amount="149")
    playing.close()
    ok(api.put(f"{API}groups/{playing['group']}/chip-set/", {"colours": [{"colour": "Preta", "chips": 1}]}))
    before = kept(api)
    ok(restore(api, saved), 201)
    assert kept(api) == before


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda closed, going: going["events"][0].update(player="Zé"), "live_games.1: Ana has not bought in"),
        (lambda closed, going: going["events"][0].update(amount_minor=None), "live_games.1.events.0"),
        (lambda closed, going: going["events"].pop(3), "is missing"),
        (lambda closed, going: going.update(chip_value=""), "a chip's value"),
        (lambda closed, going: going.update(game_id=closed["game_id"]), "no saved night"),
        (lambda closed, going: closed.update(game_id=closed["id"]), "no saved night"),
        (lambda closed, going: closed.update(levels=[]), "blind levels"),
    ],
)
def test_a_log_that_makes_no_sense_is_refused_with_the_reason(stranger, saved, damage, said):
    damage(*saved["live_games"])
    assert said in refused(restore(stranger, saved), 400, "invalid_backup")["detail"]
    assert not stranger.user.slots.exists()


def test_a_damaged_log_is_refused_or_leaves_pages_that_open(stranger, saved, client):
    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    client.force_login(stranger.user)
    chance, outcomes = random.Random(0), set()
    for _ in range(60):
        damaged = copy.deepcopy(saved)
        node, key = chance.choice([*places(damaged["live_games"]), *places(damaged["chip_sets"])])
        node[key] = chance.choice([None, "", "x\0", -1, 0, 10**12, [], {}, {"\0": 1}, True, "Ana", "deal"])
        with transaction.atomic():
            outcomes.add(restore(stranger, damaged).status_code)
            for night in rows(stranger, LIVE):
                ok(stranger.get(f"{LIVE}{night['id']}/"))
                assert client.get(f"/live/{night['id']}/").status_code == 200
            transaction.set_rollback(True)
    assert outcomes == {201, 400}


@pytest.mark.parametrize("model", [LiveGame, Event, ChipSet])
def test_no_column_is_left_out(model):
    implied = {"owner_id", "slot_id", "updated_at", "share_token", "co_host_token", "live_game_id"}
    layout = getattr(live, f"Backup{model.__name__}")
    assert {field.attname for field in model._meta.fields} - implied <= set(layout().fields)


def test_no_detail_of_a_line_is_left_out():
    assert set(live.BackupEventDetails().fields) | set(live.BackupEvent().fields) >= set(
        vars(Event(kind="deal").line)
    )


def test_deleting_the_account_ends_both_links_before_the_rows_go(api, playing, settings):
    links, settings.JOB_TURN_SECONDS = (playing["share_url"], playing["co_host_url"]), 0
    ok(api.post(f"{API}auth/account/delete/", {"password": PASSWORD}), 204)
    assert [Client().get(link).status_code for link in links] == [404, 404]
