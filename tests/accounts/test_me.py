from tests.support import ok, refused


def test_the_language_and_zone_can_be_changed_but_not_the_plan(sign_up):
    api = sign_up()
    me = ok(api.patch("/api/v1/me/", {"language": "pt-BR", "time_zone": "Asia/Tokyo", "plan": "max"}))
    assert (me["language"], me["time_zone"], me["plan"]) == ("pt-br", "Asia/Tokyo", "free")
    assert ok(api.get("/api/v1/me/"))["updated_at"].endswith("+09:00")


def test_the_chosen_language_outranks_the_header_until_it_is_cleared(api):
    ok(api.patch("/api/v1/me/", {"language": "pt"}))
    assert api.get("/api/v1/jobs/x/", HTTP_ACCEPT_LANGUAGE="en").json()["detail"].startswith("Não há")
    assert ok(api.patch("/api/v1/me/", {"language": None}))["language"] is None
    assert api.get("/api/v1/jobs/x/", HTTP_ACCEPT_LANGUAGE="en").json()["detail"].startswith("There is")


def test_an_unknown_zone_or_language_is_refused(api):
    problem = refused(api.patch("/api/v1/me/", {"time_zone": "../etc", "language": "xx"}), 400, "invalid")
    assert {error["field"] for error in problem["errors"]} == {"time_zone", "language"}
