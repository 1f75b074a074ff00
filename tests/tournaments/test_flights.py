"""Events of several days: each flight is charged, and the later day is not charged again."""

from itertools import permutations

import pytest

from tests.support import ok, refused
from tests.tournaments.files import gg_hand, gg_summary, pick, tournament, upload


def day(number, phase, date, won="$0", closing=None, series="Global Main $55"):
    name, started = f"{series} [{phase}]", f"2026/03/{date:02} 18:00:00"
    return gg_summary(number, name=name, buy_in="$50.6+$4.4", started=started, won=won, closing=closing)


def survived(number, date, closing="You have advanced to Day2 with 19,000 chips.", won="$0 Entry", **options):
    return day(number, "Day 1", date, won, closing, **options)


BUST = day(1, "Day 1A", 1, "0 chips", "You made 1 re-entries and received a total of 0 chips.")
SURVIVED = survived(2, 2, "You have re-entered 1 times, and have advanced to Day2 with 19,000 chips.")
FINAL = day(3, "Day 2", 3, "$300")


def totals(api):
    return pick(ok(api.get("/api/v1/statement/"))["totals"], "investment", "cash")


def state(api, number):
    return pick(tournament(api, number), "status", "investment", "flight_number")


@pytest.mark.parametrize("files", list(permutations([BUST, SURVIVED, FINAL])), ids=range(6))
def test_every_flight_is_charged_and_the_later_day_is_free_in_any_order(api, files):
    for file in files:
        upload(api, file)
    assert totals(api) == ("220.00", "300.00")
    assert (state(api, 2), state(api, 3)) == (("final", "110.00", None), ("final", "0.00", "2"))


def test_a_survived_flight_waits_and_keeps_its_bounty_cash(api):
    upload(api, survived(2, 2, won="$0 Entry$7.00"))
    assert pick(tournament(api), "status", "investment", "cash", "tickets_won") == (
        "pending",
        "55.00",
        "7.00",
        [],
    )


def test_deleting_either_day_undoes_the_link(api):
    upload(api, SURVIVED)
    final = upload(api, FINAL)
    ok(api.delete(f"/api/v1/imports/{final['id']}/"), 204)
    assert state(api, 2) == ("pending", "110.00", None)
    upload(api, FINAL)
    ok(api.delete(f"/api/v1/tournaments/{tournament(api, 2)['id']}/"), 204)
    assert state(api, 3) == ("final", "55.00", None)


def test_a_later_day_ignores_other_series_later_flights_and_earlier_editions(api):
    upload(api, survived(1, 1), survived(2, 2), FINAL)
    upload(api, survived(4, 8, series="Other"), day(5, "Day 2", 10), survived(6, 15))
    assert [state(api, number) for number in (1, 3, 5)] == [
        ("pending", "55.00", None),
        ("final", "0.00", "2"),
        ("final", "55.00", None),
    ]


def test_a_third_day_continues_the_second(api):
    second = day(3, "Day 2", 3, "$0 Entry", "You have advanced to Day3 with 90,000 chips.")
    upload(api, SURVIVED, second, day(4, "Final Day", 4, "$900"))
    assert totals(api) == ("110.00", "900.00")


def test_the_player_can_change_the_link_and_it_outlives_a_reimport(api):
    upload(api, BUST, survived(7, 1), SURVIVED, FINAL)
    address = f"/api/v1/tournaments/{tournament(api, 3)['id']}/"
    refused(api.patch(address, {"flight_number": "1"}), 400, "not_a_flight")
    ok(api.patch(address, {"flight_number": "7"}))
    upload(api, FINAL)
    assert [tournament(api, number)["status"] for number in (7, 2)] == ["final", "pending"]
    assert ok(api.patch(address, {"flight_number": "none"}))["investment"] == "55.00"
    assert ok(api.patch(address, {"flight_number": None}))["flight_number"] == "2"


def test_a_later_days_hands_link_though_they_name_no_currency(api):
    upload(api, survived(2, 1, series="Main"), gg_hand(tournament=3, name="Main [Day 2]"))
    assert (state(api, 2), state(api, 3)) == (("final", "55.00", None), ("pending", None, "2"))
