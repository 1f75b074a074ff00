import json
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from drf_spectacular.generators import SchemaGenerator

from core.api.unknown_fields import LISTED_FIELDS, LONGEST_HEADER
from tests.bankroll.books import CASH, SESSIONS, cash
from tests.everything import API, fill, send_file
from tests.privacy.routes import Keyring, Route, filled, undone
from tests.settlement.nights import NIGHT, rows, save
from tests.support import ok, refused

GAMES = f"{API}games/"


def unknown(response):
    assert response.status_code < 300, response.content
    return response.get("Unknown-Fields")


def test_a_misspelt_field_is_named_and_the_rest_is_stored(api):
    response = api.post(SESSIONS, CASH | {"note": "tilted", "mood": 3})
    assert ok(response, 201)["warnings"] == [
        {
            "code": "unknown_field",
            "detail": "There is no field “note”, so it was ignored. Did you mean “notes”?",
        },
        {"code": "unknown_field", "detail": "There is no field “mood”, so it was ignored."},
    ]
    assert unknown(response) == "note, mood"
    assert ok(api.get(SESSIONS))["results"][0]["result"] == "50.00"


def test_the_warning_is_in_the_users_language(sign_up):
    reply = ok(sign_up(language="pt-br").post(f"{API}groups/", {"name": "Terça", "cor": "azul"}), 201)
    assert reply["warnings"][0]["detail"] == "Não existe o campo “cor”, então ele foi ignorado."


def test_it_follows_the_replys_own_warnings(anonymous):
    question = {"stacks": [10, 20], "payouts": [30, 70]}
    own = ok(anonymous.post(f"{API}equity/icm/", question))["warnings"]
    *first, last = ok(anonymous.post(f"{API}equity/icm/", question | {"x": 1}))["warnings"]
    assert own
    assert (first, last["code"]) == (own, "unknown_field")


def test_nested_fields_are_named_by_their_path(api):
    players = rows(NIGHT)
    players[2]["rebuy"] = "50"
    cost = {"description": "Pizza", "paid_by": "Ana", "amount": "9", "shared_by": ["Bia"], "tip": 1}
    response = api.post(GAMES, {"currency": "BRL", "players": players, "costs": [cost], "buy_in": "5"})
    assert unknown(response) == "players.2.rebuy, costs.0.tip, buy_in"


def test_a_form_is_read_too_with_its_files_and_nesting(api):
    cost = {"description": "Pizza", "paid_by": "Ana", "amount": "9", "shared_by": ["Bia"], "tip": 1}
    form = {
        f"players[{at}]{name}": value for at, row in enumerate(rows(NIGHT)) for name, value in row.items()
    }
    form |= {"currency": "BRL", "players[1]rebuy": 5, "costs": json.dumps([cost]), "titel": "Terça"}
    assert unknown(api.post(GAMES, form, format="multipart")) == "players.1.rebuy, costs.0.tip, titel"
    assert (
        unknown(send_file(api, "imports/", "a.txt", b"a", files=[SimpleUploadedFile("b.txt", b"b")]))
        == "file"
    )


def test_a_reply_without_a_body_has_the_header_and_so_has_its_replay(api):
    assert unknown(api.delete(f"{SESSIONS}{cash(api)['id']}/", {"force": True})) == "force"
    for _ in range(2):
        response = api.post(SESSIONS, CASH | {"mood": 3}, headers={"Idempotency-Key": "once"})
        assert (unknown(response), len(response.json()["warnings"])) == ("mood", 1)


def test_a_body_that_a_write_never_reads_cannot_fail_it(api):
    address = f"{SESSIONS}{cash(api)['id']}/"
    assert unknown(api.delete(address, "{", content_type="application/json")) is None


def test_each_write_of_a_batch_has_its_own_warnings(api):
    write = {"method": "POST", "path": "sessions/", "body": CASH | {"mood": 3}, "ifmatch": "a"}
    response = api.post(f"{API}batch/", {"writes": [write]})
    assert unknown(response) == "writes.0.ifmatch"
    assert "“mood”" in response.json()["results"][0]["body"]["warnings"][0]["detail"]


def test_a_refusal_stays_as_it_was(api):
    assert "warnings" not in refused(api.post(SESSIONS, {"mood": 3}), 400, "invalid")


def test_odd_names_and_many_names_stay_small_text(api):
    odd = {"a\r\nb: \ud800%(x)s,": 1} | {f"{number}{'漢' * 5000}": 1 for number in range(100)}
    response = api.post(SESSIONS, json.dumps(CASH | odd), content_type="application/json")
    assert unknown(response).startswith("ab%3A%20%25%28x%29s%2C, 0%E6")
    assert len(unknown(response)) <= LONGEST_HEADER
    assert len(response.json()["warnings"]) == LISTED_FIELDS


def test_a_part_of_a_reply_can_be_sent_back_but_not_its_wholes_fields(api):
    game = save(api)
    transfer, player = game["transfers"][0], game["players"][0]
    assert unknown(api.patch(f"{GAMES}{game['id']}/players/{player['id']}/", player)) is None
    address = f"{GAMES}{game['id']}/transfers/{transfer['id']}/"
    assert unknown(api.patch(address, transfer | {"paid": True})) is None
    assert unknown(api.patch(address, {"paid": False, "title": "Terça"})) == "title"


def test_no_ordinary_write_draws_a_warning(api, monkeypatch):
    named, send = [], api.request

    def request(**options):
        response = send(**options)
        named.append((options["PATH_INFO"], response.get("Unknown-Fields")))
        return response

    monkeypatch.setattr(api, "request", request)
    fill(api, "Ana")
    assert named
    assert [each for each in named if each[1]] == []


def test_a_misspelling_warns_even_if_a_read_only_field_has_that_name(api):
    fill(api, "Ana")
    item = ok(api.get(f"{API}study-items/"))["results"][0]
    assert unknown(api.patch(f"{API}study-items/{item['id']}/", {"notes": "Fold."})) == "notes"


def test_every_object_can_be_sent_back_as_shown_and_warns_of_one_field_more(api):
    keyring, named = Keyring(filled(api, "Ana"), api), {}
    for path, operations in SchemaGenerator().get_schema(public=True)["paths"].items():
        for method in {"put", "patch"} & operations.keys() if "get" in operations else ():
            route = Route(re.sub(r"\{\w+\}", "<id>", path), ("GET",))
            address = route.address(keyring.fitting(route)[0])
            with undone():
                response = getattr(api, method)(address, api.get(address).json() | {"misspelt": 1})
            if response.status_code < 300:
                named[path] = unknown(response)
                assert response.json()["warnings"][-1]["code"] == "unknown_field"
    assert named == dict.fromkeys(named, "misspelt")
    assert named.keys() >= {f"{API}{each}/{{id}}/" for each in ("sessions", "games", "groups", "live-games")}


def test_the_schema_has_the_warnings_and_the_header_on_every_write():
    document = SchemaGenerator().get_schema(public=True)
    writes = [each for path in document["paths"].values() for method, each in path.items() if method != "get"]
    for reply in (each for write in writes for status, each in write["responses"].items() if status < "3"):
        assert "Unknown-Fields" in reply["headers"]
        for content in reply.get("content", {}).values():
            shown = document["components"]["schemas"][content["schema"]["$ref"].rpartition("/")[2]]
            assert shown["properties"]["warnings"]["items"] == {"$ref": "#/components/schemas/Remark"}
