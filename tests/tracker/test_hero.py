import pytest

from core.housekeeping import do_chores
from core.jobs.runner import drain
from core.models import Job
from hands.models import Appearance, Hand
from hands.statistics import ALL_STATS, STATS
from imports.models import Dossier
from tests.cash import hands as cash
from tests.histories.rooms import winamax_hand
from tests.support import ok, refused
from tests.tournaments.files import gg_hand, stars_hand, upload
from tests.tracker.played import API, get, import_schedule, import_sitting, pair

SEARCHES = {"tournament": "hands/", "cash": "cash/hands/"}
ACES_LOSE = cash.hand(cash.all_in("Bob collected $200 from pot"), "$200")


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        ("tournament", {}),
        ("tournament", {"room": "ggpoker", "position": ["BTN", "SB"]}),
        ("tournament", {"tournament_format": "spin", "depth": ["0-10", "10-15"]}),
        ("tournament", {"buy_in_min": "5", "buy_in_max": "5.50", "from": "2026-03-03", "game": "holdem"}),
        ("tournament", {"table_size": 8}),
        ("cash", {}),
        ("cash", {"big_blind": "0.10", "from": "2026-03-03", "position": "BB", "depth": "75-150"}),
    ],
)
def test_each_figure_opens_exactly_the_hands_behind_it(api, kind, query):
    api.user.time_zone = "UTC"
    api.user.save()
    import_schedule(api)
    import_sitting(api)
    sheet = get(api, "stats/", kind=kind, **query)

    def found(**more):
        return get(api, SEARCHES[kind], page_size=1, **query, **more)["count"]

    assert 0 < sheet["hands"] == found()
    assert (sheet["hands"] < get(api, "stats/", kind=kind)["hands"]) == bool(query)
    for stat in set(ALL_STATS) - {"aggression"}:
        assert pair(sheet, stat) == (found(did=stat), found(could=stat)), stat
    assert found(did_not="vpip") == found(could="vpip") - found(did="vpip")
    assert found(did=["vpip", "pfr"]) == found(did="pfr")
    assert found(did="vpip", did_not="vpip") == 0


def test_the_splits_and_the_grid_add_up_to_the_top_and_agree_with_the_review(api):
    import_schedule(api)
    sheet, review = get(api, "stats/"), get(api, "review/stats/")
    assert [pair(sheet, stat) for stat in STATS] == [pair(review, stat) for stat in STATS]
    assert sheet["net_bb"] == pytest.approx(review["net_bb"])
    for rows in (sheet["by_position"], sheet["by_depth"], get(api, "stats/grid/")["classes"]):
        assert sum(row["hands"] for row in rows) == sheet["hands"]
        assert sum(row["adjusted_bb"] for row in rows) == pytest.approx(sheet["adjusted_bb"])
        assert sum(row["stats"]["pfr"]["count"] for row in rows) == sheet["stats"]["pfr"]["count"]


def test_cash_agrees_with_its_statement(api):
    import_sitting(api)
    sheet, totals = get(api, "stats/", kind="cash"), get(api, "cash/statement/")["totals"]
    for name in ("hands", "bb_per_100", "bb_per_100_interval"):
        assert sheet[name] == pytest.approx(totals[name], abs=0.01)
    assert sheet["spins"] is None


def test_an_all_in_counts_at_its_worth_in_the_adjusted_figures(api):
    upload(api, ACES_LOSE, cash.hand(number=2, cards="7h 2d"))
    sheet = get(api, "stats/", kind="cash")
    worth = 100 * 0.81255 - 50
    assert (sheet["net_bb"], sheet["bb_per_100"], sheet["bb_per_100_interval"]) == (-50.5, -2525, None)
    assert sheet["adjusted_bb"] == pytest.approx(worth - 0.5, abs=0.001)
    assert sheet["stats"]["vpip"] == {"count": 1, "chances": 2, "rate": 0.5, "is_thin": True}
    grid = {
        row["hand"]: row
        for row in get(api, "stats/grid/", kind="cash", position="SB")["classes"]
        if row["hands"]
    }
    assert {name: (row["net_bb"], pair(row, "pfr")) for name, row in grid.items()} == {
        "AA": (-50, (1, 1)),
        "72o": (-0.5, (0, 1)),
    }


