import pytest

from mentor.limits import NOTE_LENGTH
from tests.support import finished, ok, refused
from tests.tournaments.files import upload

from .hands import busts_with_kings, downgrade, folds_aces, imported

QUEUE = "/api/v1/study-items/"


@pytest.fixture
def address(api):
    address = imported(api, folds_aces(), busts_with_kings())
    assert finished(api, api.post(address + "study/"))["result"]["added"] == 2
    return address


def queue(api, **query):
    return ok(api.get(QUEUE, query))["results"]


def item(api, index):
    return f"{QUEUE}{queue(api)[index]['id']}/"


def test_one_call_queues_off_table_decisions_and_crucial_hands(api, address, django_assert_max_num_queries):
    with django_assert_max_num_queries(6):
        items = queue(api)
    reasons = [[reason["code"] for reason in each["reasons"]] for each in items]
    assert reasons == [["off_table"], ["largest_loss", "busted"]]

    bust = ok(api.get(item(api, 1)))
    assert [street["street"] for street in bust["streets"]] == ["preflop", "flop", "turn", "river"]
    assert bust["streets"][0]["equity"] == pytest.approx(0.187, abs=0.001)
    assert bust["decision"]["verdict"] == "right"


def test_notes_and_marks_survive_deleting_and_importing_again(api, address):
    changed = ok(api.patch(item(api, 0), {"note": "Não foldar AA.", "studied": True}, format="json"))
    assert (queue(api, studied="true"), len(queue(api, studied="false"))) == ([changed], 1)

    ok(api.delete(address), 204)
    (orphan,) = queue(api)
    assert (orphan["note"], orphan["hand"]) == ("Não foldar AA.", None)
    assert ok(api.get(item(api, 0)))["notes"][0]["code"] == "hand_gone"

    upload(api, folds_aces(), busts_with_kings())
    assert queue(api, tournament=address.split("/")[-2])[0] == changed
    result = finished(api, api.post(address + "study/"))["result"]
    assert (result["added"], result["already_queued"]) == (0, 2)
    assert [(each["note"], each["studied"]) for each in queue(api)] == [("Não foldar AA.", True), ("", False)]


def test_a_downgrade_stops_only_new_items_and_new_notes(api, address):
    first = item(api, 0)
    ok(api.patch(first, {"note": "Mine."}, format="json"))
    downgrade(api)
    refused(api.post(address + "study/"), 403, "plan_required")
    refused(api.patch(first, {"note": "More."}, format="json"), 403, "plan_required")
    assert ok(api.get(first))["note"] == "Mine."
    assert ok(api.patch(first, {"note": "", "studied": True}, format="json"))["studied"]
    ok(api.delete(first), 204)
    assert len(queue(api)) == 1


def test_a_note_has_a_limit(api, address):
    refused(
        api.patch(item(api, 0), {"note": "x" * (NOTE_LENGTH.maximum + 1)}, format="json"), 400, "too_large"
    )


def test_the_queue_is_its_owners_alone(api, stranger, address):
    first = item(api, 0)
    assert {call(first).status_code for call in (stranger.get, stranger.patch, stranger.delete)} == {404}
    assert (queue(stranger), stranger.post(address + "study/").status_code) == ([], 404)
