import html
import re

import pytest
from django.test import Client

from hands.statistics import ALL_STATS
from tests.cash import hands as cash
from tests.tournaments.files import stars_hand, upload
from tests.tracker.played import get, import_schedule, import_sitting, opponent
from web.templatetags.tracker import MEANINGS


def test_every_statistic_is_explained():
    assert sorted(name for group in MEANINGS.values() for name in group) == sorted(ALL_STATS)


@pytest.mark.parametrize(
    "query", ["kind=tournament&tournament_format=spin&position=BB", "kind=cash&big_blind=0,10&position=BB"]
)
def test_a_figure_links_to_as_many_hands_as_it_counts(api, player, query):
    import_schedule(api)
    import_sitting(api)
    page = player.get(f"/tracker/?{query}")
    [link] = re.findall(r'href="([^"]*could=vpip[^"]*)"', page.text)
    found = player.get(html.unescape(link).partition("#")[0]).context["page"].paginator.count
    assert 0 < found == page.context["sheet"].total.stats["vpip"].chances


def test_someone_with_only_cash_opens_on_cash_and_a_filter_of_the_other_kind_is_dropped(api, player):
    upload(api, cash.hand())
    for address in ("/tracker/", "/tracker/?kind=nonsense&tournament_format=spin&position=XX"):
        assert player.get(address).context["sheet"].total.hands == 1
    assert player.get("/tracker/starting-hands/").context["grid"].classes["AA"].hands == 1


def test_clearing_the_filters_stays_with_cash(api, player):
    upload(api, stars_hand(), cash.hand())
    page = player.get("/tracker/?kind=cash&position=BB", headers={"accept-language": "en"})
    assert re.findall(r'href="([^"]*)">Clear<', page.text) == ["/tracker/?kind=cash"]


def test_the_cash_list_says_how_many_hands_a_figure_opened(api, player):
    upload(api, cash.hand() + cash.hand(number=2))
    page = player.get("/statement/cash/hands/?could=limp", headers={"accept-language": "en"})
    assert "2 hands found" in page.text


def test_a_note_that_is_refused_stays_in_its_form(api, player):
    upload(api, stars_hand())
    address = "/tracker/" + opponent(api, "Bob")
    player.post(address, {"note": "Tight", "colour": "blue"})
    refused = player.post(address, {"note": "x" * 50_000, "colour": "red"})
    assert "x" * 50_000 in refused.text
    assert [get(api, opponent(api, "Bob"))[name] for name in ("note", "colour")] == ["Tight", "blue"]


def test_without_pro_the_pages_are_locked_and_the_replayer_has_no_figures(sign_up):
    api, browser = sign_up(), Client()
    browser.force_login(api.user)
    upload(api, stars_hand())
    for address in ("/tracker/", "/tracker/starting-hands/", "/tracker/players/"):
        assert "part of the Pro plan" in browser.get(address, headers={"accept-language": "en"}).text
    assert (
        'class="hud' not in browser.get(f"/tournaments/hands/{get(api, 'hands/')['results'][0]['id']}/").text
    )
