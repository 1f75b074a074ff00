from dataclasses import replace

import pytest
from django.core.management import call_command

from core.limits import LIMITS
from notes import services
from notes.models import Note, Tag
from notes.subjects import Subject
from tests.bankroll.books import rows
from tests.notes.scene import API, Scene, imported, read, send_files, write
from tests.support import at_once, ok, refused
from tests.tournaments.files import gg_summary, pick, stars_summary, tournament, upload


@pytest.fixture
def api(sign_up):
    return sign_up(plan="free")


@pytest.fixture
def scene(api):
    return imported(api)


@pytest.mark.parametrize("kind", Scene._fields)
def test_tags_and_a_note_are_written_replaced_and_deleted_on_the_free_plan(api, stranger, scene, kind):
    subject = getattr(scene, kind)
    address = f"{API}{subject}/note/"
    assert ok(api.get(address)) == {"tags": [], "note": "", "updated_at": None}
    assert write(api, subject, "ICM", "Bolha", note="Fold.") == ok(api.get(address))
    assert read(api, subject) == (["ICM", "Bolha"], "Fold.")
    assert [read(api, other) for other in scene if other != subject] == [([], "")] * 2

    for method in (stranger.get, stranger.put, stranger.delete):
        assert method(address, {"tags": [], "note": ""}).status_code == 404
    write(api, subject, "Bolha")
    assert read(api, subject) == (["Bolha"], "")
    for _ in range(2):
        ok(api.delete(address), 204)
    assert (Note.objects.count(), Tag.objects.count()) == (0, 0)


def test_a_tag_keeps_the_spelling_in_use_until_nothing_else_has_it(api, scene):
    assert write(api, scene.hand, " pós  flop", "POS FLOP", "a,b", "")["tags"] == ["pós flop", "a", "b"]
    assert write(api, scene.tournament, "Pos Flop")["tags"] == ["pós flop"]
    write(api, scene.hand)
    assert write(api, scene.tournament, "Pós flop")["tags"] == ["Pós flop"]


@pytest.mark.parametrize(
    ("change", "limit"),
    [
        ({"tags": ["x" * 41]}, "tag_length"),
        ({"tags": [*"abcdefghijk"]}, "tags"),
        ({"note": "x" * 2001}, "note_length"),
    ],
)
def test_input_past_a_limit_is_refused_and_changes_nothing(api, scene, change, limit):
    most = {"tags": ["ﷺ" * 40, *"abcdefghi"], "note": "x" * 2000}  # the first has a key of 720 characters
    ok(api.put(f"{API}{scene.hand}/note/", most))
    assert refused(api.put(f"{API}{scene.hand}/note/", most | change), 400, "too_large")["limit"] == limit
    assert read(api, scene.hand) == tuple(most.values())


@pytest.mark.parametrize("body", [{}, {"tags": []}, {"tags": [], "text": "x"}, {"tags": "ICM", "note": ""}])
def test_a_forgotten_or_misspelt_field_erases_nothing(api, scene, body):
    write(api, scene.hand, "ICM", note="Fold.")
    ok(api.put(f"{API}{scene.hand}/note/", body), 400)
    assert read(api, scene.hand) == (["ICM"], "Fold.")


def test_a_full_account_can_rewrite_a_note_but_not_add_one(api, scene, monkeypatch):
    monkeypatch.setitem(LIMITS, "notes", services.NOTES)
    monkeypatch.setattr(services, "NOTES", replace(services.NOTES, maximum=1))
    write(api, scene.hand, "ICM")
    write(api, scene.hand, "Bolha")
    refused(api.put(f"{API}{scene.tournament}/note/", {"tags": ["ICM"], "note": ""}), 400, "too_large")
    assert [each["tags"] for each in rows(api, f"{API}notes/")] == [["Bolha"]]


def test_tags_are_counted_by_kind_with_the_most_used_first(api, stranger, scene):
    write(api, scene.tournament, "Zebra", "icm")
    write(api, scene.hand, "ICM", "Ás")
    write(api, scene.cash_hand, "Icm", "blefe")
    assert [tuple(each.values()) for each in rows(api, f"{API}tags/")] == [
        ("icm", 3, 1, 1, 1),
        ("Ás", 1, 0, 1, 0),
        ("blefe", 1, 0, 0, 1),
        ("Zebra", 1, 1, 0, 0),
    ]
    assert rows(stranger, f"{API}tags/") == []


