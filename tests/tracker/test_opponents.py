from datetime import UTC, datetime

import pytest

from histories.formats.ohh import write_hand
from histories.networks import Network
from tests.cash import hands as cash
from tests.histories.rooms import hands_in
from tests.support import ok, refused
from tests.tournaments.files import gg_hand, stars_hand, upload
from tests.tracker.played import API, get, import_schedule, opponent, pair

KINGS_WIN = cash.hand(
    cash.all_in("Bob collected $200 from pot"), "$200", number=2, time="2026/03/01 12:05:00"
)


def names(api, **query):
    return [row["name"] for row in get(api, "players/", **query)["results"]]


def test_opponents_are_listed_by_hands_and_never_the_hero_or_a_stand_in(api):
    upload(api, stars_hand(), cash.hand(), gg_hand(), cash.hand(room="gg"))
    rows = get(api, "players/")["results"]
    assert [(row["name"], row["room"], row["hands"]) for row in rows] == [
        ("Bob", "pokerstars.com", 2),
        ("Cid", "pokerstars.com", 1),
    ]
    assert (names(api, kind="tournament"), names(api, room="ggpoker"), names(api, room="pokerstars.com")) == (
        ["Bob"],
        [],
        ["Bob", "Cid"],
    )


def test_a_seat_at_an_anonymous_table_is_nobody():
    assert not Network.IPOKER.traits.identifies("Player 3")
    assert Network.IPOKER.traits.identifies("Player3")
    assert Network.POKERSTARS.traits.identifies("Player 3")


def test_a_seat_with_no_name_is_neither_an_opponent_nor_the_hero(api):
    [hand] = hands_in(stars_hand())
    hand.player("Bob").name = ""
    upload(api, write_hand(hand, datetime(2026, 3, 1, tzinfo=UTC)))
    sheet = get(api, "stats/")
    assert (names(api), sheet["hands"], sheet["net_bb"]) == ([], 1, -0.5)


def test_a_hand_that_the_hero_only_watched_counts_for_the_opponents(api, client):
    upload(
        api, cash.hand() + cash.hand(number=2).replace("Hero", "Dan").replace("Dealt to Dan [Ah As]\n", "")
    )
    bob = opponent(api, "Bob")
    assert (get(api, "stats/", kind="cash")["hands"], get(api, bob)["hands"]) == (1, 2)
    assert len(get(api, bob + "hands/")["results"]) == 2
    client.force_login(api.user)
    assert "2 hands found" in client.get(f"/tracker/{bob}hands/", headers={"accept-language": "en"}).text


def test_a_search_ignores_case_and_accents_and_takes_wildcards_as_text(api):
    upload(api, cash.hand().replace("Cid", "Zé_100%"))
    assert (names(api, search="ZE_1"), names(api, search="%"), names(api, search="b_b")) == (
        ["Zé_100%"],
        ["Zé_100%"],
        [],
    )


def test_an_opponent_has_the_same_statistics_for_one_kind_or_both(api):
    upload(api, stars_hand(), cash.hand(), KINGS_WIN)
    bob = opponent(api, "Bob")
    both, in_cash = get(api, bob), get(api, bob, kind="cash")
    assert (both["name"], both["hands"], both["net_bb"]) == ("Bob", 3, 51)
    assert (in_cash["hands"], pair(in_cash, "vpip"), pair(in_cash, "won_at_showdown")) == (2, (1, 1), (1, 1))
    assert in_cash["adjusted_bb"] == pytest.approx(0.5 + 100 * 0.18745 - 50, abs=0.001)


def test_a_sitting_out_player_is_dealt_in_and_one_out_of_the_hand_is_not(api):
    seats = "Seat 2: Bob (90000 in chips) is sitting out\nSeat 3: Cid (500 in chips) out of hand"
    play = "Ana: raises 20 to 40\nBob: folds\nUncalled bet (20) returned to Ana\nAna collected 40 from pot\n"
    play += "*** SUMMARY ***\nTotal pot 40 | Rake 0\n"
    upload(api, stars_hand().replace("Seat 2: Bob (90000 in chips)", seats).partition("Ana: folds")[0] + play)
    assert names(api) == ["Bob"]
    assert pair(get(api, opponent(api, "Bob")), "three_bet") == (0, 1)


def test_the_hands_played_together_and_those_shown(api):
    upload(api, stars_hand(), cash.hand(), KINGS_WIN)
    hands = opponent(api, "Bob") + "hands/"
    assert [
        (row["number"], row["currency"], row["tournament"] is None) for row in get(api, hands)["results"]
    ] == [
        ("4001001", None, False),
        ("2", "USD", True),
        ("1", "USD", True),
    ]
    [shown] = get(api, hands, shown=True)["results"]
    assert (shown["cards"], shown["opponent"]) == (
        ["Ah", "As"],
        {"cards": ["Kc", "Kd"], "position": "BB", "net_bb": 50},
    )
    assert (
        get(api, hands, did="vpip")["results"]
        == [shown]
        == get(api, hands, ordering="-net_bb", page_size=1)["results"]
    )
    assert get(api, f"hands/{shown['id']}/")["number"] == "2"


def test_a_hands_seats_have_the_statistics_of_its_kind(api):
    upload(api, stars_hand(), cash.hand(), KINGS_WIN, gg_hand())
    ok(api.patch(API + opponent(api, "Cid"), {"colour": "red"}))
    players = get(api, f"hands/{get(api, 'cash/hands/')['results'][0]['id']}/players/")["players"]
    assert [(each["seat"], each["name"], each["hands"], each["colour"]) for each in players] == [
        (2, "Bob", 2, None),
        (3, "Cid", 2, "red"),
    ]
    assert (
        get(api, f"hands/{get(api, 'hands/', room='ggpoker')['results'][0]['id']}/players/")["players"] == []
    )


def test_a_note_and_a_colour_change_apart_and_outlive_the_import(api):
    report = upload(api, cash.hand())
    bob = API + opponent(api, "Bob")
    ok(api.patch(bob, {"note": "Calls too much"}))
    assert ok(api.patch(bob, {"colour": "green"}))["note"] == "Calls too much"
    assert names(api, colour="green") == ["Bob"]
    refused(api.patch(bob, {"colour": "plaid"}), 400, "invalid")
    api.delete(f"{API}imports/{report['id']}/")
    assert names(api) == []
    upload(api, cash.hand())
    assert (ok(api.get(bob))["colour"], ok(api.patch(bob, {"colour": None}))["colour"]) == ("green", None)


def test_opponents_are_never_pooled_between_users(api, stranger):
    upload(api, cash.hand(), KINGS_WIN)
    upload(stranger, cash.hand())
    ok(api.patch(API + opponent(api, "Bob"), {"note": "Mine"}))
    theirs = get(stranger, opponent(stranger, "Bob"))
    assert (theirs["hands"], theirs["note"]) == (1, "")
    assert stranger.get(API + opponent(api, "Bob")).status_code == 404


@pytest.mark.parametrize("public_id", ["0", "f" * 16, "0" * 16, "1_0"])
def test_an_id_that_is_nobodys_is_not_found(api, public_id):
    assert api.get(f"{API}players/{public_id}/").status_code == 404


def test_a_page_takes_a_fixed_number_of_queries(api, django_assert_max_num_queries):
    import_schedule(api)
    with django_assert_max_num_queries(7):
        assert len(names(api)) > 20
