import html
import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from tests.bankroll.books import cash
from tests.everything import fill
from tests.overview.support import add_rate, kept
from tests.web.support import text_of

RATES = "/overview/rates/"
EVERYTHING = {"first_day": "", "last_day": ""}
RATE = {"from_currency": "USD", "to_currency": "BRL", "date": "2025-01-01"}


def figures(response):
    return text_of(response).partition("Other dates")[0]


def link(response, label):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{label}<', response.text)[1])


def test_the_home_page_opens_on_this_month(player, api):
    now = timezone.now()
    cash(api, started_at=now.isoformat())
    cash(api, started_at=(now - timedelta(days=70)).isoformat(), cash_out="107")
    page = player.get("/")
    assert "USD +$50.00 Time played 2 h" in figures(page)
    assert "+$57.00" in figures(player.get(link(page, "Everything")))
    assert "ends before it starts" in text_of(
        player.get("/", {"first_day": "2025-02-01", "last_day": "2025-01-01"})
    )


def test_a_missing_rate_leads_to_its_form_and_back_to_the_total(player, api):
    cash(api)
    page = player.get("/", EVERYTHING | {"convert_to": "BRL"})
    assert "USD has no rate to BRL for Mar 10, 2025" in text_of(page)
    address = link(page, "Add the rate")
    assert 'value="2025-03-10"' in player.get(address).text
    assert "converted to BRL +R$260.00" in figures(player.post(address, RATE | {"rate": "5.20"}, follow=True))


def test_the_chosen_currency_is_remembered_until_it_is_cleared(player, api):
    cash(api)
    add_rate(api)
    player.get("/", {"convert_to": "BRL"})
    player.get("/", {"convert_to": "PLAY"})
    assert "+R$260.00" in figures(player.get("/", EVERYTHING))
    assert "+R$260.00" in text_of(player.get("/overview/year/", {"year": "2025"}))
    assert b"260.00" in player.get("/overview/year/export/", {"year": "2025"}).content
    player.get("/", {"convert_to": ""})
    assert "R$" not in figures(player.get("/", EVERYTHING))


def test_all_that_needs_attention_opens(player, api):
    fill(api, "Zé")
    panel = player.get("/", EVERYTHING).text.partition('class="list attention"')[2].partition("</ul>")[0]
    addresses = re.findall(r'href="([^"]+)"', panel)
    assert {address.split("/")[1] for address in addresses} >= {"games", "live", "sessions"}
    assert {player.get(address).status_code for address in addresses} == {200}


@pytest.mark.parametrize(
    ("typed", "stored"), [("5.123", ["5.123"]), ("5,20", ["5.20"]), ("5,123", []), ("0", [])]
)
def test_a_typed_rate_is_never_taken_for_thousands(player, api, typed, stored):
    player.post(RATES, RATE | {"rate": typed})
    assert [each.split()[-1] for each in kept(api)] == stored


def test_a_rate_is_corrected_and_deleted(player, api):
    address = f"{RATES}{add_rate(api)['id']}/"
    assert "already has a rate" in text_of(player.post(RATES, RATE | {"rate": "6"}))
    assert "1 USD = 5.1230 BRL" in text_of(player.post(address, RATE | {"rate": "5.123"}, follow=True))
    player.post(f"{address}delete/")
    assert kept(api) == []


def test_a_table_is_imported_once_its_dates_are_settled_and_can_be_taken_back(player, api):
    def send(**fields):
        file = SimpleUploadedFile("rates.csv", b"Data;USD/BRL\n02/03/2026;5,20")
        return text_of(player.post(f"{RATES}import/", {"file": file, **fields}, follow=True))

    assert "could have the day or the month first" in send()
    assert "Check the direction: 1 USD = 5.20 BRL" in send(date_order="day_first")
    assert kept(api) == ["2026-03-02 USD/BRL 5.20"]
    player.post(f"{RATES}delete-pair/", RATE)
    assert kept(api) == []
