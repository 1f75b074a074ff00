from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from bankroll.models import Session
from core.jobs.runner import drain
from hands.models import Hand
from imports.models import Dossier
from imports.rebuilding import settle
from sync.models import Change
from sync.sources import SOURCES
from tests.cash.hands import hand as cash_hand
from tests.everything import empty_the_queue, fill
from tests.settlement.nights import RANDOM_KEY, save
from tests.support import ok, refused
from tests.sync.clients import API, Copy, listed, log
from tests.tournaments.files import stars_hand, stars_summary, tournament, upload

ROUTES = {
    "session": "sessions",
    "running_session": "running-sessions",
    "bankroll_entry": "bankroll-entries",
    "exchange_rate": "exchange-rates",
    "group": "groups",
    "game": "games",
    "tab": "tabs",
    "live_game": "live-games",
    "tournament": "tournaments",
    "screen_name": "screen-names",
    "audit": "audits",
    "closing": "closings",
    "note": "notes",
    "study_item": "study-items",
}
NOT_IN_THE_FEED = {
    "derived from others": {
        "CashDay",
        "Dossier",
        "PushFoldReview",
        "Report",
        "RoomName",
        "Slot",
        "Change",
        "Feed",
    },
    "shown in their object": {"Correction", "Confirmation", "Tag"},
    "the service's own": {"Job", "KeptReply", "Import", "Device", "DrillCard", "StandingReview"},
}


def test_each_table_with_an_owner_is_in_the_feed_or_has_a_reason_not_to_be(user):
    owned = {
        model.__name__
        for model in apps.get_models()
        if any(each.name == "owner" for each in model._meta.fields)
    }
    carried = {source.rows(user).model.__name__ for source in SOURCES}
    assert owned - carried - set().union(*NOT_IN_THE_FEED.values()) == set()


def test_everything_comes_once_as_its_route_shows_it_with_a_tag_that_its_route_takes(api, stranger):
    fill(api, "Mine")
    empty_the_queue(api.user)
    copy = Copy(api, page_size=7)
    came = copy.pull()
    assert ({kind for kind, _ in came}, len(came)) == ({source.type for source in SOURCES}, len(copy.changes))
    for (kind, key), change in copy.changes.items():
        if kind in ROUTES:
            reply = api.get(f"{API}{ROUTES[kind]}/{key}/")
            assert ok(reply).items() >= change["object"].items(), kind
            assert reply["ETag"].startswith(change["etag"].rstrip('"')), kind
    assert (copy.pull(), Copy(stranger).pull()) == ([], [])


def test_imports_corrections_and_undoing_are_changes_of_tournaments(api):
    copy = Copy(api)
    report = upload(api, stars_hand(), stars_summary())
    assert copy.pull() == [("tournament", False)]
    ok(api.patch(f"{API}tournaments/{tournament(api, 4001)['id']}/", {"format": "satellite"}))
    assert (copy.pull(), [each["format"] for each in copy.objects("tournament").values()]) == (
        [("tournament", False)],
        ["satellite"],
    )
    api.delete(f"{API}imports/{report['id']}/")
    assert copy.pull() == [("tournament", True)]


def test_what_an_object_shows_of_another_is_a_change_of_it(api):
    group = ok(api.post(f"{API}groups/", {"name": "Quinta"}), 201)["id"]
    save(api, group=group)
    copy = Copy(api)
    copy.pull()
    [ana] = [key for key, member in copy.objects("member").items() if member["name"] == "Ana"]
    ok(
        api.patch(
            f"{API}groups/{group}/members/{ana}/", {"pix_key": RANDOM_KEY, "show_payment_details": True}
        )
    )
    assert {kind for kind, _ in copy.pull()} == {"member", "group", "game"}
    ok(api.delete(f"{API}groups/{group}/"), 204)
    copy.pull()
    assert (copy.objects("game"), copy.objects("member")) == (listed(api, "games/"), {})


