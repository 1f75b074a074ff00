"""The figures follow whatever happens to the hands that they were counted from."""

from django.test import Client

from accounts.models import User
from hands.models import Appearance, Hand
from tests.cash import hands as cash
from tests.everything import send_file
from tests.support import finished, ok, refused
from tests.tournaments.files import stars_hand, tournament, upload
from tests.tracker.played import API, get, import_schedule, import_sitting, opponent

EVENING = cash.hand(number=2, time="2026/03/01 18:00:00")


def counted(api, kind):
    """The hero's hands, and each opponent's."""
    met = {row["name"]: row["hands"] for row in get(api, "players/", kind=kind)["results"]}
    return get(api, "stats/", kind=kind)["hands"], met


def test_undoing_an_import_takes_out_only_its_own_hands(api):
    upload(api, stars_hand(1))
    report = upload(api, stars_hand(1) + stars_hand(2))
    assert counted(api, "tournament") == (2, {"Bob": 2})
    api.delete(f"{API}imports/{report['id']}/")
    assert counted(api, "tournament") == (1, {"Bob": 1})


def test_deleting_a_sitting_leaves_the_rest_of_its_day(api):
    upload(api, cash.hand() + EVENING)
    span = {"since": "2026-03-01T16:00:00Z", "until": "2026-03-01T18:00:00Z"}
    ok(api.post(f"{API}cash/hands/delete/", span))
    assert counted(api, "cash") == (1, {"Bob": 1, "Cid": 1})
    assert [row["number"] for row in get(api, opponent(api, "Bob") + "hands/")["results"]] == ["2"]


def test_deleting_a_tournament_forgets_its_opponents(api):
    upload(api, stars_hand())
    bob = opponent(api, "Bob")
    api.delete(f"{API}tournaments/{tournament(api)['id']}/")
    assert (counted(api, "tournament"), api.get(API + bob).status_code) == ((0, {}), 404)


def test_a_corrected_room_and_format_move_the_figures_and_keep_the_note(api):
    upload(api, stars_hand())
    bob = opponent(api, "Bob")
    ok(api.patch(API + bob, {"note": "Tight"}))
    ok(api.patch(f"{API}tournaments/{tournament(api)['id']}/", {"room": "pokerstars.es", "format": "spin"}))
    assert get(api, "stats/", room="pokerstars.com")["hands"] == 0
    assert get(api, "stats/", room="pokerstars.es")["spins"]["chips_per_game"] == -10
    assert [get(api, bob)[name] for name in ("room", "note")] == ["pokerstars.es", "Tight"]


def test_a_lower_plan_hides_the_opponents_and_loses_nothing(api):
    upload(api, stars_hand())
    bob, account = opponent(api, "Bob"), User.objects.filter(pk=api.user.pk)
    ok(api.patch(API + bob, {"note": "Tight"}))
    account.update(plan="free")
    refused(api.patch(API + bob, {"note": ""}), 403, "plan_required")
    upload(api, stars_hand(2))
    account.update(plan="pro")
    assert [get(api, bob)[name] for name in ("hands", "note")] == [2, "Tight"]


def test_a_restored_export_has_the_same_figures(api, stranger):
    import_schedule(api)
    import_sitting(api, hands=40)
    export = api.get(f"{API}me/export/").getvalue()
    finished(stranger, send_file(stranger, "backup/restore/jobs/", "export.zip", export))
    for kind in ("tournament", "cash"):
        theirs, mine = (get(each, "stats/", kind=kind) for each in (stranger, api))
        assert (theirs["hands"], theirs["stats"]) == (mine["hands"], mine["stats"])
        assert get(stranger, "players/", kind=kind)["count"] == get(api, "players/", kind=kind)["count"] > 0


def test_the_admin_opens_a_hand_and_an_appearance(api):
    upload(api, stars_hand(busts=True))
    browser = Client()
    browser.force_login(User.objects.create_superuser("admin@example.com", "x"))
    for model in (Hand, Appearance):
        address = f"/admin/hands/{model._meta.model_name}/"
        assert "4001" in browser.get(address, {"q": "4001"}).text
        assert browser.get(f"{address}{model.objects.first().pk}/change/").status_code == 200
