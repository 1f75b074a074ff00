import re

import httpx
from playwright.sync_api import expect

from scripts.service import PASSWORD
from tests.browser.support import clipboard, fits_the_screen


def test_a_newcomer_signs_up_in_portuguese_and_copies_a_token(open_page, service):
    page = open_page(timezone_id="Europe/Lisbon")
    page.goto("/")
    page.get_by_role("button", name="Português").click()
    page.get_by_role("link", name="Criar conta grátis").click()
    page.get_by_label("E-mail").fill("newcomer@example.com")
    page.get_by_label("Senha").fill(PASSWORD)
    page.get_by_role("button", name="Criar a conta").click()
    page.get_by_role("link", name="Conta", exact=True).click()
    expect(page.get_by_text("0 de 10 sessões usadas")).to_be_visible()

    page.get_by_role("link", name="Tokens da API").click()
    page.get_by_label("Nome").fill("Planilha")
    page.get_by_role("button", name="Criar o token").click()
    page.get_by_role("button", name="Copiar").click()
    expect(page.get_by_text("Copiado")).to_be_visible()
    assert fits_the_screen(page)
    bearer = {"Authorization": f"Bearer {clipboard(page)}"}
    me = httpx.get(f"{service.url}/api/v1/me/", headers=bearer, trust_env=False).json()
    assert me["time_zone"] == "Europe/Lisbon"


def test_the_admin_and_the_api_reference_work_under_the_policy(page, service):
    page.goto("/api/docs/")
    expect(page.locator(".opblock").first).to_be_visible()

    make = f"User.objects.create_superuser('operator@example.com', '{PASSWORD}')"
    service.run("shell", "--command", f"from accounts.models import User; {make}")
    page.goto("/admin/accounts/user/")
    page.fill("[name=username]", "operator@example.com")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.locator("#result_list").get_by_role("link", name="operator@example.com").click()
    expect(page).to_have_title(re.compile("Change user"))


def test_the_harness_hears_a_breach_of_the_policy(page, console_errors):
    page.goto("/")
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    page.close()
    assert any("style-src" in error for error in console_errors)
    console_errors.clear()