def test_a_note_follows_its_cash_hand_out_and_in_again(api):
    report = upload(api, cash_hand())
    [hand] = listed(api, "cash/hands/")
    ok(api.put(f"{API}hands/{hand}/note/", {"tags": [], "note": "Thin"}))
    copy = Copy(api)

    def noted_hands():
        copy.pull()
        return [note["hand"] for note in copy.objects("note").values()]

    assert noted_hands() == [hand]
    api.delete(f"{API}imports/{report['id']}/")
    drain()
    assert noted_hands() == [None]
    upload(api, cash_hand())
    assert noted_hands() == [hand]


def test_a_note_read_in_the_middle_of_an_import_comes_again_with_its_hand(api):
    upload(api, stars_hand())
    [hand] = listed(api, "hands/")
    ok(api.put(f"{API}hands/{hand}/note/", {"tags": [], "note": "Thin"}))
    Hand.objects.all().delete()  # as when the texts are stored, and not yet read
    Dossier.objects.update(stale=True)
    copy = Copy(api)
    copy.pull()
    assert [note["hand"] for note in copy.objects("note").values()] == [None]
    settle(api.user.pk)
    copy.pull()
    assert [note["hand"] for note in copy.objects("note").values()] == [hand]


@pytest.mark.parametrize("preference", [{"language": "pt-br"}, {"time_zone": "Asia/Tokyo"}])
def test_a_copy_follows_the_accounts_language_and_time_zone(api, preference):
    url = f"{API}games/{save(api)['id']}/"
    copy = Copy(api)
    copy.pull()
    before = copy.objects("game")
    ok(api.patch(f"{API}me/", preference))
    copy.pull()
    assert before != copy.objects("game") == listed(api, "games/")
    assert [change["etag"] for change in copy.changes.values()] == [api.get(url)["ETag"]]


def test_a_change_between_two_pages_skips_nothing(api):
    sessions = [log(api) for _ in range(5)]
    copy = Copy(api, page_size=2)
    first = copy.read_page()["changes"][0]["id"]
    ok(api.delete(f"{API}sessions/{first}/"), 204)
    ok(
        api.patch(
            f"{API}sessions/{next(each['id'] for each in sessions if each['id'] != first)}/", {"notes": "new"}
        )
    )
    copy.pull()
    assert copy.objects("session") == listed(api, "sessions/")


def test_a_cursor_from_before_a_forgotten_deletion_is_too_old_but_a_new_start_is_not(api, stranger):
    doomed, *_ = (log(api) for _ in range(4))
    behind, current, foreign = Copy(api), Copy(api), Copy(stranger)
    for copy in (behind, foreign):
        copy.pull()
    current.pull()
    api.delete(f"{API}sessions/{doomed['id']}/")
    current.pull()
    Change.objects.update(noticed_on=F("noticed_on") - 91)
    log(api)
    for cursor in (behind.cursor, foreign.cursor):
        refused(api.get(f"{API}changes/", {"cursor": cursor}), 410, "cursor_expired")
    refused(api.get(f"{API}changes/?cursor=yesterday"), 400, "bad_cursor")
    assert (len(current.pull()), len(Copy(api, page_size=1).pull())) == (1, 4)


@pytest.mark.django_db(transaction=True)
def test_a_write_that_commits_after_a_later_one_is_not_missed(api):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time")
    slow, quick = log(api), log(api)
    copy, written, read = Copy(api), Event(), Event()
    copy.pull()

    def write_slowly():
        with transaction.atomic():
            Session.objects.filter(pk=slow["id"]).update(notes="slow", updated_at=timezone.now())
            written.set()
            read.wait(30)
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write_slowly)
        written.wait(30)
        ok(api.patch(f"{API}sessions/{quick['id']}/", {"notes": "quick"}))
        assert len(copy.pull()) == 1
        read.set()
        writing.result()
    copy.pull()
    assert sorted(each["notes"] for each in copy.objects("session").values()) == ["quick", "slow"]
