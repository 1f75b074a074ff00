import sys
from uuid import uuid4

import pytest

from tests.live.nights import Night
from tests.settlement.nights import NIGHT, rows, save
from tests.support import at_once, ok, refused
from tests.sync.clients import API, SESSION, batch, listed, log
from tests.tournaments.files import stars_hand, stars_summary, tournament, upload

NEW = {
    "sessions/": SESSION,
    "bankroll-entries/": {"room": "GG", "currency": "USD", "kind": "deposit", "amount": "5"},
    "running-sessions/": {"kind": "cash", "room": "Clube", "currency": "BRL", "buy_in": "50"},
    "groups/": {"name": "Quinta"},
    "games/": {"currency": "BRL", "players": rows(NIGHT)},
    "live-games/": {"currency": "BRL"},
    "screen-names/": {"name": "Ana"},
}


@pytest.mark.parametrize("route", NEW)
def test_a_clients_id_is_kept_and_another_users_is_neither_taken_nor_shown(api, stranger, route):
    body = NEW[route] | {"id": str(uuid4())}
    assert ok(api.post(API + route, body), 201)["id"] == body["id"]
    before = listed(api, route)
    theirs = refused(stranger.post(API + route, body), 409, "id_in_use")
    assert theirs == refused(api.post(API + route, body | {"name": "Other"}), 409, "id_in_use")
    assert (listed(api, route), listed(stranger, route)) == (before, {})
    refused(api.post(API + route, body | {"id": "7"}), 400, "invalid")


def test_an_unchanged_object_is_not_sent_again(api):
    url = f"{API}sessions/{log(api)['id']}/"
    tag = api.get(url)["ETag"]
    assert [api.get(url, HTTP_IF_NONE_MATCH=each).status_code for each in (tag, f"W/{tag}", '"other"')] == [
        304,
        304,
        200,
    ]
    ok(api.patch(url, {"notes": "new"}))
    assert api.get(url, HTTP_IF_NONE_MATCH=tag).status_code == 200


def test_a_stale_write_is_refused_and_a_current_one_gives_the_next_tag(api, stranger):
    url = f"{API}sessions/{log(api)['id']}/"
    first = api.get(url)["ETag"]
    second = api.patch(url, {"notes": "one"}, HTTP_IF_MATCH=f"W/{first}")["ETag"]
    refused(api.patch(url, {"notes": "two"}, HTTP_IF_MATCH=first), 412, "stale")
    refused(api.delete(url, HTTP_IF_MATCH=first), 412, "stale")
    assert (ok(api.get(url))["notes"], api.get(url)["ETag"]) == ("one", second)
    assert [stranger.delete(url, HTTP_IF_MATCH=each).status_code for each in (first, second)] == [404, 404]
    assert [api.delete(url, HTTP_IF_MATCH=second).status_code for _ in range(2)] == [204, 404]


def test_a_part_is_written_under_its_wholes_tag(api):
    game = save(api)
    url = f"{API}games/{game['id']}/"
    tag = api.get(url)["ETag"]
    marks = [
        api.patch(f"{url}transfers/{each['id']}/", {"paid": True}, HTTP_IF_MATCH=tag)
        for each in game["transfers"][:2]
    ]
    assert [each.status_code for each in marks] == [200, 412]


def test_the_tag_of_a_whole_does_not_vouch_for_what_it_does_not_show(api):
    upload(api, stars_hand(), stars_summary())
    whole = f"{API}tournaments/{tournament(api, 4001)['id']}/"
    group = f"{API}groups/{ok(api.post(f'{API}groups/', {'name': 'Quinta'}), 201)['id']}/"
    for parent, part, theirs, mine in [
        (whole, "note/", {"tags": [], "note": "theirs"}, {"tags": [], "note": "mine"}),
        (whole, "ticket/", {"paid_with_ticket": True}, {"paid_with_ticket": False}),
        (group, "chip-set/", {"colours": [{"colour": "red", "chips": 5}]}, {"colours": []}),
    ]:
        url, tag = parent + part, api.get(parent)["ETag"]
        kept = ok(api.put(url, theirs))
        refused(api.put(url, mine, HTTP_IF_MATCH=tag), 412, "stale")
        assert ok(api.get(url)) == kept
        ok(api.put(url, mine, HTTP_IF_MATCH=api.get(url)["ETag"]))


def test_a_member_and_a_confirmation_take_the_tag_of_what_shows_them(api):
    group = f"{API}groups/{ok(api.post(f'{API}groups/', {'name': 'Quinta'}), 201)['id']}/"
    ana = ok(api.post(f"{group}members/", {"name": "Ana"}, HTTP_IF_MATCH=api.get(group)["ETag"]), 201)
    ok(api.delete(f"{group}members/{ana['id']}/", HTTP_IF_MATCH=api.get(group)["ETag"]), 204)
    upload(api, stars_hand(), stars_summary())
    whole = f"{API}tournaments/{tournament(api, 4001)['id']}/"
    ok(api.delete(f"{whole}confirmation/", HTTP_IF_MATCH=api.get(whole)["ETag"]), 204)