def test_spins_have_their_chips_a_game(api):
    import_schedule(api)
    hands = get(api, "hands/", tournament_format="spin", page_size=500)["results"]
    sheet = get(api, "stats/")
    adjusted = Hand.objects.filter(tournament__format="spin", adjusted_net__isnull=False)
    luck = sum(hand.net - hand.adjusted_net for hand in adjusted) / 100
    assert luck
    assert sheet["spins"]["games"] == 2
    assert sheet["spins"]["chips_per_game"] == sum(hand["net"] for hand in hands) / 2
    assert sheet["spins"]["adjusted_chips_per_game"] == pytest.approx(
        sheet["spins"]["chips_per_game"] - luck / 2
    )
    parts = [get(api, "stats/", position=each)["spins"]["chips_per_game"] for each in ("BTN", "SB", "BB")]
    assert sum(parts) == sheet["spins"]["chips_per_game"]


@pytest.mark.parametrize("search", SEARCHES.values())
def test_a_search_sorts_by_big_blinds_won_or_lost(api, search):
    import_schedule(api)
    import_sitting(api)
    won, lost = (
        [row["net_bb"] for row in get(api, search, ordering=each)["results"]]
        for each in ("-net_bb", "net_bb")
    )
    assert (won, lost) == (sorted(won, reverse=True), sorted(lost))
    assert lost[0] < 0 < won[0]


def test_a_filter_of_the_other_kind_is_refused(api):
    refused(api.get(f"{API}stats/?kind=cash&tournament_format=spin"), 400, "filter_of_another_kind")
    refused(api.get(f"{API}stats/?big_blind=2"), 400, "filter_of_another_kind")


def test_no_hands_give_no_rates(api):
    sheet = get(api, "stats/")
    assert (sheet["hands"], sheet["bb_per_100"], sheet["stats"]["vpip"]["rate"], sheet["by_depth"]) == (
        0,
        None,
        None,
        [],
    )


def test_an_automatic_event_counts_for_nothing(api):
    upload(api, gg_hand(name="Flipout $5", busts=True))
    assert get(api, "stats/")["hands"] == 0


def test_play_money_among_real_money_is_pointed_out(api):
    upload(api, cash.hand(), cash.hand(number=2, stakes="1/2").replace("$", ""))
    assert [note["code"] for note in get(api, "stats/", kind="cash")["notes"]] == ["includes_play_money"]
    assert get(api, "stats/", kind="cash", currency="USD")["notes"] == []


@pytest.mark.parametrize("route", ["stats/", "stats/grid/", "players/"])
def test_it_needs_pro(sign_up, route):
    refused(sign_up().get(API + route), 403, "plan_required")


def test_hands_of_an_earlier_version_get_their_statistics_by_themselves(api):
    upload(api, stars_hand(), ACES_LOSE)
    before = [get(api, "stats/", kind=kind) for kind in SEARCHES]
    Appearance.objects.all().delete()
    Dossier.objects.update(version=3)
    for route in ("stats/", "stats/grid/", "players/"):
        assert [note["code"] for note in ok(api.get(API + route))["notes"]] == ["statistics_incomplete"]
    for route in SEARCHES.values():
        assert [note["code"] for note in get(api, route, did="limp")["notes"]] == ["statistics_incomplete"]
        assert get(api, route)["notes"] == []
    for step in (do_chores, do_chores, drain, do_chores):
        step()
    assert Job.objects.get(kind="upgrade").state == "done"
    assert [get(api, "stats/", kind=kind) for kind in SEARCHES] == before


def test_a_seat_that_got_no_cards_makes_no_showdown(api):
    upload(api, winamax_hand().replace("*** ANTE", "Seat 3: Cid (20000)\n*** ANTE"))
    assert pair(get(api, "stats/"), "went_to_showdown") == (0, 1)
    assert [row["name"] for row in get(api, "players/")["results"]] == ["Ana Bob"]
