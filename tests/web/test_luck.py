"""Every measured all-in, beside the two-way figure."""

import pytest

from hands.models import Hand
from imports.models import Dossier
from imports.rebuilding import VERSION
from imports.upgrading import upgrade
from tests.tournaments.files import gg_hand, note_codes, pick, stars_hand, tournament, upload
from tests.tournaments.test_review import AK_AGAINST_QUEENS, first_replay, get, review
from tests.web.support import text_of

# The example of docs/luck.md.
THREE_WAY = """\
PokerStars Hand #4001000: Tournament #4001, $4.90+$0.60 USD Hold'em No Limit - Level I (1/2) - 2026/03/01 18:59:00 ET
Table '4001 1' 9-max Seat #3 is the button
Seat 1: Ana (300 in chips)
Seat 2: Bob (100 in chips)
Seat 3: Cid (20 in chips)
Ana: posts small blind 1
Bob: posts big blind 2
*** HOLE CARDS ***
Dealt to Ana [Ah As]
Cid: calls 2
Ana: calls 1
Bob: checks
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [3s]
Ana: bets 98
Bob: calls 98 and is all-in
Cid: calls 18 and is all-in
*** RIVER *** [2c 7d 9h 3s] [Kh]
*** SHOW DOWN ***
Ana: shows [Ah As]
Bob: shows [Kc Kd]
Cid: shows [Qc Qd]
Bob collected 220 from pot
*** SUMMARY ***
Total pot 220 | Rake 0


"""
THREE_WAY_LUCK = -(60 * 38 + 160 * 40) / 42
BOTH = THREE_WAY + stars_hand(stack=200, busts=True)
BOUNTY = gg_hand(name="Night Bounty $5", busts=True)


def test_a_multiway_all_in_is_replayed_pot_by_pot(api):
    upload(api, THREE_WAY)
    replay = first_replay(api)
    assert replay["all_in"] is None
    assert replay["pots"] == [
        {"chips": 60, "seats": [1, 2, 3], "equity": pytest.approx(38 / 42)},
        {"chips": 160, "seats": [1, 2], "equity": pytest.approx(40 / 42)},
    ]
    assert replay["adjusted"]["difference"] == pytest.approx(THREE_WAY_LUCK)
    outcomes = [(each["net"], round(42 * each["probability"], 4)) for each in replay["adjusted"]["outcomes"]]
    assert outcomes == [(-100, 2), (60, 2), (120, 38)]
    assert review(api)["hands"][0]["adjusted"] == replay["adjusted"]
    assert review(api)["adjusted"]["percentile"] == pytest.approx(100 / 42, abs=0.001)


def test_the_two_way_figures_leave_out_what_the_adjusted_ones_take_in(api):
    upload(api, BOTH)
    own, across = review(api), get(api, "review/luck/")
    two_way = -20 * AK_AGAINST_QUEENS
    assert (own["luck_bb"], across["luck_bb"]) == pytest.approx((two_way, two_way))
    stacks = pick(own["hands"][1], "luck_free_stack", "adjusted_stack")
    assert stacks == pytest.approx((200, 200 - THREE_WAY_LUCK))
    assert pick(own["adjusted"], "all_ins", "luck_bb") == pytest.approx((2, two_way + THREE_WAY_LUCK / 2))
    assert {name: across["adjusted"][name] for name in own["adjusted"]} == pytest.approx(own["adjusted"])
    assert across["adjusted"]["curve"][0]["cumulative_bb"] == pytest.approx(own["adjusted"]["luck_bb"])


