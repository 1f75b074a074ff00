from playwright.sync_api import expect

from scripts.service import wait_for
from tests.browser.support import fits_the_screen
from tests.tournaments.files import stars_hand


def test_a_tournament_and_its_hand_are_tagged_without_disturbing_the_replay(page, sign_in, console_errors):
    api = sign_in(page)
    hands = stars_hand(1, busts=True) + stars_hand(2, time="2026/03/01 19:01:00")
    wait_for(api, api.post("imports/", files={"files": ("hands.txt", hands)}))
    address = f"/tournaments/{api.get('tournaments/').json()['results'][0]['id']}/"
    page.goto(address)
    main, replayer = page.get_by_role("main"), page.get_by_role("dialog")

    main.get_by_text("Tags and note", exact=True).click()
    main.get_by_label("Tags", exact=True).fill(f"Satélite, {'W' * 40}")
    main.get_by_role("button", name="Save").dblclick()
    expect(main.get_by_role("link", name="Satélite")).to_be_visible()
    assert fits_the_screen(page)

    main.get_by_role("link", name="Hand 1", exact=True).click()
    replayer.get_by_role("button", name="Last step").click()
    replayer.get_by_text("Tags and note", exact=True).click()
    tags, note = replayer.get_by_label("Tags", exact=True), replayer.get_by_label("Your note")
    offered = replayer.get_by_role("button", name="Satélite")
    tags.fill("ICM, satelite")
    expect(offered).to_have_attribute("aria-pressed", "true")
    offered.click()
    expect(tags).to_have_value("ICM")
    offered.click()
    note.fill("loose")
    note.press("Home")
    note.press_sequentially("Too ")

    page.context.set_offline(True)
    replayer.get_by_role("button", name="Save").click()
    expect(replayer.get_by_text("That was not saved")).to_be_visible()
    assert ["DISCONNECTED" in each for each in console_errors].count(True) == 1
    console_errors.clear()
    page.context.set_offline(False)
    replayer.get_by_role("button", name="Save").click()
    expect(replayer.get_by_role("link", name="ICM")).to_be_visible()
    expect(replayer.locator(".scene:visible")).to_contain_text("Bob wins")
    written = api.get("notes/", params={"kind": "hand"}).json()["results"]
    assert [(each["tags"], each["note"]) for each in written] == [(["ICM", "Satélite"], "Too loose")]

    page.once("dialog", lambda question: question.accept())
    replayer.get_by_role("button", name="Delete").click()
    expect(replayer.get_by_role("link", name="ICM")).to_have_count(0)
    expect(note).to_have_value("")
    page.go_back()
    expect(replayer).to_be_hidden()

    page.reload()
    main.get_by_role("link", name="Satélite").click()
    expect(page.get_by_label("Tag", exact=True)).to_have_value("Satélite")
    assert fits_the_screen(page)
