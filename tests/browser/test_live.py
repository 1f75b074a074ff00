"""Both kinds of night on a phone, losing the signal. FELTBOOK_SCREENSHOTS names a folder for pictures."""

import os
import re

from playwright.sync_api import expect

from tests.browser.support import fits_the_screen

BETWEEN_TAPS_MS = 400


def look(page, name):
    assert fits_the_screen(page)
    if folder := os.environ.get("FELTBOOK_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def tap(within, label):
    within.get_by_role("button", name=label, exact=True).click()
    getattr(within, "page", within).wait_for_timeout(BETWEEN_TAPS_MS)


def row(page, name):
    return page.locator(f"#players > [data-player={name}]")


def answer(page, button, **fields):
    dialog = page.get_by_role("dialog")
    for name, value in fields.items():
        dialog.locator(f"[name={name}]").fill(value)
    tap(dialog, button)


def kept_for_offline(page):
    page.evaluate(
        """async () => {
            await navigator.serviceWorker.ready;
            while (!await caches.match(location.pathname, {ignoreVary: true}))
                await new Promise((go) => setTimeout(go, 50));
        }"""
    )


def forgive_the_lost_signal(console_errors):
    console_errors[:] = [
        each for each in console_errors if not re.search("ERR_INTERNET_DISCONNECTED|404", each)
    ]


def test_a_cash_night(open_page, sign_in, console_errors):
    page, guest, co_host = (open_page(locale="pt-BR") for _ in range(3))
    api = sign_in(page)
    group = api.post("groups/", json={"name": "Quinta"}).json()["id"]
    rows = [{"name": name, "buy_in": 50, "cash_out": 50} for name in ("Ana", "Bia", "Caio")]
    api.post("games/", json={"currency": "BRL", "group": group, "players": rows})
    page.goto("/live/")
    look(page, "cash-1-start")
    page.locator("form", has_text="Quinta").get_by_role("button", name="Cash").dblclick()
    page.get_by_role("link", name="Ajustes").click()
    page.get_by_label("Uma ficha vale").fill("0,01")
    tap(page, "Salvar")
    page.get_by_role("link", name="Ajustes").click()
    page.get_by_role("link", name="Jogo de fichas").click()
    for index, (colour, chips) in enumerate({"Vermelha": "25", "Preta": "500"}.items()):
        page.locator("[name=colour]").nth(index).fill(colour)
        page.locator("[name=chips]").nth(index).fill(chips)
    tap(page, "Salvar")

    for name in ("Ana", "Bia"):
        tap(page, name)
    row(page, "Bia").get_by_role("button", name="Rebuy").dblclick()
    on_the_table = page.locator("[data-on-the-table]")
    expect(on_the_table).to_have_text("R$ 150,00")
    [listed] = api.get("live-games/").json()["results"]
    night = api.post(f"live-games/{listed['id']}/co-host/").json()
    guest.goto(night["share_url"])
    look(page, "cash-2-playing")

    kept_for_offline(page)
    page.context.set_offline(True)
    tap(page, "Sentar alguém")
    answer(page, "Buy-in", player="Duda", amount="30")
    tap(row(page, "Duda"), "Rebuy")
    tap(row(page, "Ana"), "Cash-out")
    answer(page, "Cash-out", amount="abc")
    page.reload()
    expect(page.locator("#waiting > li")).to_have_count(3)
    expect(row(page, "Duda")).to_be_visible()
    expect(page.locator("#no-signal")).to_be_visible()
    look(page, "cash-3-offline")
    page.context.set_offline(False)
    expect(on_the_table).to_have_text("R$ 230,00")
    expect(guest.locator("[data-on-the-table]")).to_have_text("R$ 230,00")
    expect(page.locator("#waiting .refused")).to_contain_text("abc")
    look(page, "cash-4-refused")
    tap(page, "Descartar")

    co_host.goto(night["co_host_url"])
    tap(co_host, "Despesa dividida")
    look(co_host, "cash-5-cost")
    answer(co_host, "Lançar a despesa", description="Pizza", amount="60", player="Bia")
    page.locator(".live-log li", has_text="Duda fez rebuy").get_by_role("button").click()
    answer(page, "Riscar")
    expect(page.locator(".live-log s")).to_contain_text("Duda")
    tap(row(page, "Ana"), "Cash-out")
    page.get_by_label("Vermelha").fill("20")
    page.get_by_label("Preta").fill("29")
    expect(page.locator("output")).to_contain_text("150,00")
    look(page, "cash-6-counting")
    answer(page, "Cash-out")
    tap(row(page, "Bia"), "Cash-out")
    answer(page, "Ficou sem fichas")
    expect(page.locator(".on-the-table")).to_contain_text(re.compile(r"Falta contar\s+R\$.30,00", re.I))
    tap(row(page, "Duda"), "Cash-out")
    answer(page, "Cash-out", chips="3.000")
    expect(on_the_table).to_have_text("R$ 0,00")
    look(page, "cash-7-balanced")
    tap(page, "Fechar a noite")
    page.get_by_role("dialog").get_by_role("button", name="Fechar a noite").dblclick()
    page.wait_for_url("/games/*/")
    [game, _] = api.get("games/").json()["results"]
    assert sorted((each["from"], each["amount"]) for each in game["transfers"]) == [
        ("Bia", "60.00"),
        ("Duda", "20.00"),
    ]
    expect(guest.locator("#board")).to_have_count(0)
    expect(guest.locator("main")).to_contain_text("R$ 60,00")
    look(guest, "cash-8-guest")
    forgive_the_lost_signal(console_errors)


def test_waiting_taps_outlive_new_prices_links_and_sign_ins_and_a_closed_night(
    open_page, sign_in, console_errors
):
    page, co_host = open_page(locale="pt-BR"), open_page(locale="pt-BR")
    api = sign_in(page)
    started = api.post("live-games/", json={"currency": "BRL", "buy_in": "50"}).json()["id"]
    night = f"live-games/{started}/"
    for name in ("Ana", "Bia"):
        api.post(f"{night}events/", json={"kind": "buy_in", "player": name})
    page.goto(f"/live/{started}/")
    on_the_table = page.locator("[data-on-the-table]")

    co_host.goto(api.post(f"{night}co-host/").json()["co_host_url"])
    kept_for_offline(co_host)
    co_host.context.set_offline(True)
    tap(row(co_host, "Ana"), "Rebuy")
    api.patch(night, json={"buy_in": "200"})
    new_link = api.post(f"{night}co-host/").json()["co_host_url"]
    co_host.context.set_offline(False)
    expect(co_host.locator("#waiting .refused")).to_have_count(1)
    co_host.goto(new_link)
    tap(co_host, "Enviar de novo")
    expect(on_the_table).to_have_text("R$ 150,00")

    cookies = page.context.cookies()
    page.context.clear_cookies(name=re.compile("session"))
    tap(row(page, "Bia"), "Rebuy")
    expect(page.locator("#signed-out")).to_be_visible()
    page.context.add_cookies(
        [each | {"value": "n" * 32} if "csrf" in each["name"] else each for each in cookies]
    )
    expect(on_the_table).to_have_text("R$ 350,00", timeout=10_000)

    kept_for_offline(page)
    page.context.set_offline(True)
    tap(row(page, "Ana"), "Rebuy")
    for name, amount in {"Ana": "300", "Bia": "250"}.items():
        api.post(f"{night}events/", json={"kind": "cash_out", "player": name, "amount": amount})
    api.post(f"{night}close/")
    page.context.set_offline(False)
    expect(page.locator("#waiting .refused")).to_contain_text("fechada")
    look(page, "mishaps-1-closed")
    tap(page, "Reabrir a noite")
    answer(page, "Reabrir a noite")
    tap(page, "Enviar de novo")
    expect(on_the_table).to_have_text("R$ 0,00")
    tap(page, "Fechar a noite")
    answer(page, "Fechar a noite")
    page.wait_for_url("/games/*/")
    look(page, "mishaps-2-saved")
    co_host.goto(api.get("games/").json()["results"][0]["share_url"])
    co_host.locator("#log summary").click()
    expect(co_host.locator("#log li")).to_have_count(7)
    co_host.locator("#log li").last.scroll_into_view_if_needed()
    look(co_host, "mishaps-3-log")
    forgive_the_lost_signal(console_errors)


def test_a_tournament_night(open_page, sign_in, console_errors):
    page, screen = (
        open_page(locale="pt-BR"),
        open_page(locale="pt-BR", viewport={"width": 1280, "height": 720}),
    )
    api = sign_in(page)
    page.goto("/live/")
    tap(page, "Torneio")
    page.get_by_label("Buy-in").fill("50")
    page.get_by_label("Bounty").fill("10")
    look(page, "tournament-1-settings")
    tap(page, "Salvar")
    for name in ("Ana", "Bia", "Caio", "Davi"):
        tap(page, "Sentar alguém")
        answer(page, "Buy-in", player=name)
    tap(page, "Iniciar o relógio")
    tap(page, "Próximo nível")
    expect(page.locator("[data-blinds]")).to_have_text("50 / 100")
    page.evaluate("scrollTo(0, 0)")
    look(page, "tournament-2-playing")

    [listed] = api.get("live-games/").json()["results"]
    screen.clock.install(time=0)  # a TV whose own clock is decades out
    screen.goto(api.get(f"live-games/{listed['id']}/").json()["share_url"] + "clock/")
    screen.reload()
    expect(screen.locator("[data-time]")).to_have_text(re.compile(r"14:\d\d"))
    look(screen, "tournament-3-tv")

    kept_for_offline(page)
    page.context.set_offline(True)
    tap(row(page, "Ana"), "Rebuy")
    tap(row(page, "Davi"), "Caiu")
    page.get_by_role("dialog").get_by_label("Bia").check()
    look(page, "tournament-4-out")
    answer(page, "Caiu")
    page.reload()
    expect(page.locator("[data-time]")).to_have_text(re.compile(r"14:\d\d"))
    expect(page.locator("#waiting > li")).to_have_count(2)
    page.context.set_offline(False)
    expect(screen.locator(".pot")).to_contain_text("R$ 250,00")

    page.get_by_role("link", name="Alterar").click()
    for index, share in enumerate(("50", "30", "20")):
        page.locator("[name=payout]").nth(index).fill(share)
    look(page, "tournament-5-payouts")
    tap(page, "Salvar")
    tap(page, "Fazer um acordo")
    for name, chips in {"Ana": "5000", "Bia": "3000", "Caio": "2000"}.items():
        page.get_by_role("dialog").get_by_label(name).fill(chips)
    tap(page, "Ver quanto cada um levaria")
    expect(page.locator("[data-preview]")).to_contain_text("R$ 95,98")
    look(page, "tournament-6-deal")
    tap(page, "Acordo por ICM")
    tap(page, "Fechar a noite")
    look(page, "tournament-7-over")
    answer(page, "Fechar a noite")
    page.wait_for_url("/games/*/")
    [game] = api.get("games/").json()["results"]
    assert {each["name"]: each["net"] for each in game["players"]} == {
        "Ana": "-4.02",
        "Bia": "41.88",
        "Caio": "22.14",
        "Davi": "-60.00",
    }
    forgive_the_lost_signal(console_errors)
