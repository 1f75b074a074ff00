from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.support import fits_the_screen


def test_sessions_are_logged_up_to_the_limit(page, sign_in):
    def log(cash_out):
        page.get_by_role("link", name="Log a session").click()
        expect(page.get_by_label("Cash-out")).to_be_focused()
        page.keyboard.type(f"{cash_out}\n")

    sign_in(page)
    page.goto("/sessions/new/")
    for label, text in {"Room or club": "Aurora", "Buy-in": "100", "Cash-out": "150", "Hours": "2"}.items():
        page.get_by_label(label).fill(text)
    assert fits_the_screen(page)
    page.get_by_role("button", name="Save").click()
    for count in range(1, 10):
        expect(page.get_by_text(f"{count} of 10 sessions used")).to_be_visible()
        log(110)
    expect(page.get_by_text("All 10 places in your plan are taken")).to_be_visible()

    log(999)
    expect(page.get_by_role("alert")).to_contain_text("places left: 0")
    expect(page.get_by_label("Cash-out")).to_have_value("999")

    page.get_by_role("link", name="Statistics").click()
    expect(page.locator(".tile.lead")).to_contain_text("+$140.00")
    assert fits_the_screen(page)

    page.goto("/bankrolls/")
    page.get_by_role("link", name="Aurora").click()
    page.get_by_label("Cost of the entry").fill("10")
    page.get_by_role("button", name="Does it fit?").click()
    expect(page.locator("#answer")).to_contain_text("Record the balance")
    assert fits_the_screen(page)

    page.goto("/sessions/")
    page.get_by_role("link", name="+$50.00").click()
    page.get_by_role("button", name="Delete the session").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("9 of 10 sessions used")).to_be_visible()


def test_a_spreadsheet_is_mapped_and_imported(page, sign_in):
    sign_in(page)
    page.goto("/data/import/")
    page.get_by_label("Kind").select_option("cash")
    page.get_by_label("Currency").select_option("USD")
    table = b"Date,Room,Hours,Put in,Took out\n2025-03-13,Aurora,3,200,345.50\n"
    page.set_input_files("[name=file]", {"name": "mine.csv", "mimeType": "text/csv", "buffer": table})
    page.get_by_label("Put in").select_option("buy_in")
    expect(page.get_by_text("Choose at least the column")).to_be_visible()
    page.get_by_label("Took out").select_option("cash_out")
    page.get_by_role("button", name="Import these rows").click()
    expect(page.get_by_role("link", name="+$145.50")).to_be_visible()


def test_the_form_keeps_what_was_typed_and_drops_what_no_longer_holds(page, sign_in):
    api = sign_in(page)
    last = {
        "kind": "tournament",
        "room": "Aurora",
        "currency": "BRL",
        "buy_in": "100",
        "fee": "20",
        "minutes": 45,
    }
    api.post("sessions/", json=last | {"started_at": "2026-03-01T20:00"})
    page.goto("/sessions/new/?kind=cash")
    for label, text in {"Room or club": "Boreal", "Buy-in": "0", "Hours": "2h30"}.items():
        page.get_by_label(label).fill(text)

    page.get_by_role("link", name="Tournament", exact=True).click()
    expect(page.get_by_label("Fee")).to_have_value("")
    expect(page.get_by_label("Room or club")).to_have_value("Boreal")
    page.get_by_role("button", name="Save").dblclick()

    expect(page.get_by_text("2 of 10 sessions used")).to_be_visible()
    saved = api.get("sessions/").json()["results"][0]
    assert (saved["kind"], saved["cost"], saved["minutes"]) == ("tournament", "0.00", 150)


def test_a_limit_in_another_currency_leaves_the_first_alone(page, sign_in):
    api = sign_in(page)
    api.put("monthly-limits/", json={"minutes": None, "losses": [{"currency": "BRL", "amount": "500"}]})
    page.goto("/sessions/limits/")
    page.get_by_text("Another currency").click()
    page.get_by_role("textbox", name="Loss", exact=True).fill("70")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Choose the currency of this limit")).to_be_visible()

    page.get_by_label("Currency").select_option("EUR")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("Loss in EUR")).to_have_value("70.00")
    expect(page.get_by_label("Loss in BRL")).to_have_value("500.00")


def test_a_table_s_preview_comes_into_view_with_its_columns(page, sign_in):
    sign_in(page)
    table = b"Date,Kind,Room,Currency,Hours,Buy-in,Cash-out,Expenses\n2026-03-13,cash,Clube,BRL,2,10,25,5\n"
    page.goto("/data/import/")
    page.set_input_files("[name=file]", {"name": "t.csv", "mimeType": "text/csv", "buffer": table})
    expect(page.locator(".facts")).to_be_in_viewport()
    expect(page.locator(".facts")).to_contain_text("+R$10.00")

    page.get_by_label("Expenses").select_option("")
    expect(page.locator(".facts")).to_contain_text("+R$15.00")
    assert fits_the_screen(page)
    page.get_by_role("button", name="Import these rows").click()
    expect(page.get_by_text("Imported. Sessions: 1")).to_be_visible()


def test_an_ended_sign_in_says_so_and_keeps_the_form(page, sign_in, console_errors):
    sign_in(page)
    page.goto("/sessions/new/")
    for label, text in {"Room or club": "Aurora", "Buy-in": "100", "Cash-out": "150", "Hours": "2"}.items():
        page.get_by_label(label).fill(text)
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your sign-in has ended")).to_be_visible()


def test_a_running_session_keeps_its_clock_and_takes_a_double_tap_as_one_rebuy(page, sign_in):
    sign_in(page)
    page.clock.install(time="2020-01-01")  # a phone that is set wrongly
    page.goto("/sessions/start/")
    page.get_by_label("Room or club").fill("Aurora")
    page.get_by_label("Buy-in").fill("100")
    start = datetime.now(ZoneInfo("America/Sao_Paulo")) - timedelta(hours=2)
    page.get_by_label("Start", exact=True).fill(f"{start:%Y-%m-%dT%H:%M}")
    page.get_by_role("button", name="Start the clock").click()
    expect(page.get_by_role("timer")).to_contain_text("2:0")
    page.clock.fast_forward("01:00:00")
    expect(page.get_by_role("timer")).to_contain_text("3:0")

    page.get_by_role("button", name="Rebuy").dblclick()
    expect(page.locator("#paid .balance")).to_have_text("$200.00")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("2:0")
    expect(page.locator("#paid .balance")).to_have_text("$200.00")
    assert fits_the_screen(page)

    page.get_by_role("link", name="Finish the session").click()
    page.get_by_label("Cash-out").fill("350")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Result: $150.00")).to_be_visible()
