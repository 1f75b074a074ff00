"""All-ins in the cash statement and its replays."""

import pytest

from hands.models import Hand
from imports.models import Dossier
from imports.rebuilding import VERSION
from tests.cash.test_statement import HANDS, STATEMENT, WON, at
from tests.support import ok
from tests.tournaments.files import pick, upload
from tests.web.support import text_of

FIGURES = "all_ins", "adjusted", "luck", "luck_percentile"


def omaha(minute, game="Omaha"):
    """Hero's hand has 61.4813% of the $196."""
    text = at(minute, None, *WON).replace("Hold'em", game).replace("Kh", "Qh")
    return text.replace("Ah As", "As Ah Ks Kh").replace("Kc Kd", "Jd Td 9c 8c")


def figures(api, **query):
    return pick(ok(api.get(STATEMENT, query))["totals"], *FIGURES)


def test_omaha_is_adjusted_and_the_percentile_follows_the_filters(api, client, user):
    client.force_login(user)
    upload(api, at(0), at(1, None, *WON), omaha(2))
    assert figures(api, game="omaha") == (1, "20.50", "75.50", pytest.approx(69.26, abs=0.01))
    assert figures(api, game="holdem") == (1, "58.26", "36.74", pytest.approx(59.47, abs=0.01))
    assert figures(api) == (2, "78.76", "112.24", pytest.approx(100 - 50 * 0.8106 * 0.6148, abs=0.01))
    assert figures(api, to="2026-02-28") == (0, "0.00", "0.00", None)
    assert "All-in luck +$112.24 All-ins 2 Luck's percentile 75.1" in text_of(client.get("/statement/cash/"))


def test_hi_lo_counts_as_it_ended(api):
    upload(api, omaha(0, "Omaha Hi/Lo"))
    assert figures(api) == (0, "96.00", "0.00", None)


def test_the_replay_has_the_all_in_on_any_plan(sign_up):
    free = sign_up(plan="free")
    upload(free, omaha(0))
    replay = ok(free.get(f"/api/v1/hands/{ok(free.get(HANDS))['results'][0]['id']}/"))
    assert replay["adjusted"]["expected_net"] == pytest.approx(20.503, abs=0.001)
    assert pick(replay["pots"][0], "chips", "equity") == pytest.approx((196, 0.614813))


def test_the_replays_page_keeps_the_cents(api, client, user):
    client.force_login(user)
    upload(api, omaha(0))
    text = text_of(client.get(f"/tournaments/hands/{ok(api.get(HANDS))['results'][0]['id']}/"))
    assert "Your equity 61.5% Luck +37.8 bb +75.50 Expected +10.3 bb +20.50" in text


def test_days_of_an_earlier_version_say_that_they_are_incomplete(api):
    upload(api, omaha(0))
    assert ok(api.get(STATEMENT))["warnings"] == []
    Hand.objects.update(adjusted_net=None, outcomes=None)
    Dossier.objects.update(version=VERSION - 1)
    assert [each["code"] for each in ok(api.get(STATEMENT))["warnings"]] == ["statistics_incomplete"]