def test_a_batch_takes_amounts_as_numbers_as_their_routes_do(api):
    body = SESSION | {"buy_in": 100.1, "cash_out": 150.35}
    [made] = ok(batch(api, ("POST", "sessions/", body)))["results"]
    assert made["body"]["result"] == ok(api.post(f"{API}sessions/", body), 201)["result"] == "50.25"


def test_a_write_sent_again_with_its_key_gets_the_same_tag(api):
    url = f"{API}games/{save(api)['id']}/"
    headers = {"If-Match": api.get(url)["ETag"], "Idempotency-Key": "again"}
    tags = [api.post(f"{url}share/", headers=headers).get("ETag") for _ in range(2)]
    assert tags == [api.get(url)["ETag"]] * 2


def test_a_running_clock_makes_no_write_stale(api):
    night = Night(api, kind="tournament")
    night.log("clock", action="start")
    tag = api.get(night.url)["ETag"]
    assert api.get(night.url, HTTP_IF_NONE_MATCH=tag).status_code == 200
    assert [api.patch(night.url, {"title": "A"}, HTTP_IF_MATCH=tag).status_code for _ in range(2)] == [
        200,
        412,
    ]


@pytest.mark.django_db(transaction=True)
def test_of_edits_made_at_once_from_one_reading_only_one_is_kept(api):
    url = f"{API}sessions/{log(api)['id']}/"
    tag = api.get(url)["ETag"]
    statuses = at_once(lambda index: api.patch(url, {"notes": str(index)}, HTTP_IF_MATCH=tag).status_code, 5)
    assert sorted(statuses) == [200] + [412] * 4


def test_a_batch_can_refer_to_what_it_has_just_made(api):
    group, game = str(uuid4()), str(uuid4())
    made = batch(
        api,
        ("POST", "groups/", {"id": group, "name": "Quinta"}),
        ("POST", f"{API}games/", NEW["games/"] | {"id": game, "group": group}),
        ("PATCH", f"games/{game}/", {"title": "First"}),
    )
    results = ok(made)["results"]
    assert [each["status"] for each in results] == [201, 201, 200]
    assert (results[2]["body"]["group"], results[2]["etag"]) == (
        group,
        api.get(f"{API}games/{game}/")["ETag"],
    )
    assert (
        ok(batch(api, ("DELETE", f"games/{game}/", None, results[2]["etag"])))["results"][0]["status"] == 204
    )


def test_a_batch_that_passes_the_quota_stores_nothing(sign_up):
    api = sign_up()
    kept = log(api)
    writes = [("PATCH", f"sessions/{kept['id']}/", {"notes": "lost"}), *[("POST", "sessions/", SESSION)] * 10]
    assert refused(batch(api, *writes), 403, "session_limit")["index"] == 10
    assert [each["notes"] for each in listed(api, "sessions/").values()] == [""]
    assert ok(api.get(f"{API}me/"))["sessions"]["used"] == 1


def test_a_batch_sent_again_with_its_key_is_stored_once(api):
    body = {"writes": [{"method": "POST", "path": "sessions/", "body": SESSION}] * 2}
    replies = [ok(api.post(f"{API}batch/", body, HTTP_IDEMPOTENCY_KEY="again")) for _ in range(2)]
    assert (replies[0], len(listed(api, "sessions/"))) == (replies[1], 2)


@pytest.mark.parametrize(
    "path", ["auth/logout/", "batch/", "sessions", "sessions/../auth/logout/", "/admin/", "audits/"]
)
def test_a_batch_holds_only_plain_writes(api, path):
    assert (
        refused(batch(api, ("POST", "sessions/", SESSION), ("POST", path, {})), 400, "not_batchable")["index"]
        == 1
    )
    assert listed(api, "sessions/") == {}


def test_a_batch_cannot_reach_another_users_object(api, stranger):
    refused(batch(stranger, ("DELETE", f"sessions/{log(api)['id']}/")), 404, "not_found")


def test_a_conditional_write_to_an_id_in_another_script_is_not_found(api):
    assert api.patch(f"{API}players/日本/", {"note": "x"}, HTTP_IF_MATCH="*").status_code == 404


def test_a_body_nested_almost_too_deeply_to_read_is_refused(api):
    limit = sys.getrecursionlimit()
    for depth in range(limit - 200, limit, 3):
        body = '{"writes": [{"method": "POST", "path": "groups/", "body": %s}]}' % ("[" * depth + "]" * depth)
        assert api.post(f"{API}batch/", body, content_type="application/json").status_code == 400


def test_an_object_sent_back_as_it_was_shown_is_copied(api):
    first = ok(api.get(f"{API}sessions/{log(api)['id']}/"))
    assert ok(api.post(f"{API}sessions/", first), 201)["id"] != first["id"]
    refused(api.post(f"{API}sessions/", first | {"created_at": "2026-01-01T00:00:00Z"}), 409, "id_in_use")
