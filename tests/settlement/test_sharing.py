import io

import pytest
import zxingcpp
from PIL import Image

from tests.settlement.nights import NIGHT, RANDOM_KEY, mark, plan, save, set_details
from tests.support import ok


def doors(game):
    return game["share_url"], f"/api/v1/shared/{game['share_token']}/"


@pytest.fixture
def game(api):
    group = ok(api.post("/api/v1/groups/", {"name": "Secret club"}), 201)
    game = save(api, NIGHT | {"<i>Eva</i>": (10, 9), "Fia": (0, 1)}, notes="Bia bluffs", group=group["id"])
    return ok(set_details(api, game, "Ana", pix_key=RANDOM_KEY))


def test_the_link_is_private_and_shows_nothing_else_of_the_hosts(api, anonymous, game):
    for address in doors(game):
        response = anonymous.get(address)
        assert (response["Referrer-Policy"], response["Cache-Control"]) == ("no-referrer", "no-store")
        assert "noindex" in response["X-Robots-Tag"]
        assert not response.cookies
        assert "Caio" in response.text
        for secret in (api.user.email, game["id"], game["group"], "Secret club", "bluffs", RANDOM_KEY):
            assert secret not in response.text


def test_the_page_shows_what_is_due_and_paid_with_names_as_text(api, anonymous, game):
    ok(set_details(api, game, "Ana", show_payment_details=True, payment_note="<u>cash</u>"))
    ok(mark(api, game, "Bia"))
    page = anonymous.get(game["share_url"], HTTP_ACCEPT_LANGUAGE="pt-BR").text
    assert "<b>Bia</b> pagou para <b>Ana</b>" in page
    assert "<b>&lt;i&gt;Eva&lt;/i&gt;</b> paga para <b>Fia</b>" in page
    assert ("<i>" in page, "<u>" in page, page.count("Copiar o código Pix")) == (False, False, 2)


def test_a_link_can_be_replaced_and_revoked(api, anonymous, game):
    address = f"/api/v1/games/{game['id']}/share/"
    replaced = ok(api.post(address))
    assert [anonymous.get(door).status_code for door in (*doors(game), *doors(replaced))] == [
        404,
        404,
        200,
        200,
    ]
    ok(api.delete(address), 204)
    assert [anonymous.get(door).status_code for door in doors(replaced)] == [404, 404]


def test_the_qr_code_decodes_to_the_pix_code_until_it_is_paid(api, anonymous, game):
    ok(set_details(api, game, "Ana", show_payment_details=True))
    shared = ok(anonymous.get(doors(game)[1]))
    assert plan(shared) == plan(game)
    pix = {each["from"]: each["pix"] for each in shared["transfers"]}
    assert pix["<i>Eva</i>"] is None
    image = Image.open(io.BytesIO(anonymous.get(pix["Bia"]["qr_url"], HTTP_ACCEPT="image/png").content))
    assert zxingcpp.read_barcode(image.convert("L")).text == pix["Bia"]["code"]
    assert f"{RANDOM_KEY}520400005303986540530.00" in pix["Bia"]["code"]
    ok(mark(api, game, "Bia"))
    assert anonymous.get(pix["Bia"]["qr_url"]).status_code == 404


def test_only_reais_get_a_pix_code(api):
    game = ok(
        set_details(api, save(api, currency="USD"), "Ana", pix_key=RANDOM_KEY, show_payment_details=True)
    )
    assert [each["pix"] for each in game["transfers"]] == [None] * 3
