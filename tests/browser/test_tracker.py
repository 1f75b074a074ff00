from datetime import UTC, datetime

from playwright.sync_api import expect

from histories.examples import play_sitting
from scripts.service import wait_for
from tests.browser.support import fits_the_screen


def test_from_a_statistic_to_a_hand_and_a_note_on_an_opponent(page, sign_in):
    api = sign_in(page, "pro")
    sitting = play_sitting(number=1, started_at=datetime(2026, 3, 1, 22, tzinfo=UTC), hands=60)
    wait_for(api, api.post("imports/", files={"files": ("hands.txt", sitting.text)}))
    page.goto("/tracker/starting-hands/")
    assert fits_the_screen(page)
    page.get_by_role("link", name="Statistics").click()
    assert fits_the_screen(page)

    page.locator(".statistics .rate").first.click()
    expect(page.locator(".chosen")).to_have_text("Did: VPIP")
    page.locator("[data-replay]").first.click()
    replayer = page.get_by_role("dialog")
    expect(replayer.locator(".scene:visible .hud").first).to_contain_text("· 60")
    replayer.get_by_text("Opponents", exact=True).click()
    replayer.locator(".hud-table a").first.click()

    page.get_by_text("Note and colour").click()
    page.get_by_label("Your note").fill("Never folds")
    page.get_by_label("Colour").select_option("green")
    page.get_by_role("button", name="Save").dblclick()
    expect(page.locator(".player-note")).to_have_text("Never folds")
    page.reload()
    expect(page.locator("h1 .player-colour")).to_have_accessible_name("Green")
    page.get_by_role("link", name="Hands together").click()
    expect(page.get_by_role("heading", name="60 hands found")).to_be_visible()
    assert fits_the_screen(page)