def test_everything_noted_is_listed_with_its_ids(api, stranger, scene, django_assert_num_queries):
    for subject, tag in zip(scene, ("ICM", "ICM", "Blefe"), strict=True):
        write(api, subject, tag)
    event, hand, cash = (subject.partition("/")[2] for subject in scene)
    with django_assert_num_queries(7):
        listed = rows(api, f"{API}notes/")
    assert [
        pick(each, "kind", "tournament_number", "hand_number", "tournament", "hand") for each in listed
    ] == [
        ("cash_hand", None, "7", None, cash),
        ("hand", "4001", "4001001", event, hand),
        ("tournament", "4001", None, event, None),
    ]
    assert rows(api, f"{API}notes/", tag="icm") == listed[1:]
    assert rows(api, f"{API}notes/", updated_since=listed[1]["updated_at"]) == listed[:2]
    for each in listed:
        assert rows(api, f"{API}notes/", kind=each["kind"]) == [each]
    assert rows(stranger, f"{API}notes/") == []


def test_notes_outlive_a_rebuild_an_undone_import_and_a_deleted_tournament(api, scene):
    for subject in scene:
        write(api, subject, "ICM", note=subject)
    expected = [(["ICM"], subject) for subject in scene]
    call_command("rebuild")
    assert [read(api, subject) for subject in scene] == expected

    ok(api.delete(f"{API}imports/{rows(api, f'{API}imports/')[0]['id']}/"), 204)
    assert [pick(each, "tournament", "hand") for each in rows(api, f"{API}notes/")] == [(None, None)] * 3
    send_files(api)
    ok(api.delete(f"{API}{scene.tournament}/"), 204)
    send_files(api)
    assert [read(api, subject) for subject in scene] == expected


def test_the_note_of_a_deleted_tournament_can_be_deleted(api, scene):
    write(api, scene.tournament, "ICM")
    ok(api.delete(f"{API}{scene.tournament}/"), 204)
    ok(api.delete(f"{API}notes/{rows(api, f'{API}notes/')[0]['id']}/"), 204)
    assert rows(api, f"{API}notes/") == rows(api, f"{API}tags/") == []


def test_the_tournament_list_and_changes_to_many_go_by_a_tournaments_own_tags(api, stranger, scene):
    upload(api, stars_summary(4002), gg_summary(4002))
    upload(stranger, stars_summary(4001))
    write(stranger, f"tournaments/{tournament(stranger, 4001)['id']}", "Satélite")
    write(api, scene.hand, "Satélite")
    (on_gg,) = rows(api, f"{API}tournaments/", room="ggpoker")
    write(api, f"tournaments/{on_gg['id']}", "Satélite")

    assert rows(api, f"{API}tournaments/", tag="SATELITE") == [on_gg]
    assert rows(api, f"{API}tournaments/", tag="Sat") == []
    change = {"filter": {"tag": "satelite"}, "format": "satellite"}
    assert ok(api.post(f"{API}tournaments/correct/", change)) == {"corrected": 1}


def test_each_hand_search_finds_its_own_kind_by_tag(api, scene):
    for subject in scene:
        write(api, subject, "Pós-flop")
    for route, number in (("hands/", "4001001"), ("cash/hands/", "7")):
        assert [each["number"] for each in rows(api, API + route, tag="pos-flop")] == [number]
        assert rows(api, API + route, tag="ICM") == []


@pytest.mark.django_db(transaction=True)
def test_writes_at_the_same_time_leave_one_note_and_one_spelling(api, scene):
    def tap(index):
        services.write_note(owner=api.user, subject=subjects[index % 2], tags=[("icm", "ICM")[index % 2]])

    subjects = [Subject("pokerstars", "4001"), Subject("pokerstars", "", "7")]
    at_once(tap, 6)
    assert [each["uses"] for each in rows(api, f"{API}tags/")] == [2]