def test_the_largest_swings_are_listed_in_big_blinds_within_the_filters(api):
    won = gg_hand(2, tournament=2802, busts=True).replace("[4c]", "[Ac]")
    upload(api, BOTH, BOUNTY, won.replace("7f3a91c2 collected", "Hero collected"))
    every = get(api, "review/luck/")["adjusted"]
    assert [hand["number"] for hand in every["unluckiest"]] == ["4001000", "TM2801001", "4001001"]
    assert [hand["number"] for hand in every["luckiest"]] == ["TM2802002"]
    on_stars = get(api, "review/luck/", room="pokerstars.com")
    assert pick(on_stars["adjusted"], "all_ins", "in_bounty_events", "luckiest") == (2, 0, [])
    assert on_stars["notes"] == []


def test_a_bounty_event_counts_chips_and_says_so(api, player):
    upload(api, BOUNTY)
    own, replay, across = review(api), first_replay(api), get(api, "review/luck/")
    assert (own["luck_bb"], replay["all_in"], across["all_ins"]) == (None, None, 0)
    assert own["adjusted"]["luck_bb"] == pytest.approx(-100 * AK_AGAINST_QUEENS)
    assert across["adjusted"]["in_bounty_events"] == 1
    assert all("luck_not_measured" in note_codes(reply) for reply in (own, replay, across))
    for page in (
        f"/tournaments/{tournament(api)['id']}/",
        f"/tournaments/hands/{replay['id']}/",
        "/study/luck/",
    ):
        text = text_of(player.get(page))
        assert "−46.2 bb" in text
        assert "chips only" in text


def test_omaha_is_in_the_adjusted_total_alone(api):
    text = stars_hand(stack=200, busts=True).replace("Hold'em", "Omaha")
    upload(api, text.replace("Ah Kh", "As Ah Ks Kh").replace("Qs Qd", "Jd Td 9c 8c"))
    found = review(api)
    assert found["luck_bb"] is None
    assert "luck_only_in_holdem" in note_codes(found)
    assert found["adjusted"]["luck_bb"] == pytest.approx(-20 * 0.614813, abs=1e-4)


def test_an_automatic_all_in_is_measured_nowhere(api):
    upload(api, gg_hand(name="Daily Flipout", busts=True))
    assert (review(api)["adjusted"], *pick(first_replay(api), "adjusted", "pots")) == (None, None, [])
    assert pick(get(api, "review/luck/")["adjusted"], "all_ins", "percentile") == (0, None)


def test_in_a_tournament_it_needs_pro(sign_up):
    free = sign_up(plan="free")
    upload(free, THREE_WAY)
    assert pick(first_replay(free), "adjusted", "pots") == (None, [])


def test_hands_of_an_earlier_version_say_that_they_are_incomplete(api, user, player):
    upload(api, BOTH)
    whole = get(api, "review/luck/")
    Hand.objects.update(adjusted_net=None, outcomes=None)
    Dossier.objects.update(version=VERSION - 1)

    assert all(
        "statistics_incomplete" in note_codes(each) for each in (review(api), get(api, "review/luck/"))
    )
    assert first_replay(api)["adjusted"]["difference"] == pytest.approx(THREE_WAY_LUCK)
    for page in (f"/tournaments/{tournament(api)['id']}/", "/study/luck/"):
        text = text_of(player.get(page))
        assert "incomplete" in text
        assert "No all-in" not in text
    upgrade(user.pk)
    assert get(api, "review/luck/") == whole


def test_the_pages_lead_with_every_all_in(api, player):
    upload(api, BOTH)
    two_way = "against one opponent, with no bounty at stake (1): −9.2 bb"
    across = text_of(player.get("/study/luck/"))
    assert "Luck −112.6 bb Expected +52.6 bb Actual −60.0 bb All-ins 2 Percentile 1.3" in across
    assert "Unluckiest hands" in across
    assert two_way in across
    own = text_of(player.get(f"/tournaments/{tournament(api)['id']}/"))
    assert "All-in luck −112.6 bb" in own
    assert two_way in own
    replay = text_of(player.get(f"/tournaments/hands/{first_replay(api)['id']}/"))
    assert "Main 30.0 bb 60 3 90.5% Side 80.0 bb 160 2 95.2%" in replay
