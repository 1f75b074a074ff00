import re

from playwright.sync_api import expect

from scripts.service import PASSWORD
from tests.browser.support import clipboard, fits_the_screen

LEDGER = """player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Ana",a1,2026-03-03T23:00:00.000Z,,5000,,12050,7050
"Bia",b1,2026-03-03T23:01:00.000Z,2026-03-04T00:10:00.000Z,3000,0,0,-3000
"Bibi",b1,2026-03-04T00:12:00.000Z,,2000,,2000,0
"Caio",c1,2026-03-03T23:02:00.000Z,,10000,,5950,-4050
"""


def test_a_pasted_ledger_is_carried_through_sign_up_shared_and_opened_signed_out(open_page):
    host = open_page(locale="pt-BR")
    host.goto("/settle/")
    host.get_by_label("Colar").check()
    host.get_by_label("Ledger", exact=True).fill(LEDGER)
    host.get_by_role("button", name="São centavos").click()
    expect(host.locator(".payments")).to_contain_text("R$ 40,50")
    host.get_by_label("Bia + Bibi").check()
    expect(host.locator("#results tbody tr")).to_have_count(3)
    assert fits_the_screen(host)

    host.get_by_role("link", name="Salvar esta noite").click()
    host.get_by_label("E-mail").fill("host@example.com")
    host.get_by_label("Senha").fill(PASSWORD)
    host.get_by_role("button", name="Criar a conta").click()
    expect(host.get_by_text("A noite foi salva")).to_be_visible()
    expect(host.get_by_text("Bia, Bibi")).to_be_visible()

    host.get_by_role("link", name="Ana Pix").click()
    host.get_by_label("Chave Pix").fill("ana@example.com")
    host.get_by_label("Mostrar estes dados").check()
    host.get_by_role("button", name="Salvar").click()
    host.locator(".payments li", has_text="Bia").get_by_role("button", name="Marcar como pago").click()
    expect(host.locator(".tile", has_text="Falta pagar")).to_contain_text("R$ 40,50")
    host.get_by_role("button", name="Copiar o link").click()
    expect(host.get_by_text("Copiado").filter(visible=True)).to_be_visible()

    guest = open_page()
    guest.goto(clipboard(host))
    expect(guest.locator("main")).to_contain_text(re.compile(r"Caio.*Ana.*R\$40\.50", re.S))
    expect(guest.locator("[data-copy*='ana@example.com'][data-copy*='40.50']")).to_have_count(1)
    assert "host@example.com" not in guest.content()

    host.get_by_role("button", name="Excluir", exact=True).click()
    expect(host.get_by_role("dialog")).to_contain_text("dívidas em aberto: R$ 40,50")
    host.get_by_role("button", name="Excluir a noite").click()
    expect(host.get_by_text("Nenhuma noite ainda")).to_be_visible()


def test_typed_rows_are_settled_as_they_are_typed(page):
    page.goto("/settle/")
    page.get_by_role("button", name="Add a player").click()
    rows = page.locator("#rows > li")
    for index, values in ((0, ("Ana", "50", "80")), (1, ("Bia", "50", "20")), (4, ("Caio", "5", "0"))):
        for label, value in zip(("Player", "Buy-in", "Cash-out"), values, strict=True):
            rows.nth(index).get_by_label(label, exact=True).fill(value)
    expect(page.get_by_text("$5.00 less was cashed out")).to_be_visible()
    rows.last.get_by_role("button", name="Remove this player").click()
    expect(page.get_by_text("The pot balances")).to_be_visible()
    page.get_by_role("button", name="Copy for the group chat").click()
    expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    assert "Bia pays Ana $30.00" in clipboard(page)


def test_a_refusal_in_the_background_is_explained_and_leaves_the_page(page, sign_in, console_errors):
    api = sign_in(page)
    night = {"ledger": "Ana, 50, 80\nBia, 50, 20", "currency": "BRL", "played_on": "2026-03-03"}
    game = api.post("games/", json=night).json()
    page.goto(f"/games/{game['id']}/")
    api.delete(f"games/{game['id']}/")
    page.get_by_role("button", name="Mark as paid").click()
    expect(page.get_by_role("alert")).to_contain_text("was deleted")
    expect(page.get_by_role("heading", name="Who pays whom")).to_be_visible()
    assert all("404" in error for error in console_errors)
    console_errors.clear()


def test_a_typed_night_outlasts_a_reload_and_a_visit_elsewhere(page):
    page.goto("/settle/")
    rows = page.locator("#rows > li")
    for index, values in enumerate((("Ana", "50", "80"), ("Bia", "50", "20"))):
        for label, value in zip(("Player", "Buy-in", "Cash-out"), values, strict=True):
            rows.nth(index).get_by_label(label, exact=True).fill(value)
    expect(page.get_by_text("The pot balances")).to_be_visible()

    page.reload()
    expect(page.locator(".payments")).to_contain_text("$30.00")
    page.goto("/account/sign-in/")
    page.goto("/settle/")
    expect(rows.nth(1).get_by_label("Player", exact=True)).to_have_value("Bia")

    page.get_by_role("button", name="Start a new one").click()
    expect(rows.first.get_by_label("Player", exact=True)).to_have_value("")


def test_a_chip_value_is_not_kept_for_the_next_ledger(page):
    page.goto("/settle/")
    page.get_by_label("Paste").check()
    page.get_by_label("Ledger", exact=True).fill(LEDGER)
    page.get_by_role("button", name="cents").click()
    expect(page.locator(".payments")).to_contain_text("$40.50")

    page.get_by_label("Ledger", exact=True).fill("Davi, 50, 80\nEva, 50, 20")
    expect(page.locator(".payments")).to_contain_text("$30.00")


def test_a_double_tap_marks_a_payment_once(page, sign_in):
    api = sign_in(page)
    night = {"ledger": "Ana, 50, 80\nBia, 50, 20", "currency": "BRL"}
    game = api.post("games/", json=night).json()
    page.goto(f"/games/{game['id']}/")
    spot = page.get_by_role("button", name="Mark as paid")
    spot.scroll_into_view_if_needed()
    box = spot.bounding_box()

    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] - 9, box["y"] + 9)
        page.wait_for_timeout(200)
    page.wait_for_load_state("networkidle")

    assert api.get(f"games/{game['id']}/").json()["transfers"][0]["paid"]
