from playwright.sync_api import expect

from tests.browser.support import clipboard, fits_the_screen


def type_a_night(host):
    host.goto("/settle/")
    for row, values in enumerate([("Ana", "50", "130"), ("Bia", "50", "20"), ("Caio", "50", "50")]):
        for name, value in zip(("name", "buy_in", "cash_out"), values, strict=True):
            host.locator(f"#rows [name={name}]").nth(row).fill(value)
    bias = host.locator("#rows [name=buy_in]").nth(1)
    bias.tap()
    host.get_by_role("button", name="Somar outro valor").tap()
    host.keyboard.type("50")
    expect(bias).to_have_value("50+50")
    expect(host.locator("#results")).to_contain_text("R$ 100,00")


def test_a_cost_is_added_kept_through_a_reload_renamed_and_removed(open_page):
    host = open_page(locale="pt-BR")
    type_a_night(host)
    host.get_by_role("button", name="Adicionar despesa").tap()
    host.get_by_label("O que foi").fill("Pizza")
    host.get_by_label("Valor", exact=True).fill("60")
    host.get_by_label("Quem pagou").select_option("Caio")
    expect(host.locator(".payments")).to_contain_text("R$ 40,00")
    host.get_by_label("Só estes").check()
    host.get_by_role("checkbox", name="Caio").uncheck()
    expect(host.locator("#outcome")).to_contain_text("Bia R$ 30,00")

    host.reload()
    expect(host.get_by_role("checkbox", name="Caio")).not_to_be_checked()
    host.locator("#rows [name=name]").nth(1).fill("Beatriz")
    expect(host.locator("#outcome")).to_contain_text("Beatriz R$ 30,00")
    expect(host.get_by_role("checkbox", name="Beatriz")).to_be_checked()
    assert fits_the_screen(host)
    host.get_by_role("button", name="Remover esta despesa").tap()
    expect(host.locator("#outcome")).not_to_contain_text("Pizza")


def test_a_guest_says_they_paid_and_their_page_follows_the_host(open_page, sign_in):
    host, guest = open_page(locale="pt-BR"), open_page(locale="pt-BR")
    sign_in(host)
    type_a_night(host)
    host.get_by_role("button", name="Adicionar despesa").tap()
    host.get_by_label("O que foi").fill("Pizza")
    host.get_by_label("Valor", exact=True).fill("60")
    host.get_by_label("Quem paga ou divide sem jogar").fill("Hugo")
    host.get_by_label("Quem pagou").select_option("Hugo")
    expect(host.locator(".payments")).to_contain_text("Hugo")
    host.get_by_role("button", name="Salvar esta noite").tap()
    host.get_by_role("link", name="Ana Pix").tap()
    host.get_by_label("Chave Pix").fill("ana@example.com")
    host.get_by_label("Mostrar estes dados").check()
    host.get_by_role("button", name="Salvar").tap()
    host.get_by_role("button", name="Copiar o link").click()

    guest.goto(clipboard(host))
    guest.get_by_role("link", name="Bia").tap()
    guest.wait_for_url("**/?me=Bia")
    guest.reload()
    expect(guest.locator("#guest")).to_contain_text("R$ 100,00")
    to_ana, to_hugo = (guest.locator("#due li", has_text=name) for name in ("Ana", "Hugo"))
    to_hugo.get_by_role("button", name="Já paguei").tap()
    expect(to_hugo).to_contain_text("avisou que pagou")
    to_ana.get_by_text("Mostrar o QR").tap()
    to_ana.get_by_text("Paguei só uma parte").tap()
    to_ana.get_by_label("Valor pago").tap()
    guest.keyboard.type("2")

    host.reload()
    assert fits_the_screen(host)
    host.get_by_role("button", name="Confirmar").tap()
    expect(guest.locator("#paid")).to_contain_text("Hugo")
    expect(to_ana.get_by_role("img", name="QR")).to_be_visible()
    guest.keyboard.type("5,50")
    expect(to_ana.get_by_label("Valor pago")).to_have_value("25,50")
    assert fits_the_screen(guest)

    to_ana.get_by_role("button", name="Avisar").tap()
    to_ana.get_by_role("button", name="Retirar o aviso").tap()
    expect(to_ana.get_by_role("button", name="Já paguei")).to_be_visible()
    host.locator(".payments li", has_text="R$ 40,00").get_by_role("link", name="Em parte").tap()
    host.get_by_label("Valor pago").fill("10")
    host.get_by_role("button", name="Registrar o pagamento").tap()
    expect(guest.locator("[data-copy*='ana@example.com'][data-copy*='540530.00']")).to_have_count(1)
    assert guest.context.cookies() == []

    host.get_by_role("link", name="Alterar").tap()
    host.get_by_label("Valor", exact=True).fill("90")
    host.get_by_role("button", name="Salvar a correção").tap()
    expect(guest.locator("#costs")).to_contain_text("Bia R$ 30,00")
    expect(guest.locator("#guest")).to_contain_text("R$ 40,00")
