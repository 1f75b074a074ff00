from playwright.sync_api import expect

from tests.browser.support import fits_the_screen


def test_an_equity_is_calculated_from_picked_cards_and_used_in_pot_odds(page):
    page.goto("/equity/")
    picker, seats = page.get_by_role("dialog"), page.locator("#seats > li")
    seats.first.get_by_role("button", name="Choose a card").first.click()
    picker.get_by_role("button", name="Ace of hearts").click()
    picker.get_by_role("button", name="King of hearts").click()
    seats.last.get_by_role("button", name="Choose a card").first.click()
    expect(picker.get_by_role("button", name="Ace of hearts")).to_be_disabled()
    picker.get_by_role("button", name="Queen of spades").click()
    picker.get_by_role("button", name="Queen of diamonds").click()
    page.get_by_role("button", name="Calculate equity").click()
    expect(page.locator("#answer")).to_contain_text("46.21%")
    expect(page.locator("#answer")).to_contain_text("All 1,712,304 scenarios")

    page.get_by_label("Pot before the bet").fill("100")
    page.get_by_label("Bet to call").fill("50")
    page.get_by_role("button", name="Use my equity").click()
    expect(page.locator("#price")).to_contain_text("+42.42")
    assert fits_the_screen(page)

    page.get_by_role("textbox", name="Opponent 1").fill("KK+, AKo:0.5")
    expect(page.get_by_text("The question has changed")).to_be_visible()
    expect(page.get_by_role("button", name="Use my equity")).to_be_hidden()
    seats.last.get_by_role("button", name="Choose a range").click()
    picker.get_by_role("button", name="QQ", exact=True).click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    picker.get_by_role("button", name="Use", exact=True).click()
    expect(page.get_by_role("textbox", name="Opponent 1")).to_have_value("QQ+,QJs,AKo:0.5")


def test_a_long_simulation_shows_its_estimate_and_is_cancelled(page, sign_in):
    sign_in(page)
    page.goto("/equity/")
    page.get_by_text("Dead cards, method and precision").click()
    page.get_by_label("Method").select_option("monte_carlo")
    page.get_by_label("Samples").fill("1,000,000,000")
    page.get_by_role("button", name="Aces against three").click()
    expect(page.get_by_role("heading", name="So far")).to_be_visible()
    page.locator("#answer").get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("The calculation was cancelled")).to_be_visible()


def test_a_stranger_can_cancel_and_keeps_the_question_through_signing_in(page, sign_in):
    page.goto("/equity/")
    page.route("**/equity/", lambda route: None, times=1)  # an answer that never comes
    page.get_by_role("button", name="Aces against three").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_hidden()
    page.get_by_role("textbox", name="Opponent 1").fill("KK+")

    sign_in(page)
    page.goto("/equity/")
    expect(page.get_by_role("textbox", name="Opponent 1")).to_have_value("KK+")


def test_omaha_cards_are_picked_and_survive_a_change_of_game_and_a_reload(page):
    page.goto("/equity/")
    picker, seats = page.get_by_role("dialog"), page.locator("#seats > li")
    hero = page.get_by_role("textbox", name="You", exact=True)
    hero.fill("2c2d,3c3d")
    page.get_by_label("Omaha 4").check()
    page.get_by_label("Hold'em").check()
    expect(hero).to_have_value("2c2d,3c3d")  # a range is never cut
    hero.clear()

    page.get_by_label("Omaha 4").check()
    expect(page.get_by_role("button", name="Choose a range")).to_have_count(0)
    seats.first.get_by_role("button", name="Choose a card").first.click()
    for card in ("Ace of spades", "Ace of hearts", "King of spades", "King of hearts"):
        picker.get_by_role("button", name=card).click()
    page.get_by_role("textbox", name="Opponent 1").fill("Jd Td 9c 8c")
    page.get_by_role("button", name="Calculate equity").click()
    expect(page.locator("#answer")).to_contain_text("61.48%")
    assert fits_the_screen(page)

    page.get_by_label("Hold'em").check()
    expect(page.get_by_text("The question has changed")).to_be_visible()
    expect(hero).to_have_value("As Ah")
    page.get_by_label("Omaha 5").check()
    expect(hero).to_have_value("As Ah Ks Kh")
    page.get_by_role("button", name="Calculate equity").click()
    expect(page.locator("#answer")).to_contain_text("your hand has 5 cards, and you gave 4")

    for leave_and_return in (page.reload, lambda: (page.goto("/equity/odds/"), page.go_back())):
        leave_and_return()
        expect(page.get_by_label("Omaha 5")).to_be_checked()
        expect(hero).to_have_value("As Ah Ks Kh")
        expect(seats.first.locator(".slot:visible")).to_have_count(5)
        expect(seats.first.locator(".slot .card")).to_have_count(4)
