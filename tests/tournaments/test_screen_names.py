"""A requested summary can end without saying which row is the player's."""

from tests.support import ok, refused
from tests.tournaments.files import note_codes, pick, stars_hand, stars_summary, tournament, upload

UNSIGNED = stars_summary(1, closing=[])


def test_another_tournaments_hands_prove_the_name_for_as_long_as_they_are_kept(api):
    upload(api, UNSIGNED)
    assert "hero_unknown" in note_codes(tournament(api, 1))
    other = upload(api, stars_hand(tournament=2))
    assert pick(tournament(api, 1), "status", "place", "cash") == ("final", 7, "14.20")
    ok(api.delete(f"/api/v1/imports/{other['id']}/"), 204)
    assert tournament(api, 1)["status"] == "pending"


def test_the_player_can_declare_a_name_and_take_it_back(api, stranger):
    upload(api, UNSIGNED)
    name = ok(api.post("/api/v1/screen-names/", {"name": "Ana"}), 201)
    assert tournament(api)["status"] == "final"
    refused(stranger.delete(f"/api/v1/screen-names/{name['id']}/"), 404, "not_found")
    ok(api.delete(f"/api/v1/screen-names/{name['id']}/"), 204)
    assert tournament(api)["status"] == "pending"


def test_a_summary_of_a_tournament_not_played_is_skipped(api):
    closing = ["There are no personal statistics because you did not play in this tournament."]
    report = upload(api, stars_summary(closing=closing))
    assert (report["summaries"]["skipped"], report["problems"][0]["code"]) == (1, "not_played")
