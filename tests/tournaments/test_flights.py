"""Events of several days: each flight is charged, and the later day is not charged again."""

from itertools import permutations

import pytest

from tests.support import ok, refused
from tests.tournaments.files import (
    audit,
    coin_hand,
    confirmation_route,
    gg_hand,
    gg_summary,
    note_codes,
    numbers,
    pick,
    tournament,
    upload,
)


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


def test_a_flip_stage_is_charged_and_its_go_stage_has_the_result(api):
    def stage(number, name, minute, won):
        return gg_summary(
            number, name=f"Flip & Go $5 [{name}]", started=f"2026/03/01 18:{minute}:00", won=won
        )

    upload(api, stage(1, "Flip Stage", 10, "$0"), stage(2, "Flip Stage", 20, "$0 Entry"))
    upload(api, stage(3, "Go Stage", 30, "$24"))
    assert (totals(api), state(api, 3)) == (("10.00", "24.00"), ("final", "0.00", "2"))


@pytest.mark.parametrize("scope", ["span", "rooms", "rows"])
@pytest.mark.parametrize(
    "rows", ["3,110,300", "2,110,300", "2,110,0\n3,55,300", "2,110,0\n3,0,300", "2,110,300\n3,110,300"]
)
def test_an_audit_counts_an_event_once_on_whichever_days_it_lists_it(api, rows, scope):
    upload(api, SURVIVED, FINAL)
    reply = ok(audit(api, f"ID,Cost,Return\n{rows}", scope=scope), 201)
    assert (totals(api), reply["warnings"]) == (("110.00", "300.00"), [])
    ok(api.delete(f"/api/v1/audits/{reply['id']}/"), 204)
    assert (totals(api), numbers(api, note="counted_once")) == (("110.00", "300.00"), [])


@pytest.mark.parametrize("rows", ["2,55,307", "3,55,307", "2,55,307\n3,55,307", "2,55,7\n3,55,300"])
def test_a_flight_keeps_its_own_bounties_and_they_count_once(api, rows):
    upload(api, survived(2, 2, won="$0 Entry$7.00"), FINAL)
    reply = ok(audit(api, f"ID,Cost,Return\n{rows}", scope="rows"), 201)
    assert (totals(api), tournament(api, 2)["cash"], reply["warnings"]) == (("55.00", "307.00"), "7.00", [])


@pytest.mark.parametrize("listed", [[2], [3], [4], [2, 3, 4]])
def test_the_winnings_of_three_days_count_once(api, listed):
    second = day(3, "Day 2", 3, "$0 Entry$10.00", "You have advanced to Day3 with 90,000 chips.")
    upload(api, survived(2, 2, won="$0 Entry$7.00"), second, day(4, "Final Day", 4, "$900"))
    ok(audit(api, "ID,Cost,Return\n" + "\n".join(f"{number},55,917" for number in listed), scope="rows"), 201)
    assert [tournament(api, number)["result"] for number in (2, 3, 4)] == ["-48.00", "10.00", "900.00"]


@pytest.mark.parametrize(
    ("rows", "doubted"),
    [("2,55,0\n3,0,300", []), ("2,55,0\n3,55,300", [2]), ("2,55,300\n3,0,300", [2])],
)
def test_days_that_no_file_links_count_as_given_and_an_overlap_is_noted(api, rows, doubted):
    upload(
        api,
        coin_hand(tournament=2, name="₮55 Main [Day 1A]"),
        coin_hand(tournament=3, name="₮55 Main [Day 2]", time="2026/08/02 21:10:05 CEST"),
    )
    reply = ok(audit(api, f"ID,Cost,Return\n{rows}"), 201)
    assert (numbers(api, note="may_repeat"), len(reply["warnings"])) == (doubted, len(doubted))


def test_the_import_or_audit_that_puts_another_day_in_doubt_warns(api):
    upload(api, SURVIVED)
    assert ok(audit(api, "ID,Cost,Return\n2,110,299.99"), 201)["warnings"] == []
    assert [each["code"] for each in upload(api, FINAL)["warnings"]] == ["may_repeat"]
    assert ok(audit(api, "ID,Cost,Return\n3,0,299.99"), 201)["warnings"] == []
    assert [each["code"] for each in ok(audit(api, "ID,Cost,Return\n3,0,301"), 201)["warnings"]] == [
        "may_repeat"
    ]


def test_a_day_is_not_taken_for_another_networks_of_the_same_number(api):
    upload(api, SURVIVED, FINAL, coin_hand(tournament=3, name="₮5 Other [Day 1]"))
    ok(audit(api, "ID,Cost,Return,Room\n2,110,0,GG\n3,55,300,GG"), 201)
    assert totals(api) == ("110.00", "300.00")
    (coin,) = ok(api.get("/api/v1/tournaments/?room=coinpoker"))["results"]
    assert pick(coin, "investment", "flight_number") == ("5.00", None)


def test_the_draft_holds_what_was_typed_and_not_what_is_left_of_it(api):
    upload(api, SURVIVED, FINAL)
    ok(api.put(confirmation_route(api, 3), {"investment": 55, "cash": 300}))
    saved_again = ok(api.put(confirmation_route(api, 3), ok(api.get(confirmation_route(api, 3)))))
    assert saved_again["investment"] == "0.00"
    unlinked = ok(api.patch(f"/api/v1/tournaments/{saved_again['id']}/", {"flight_number": "none"}))
    assert unlinked["investment"] == "55.00"


def test_a_day_whose_cost_is_counted_on_its_flight_still_tells_that_an_audit_disagrees(api):
    upload(api, SURVIVED, FINAL)
    ok(api.put(confirmation_route(api, 3), {"investment": 55, "cash": 300}))
    ok(audit(api, "ID,Cost,Return\n3,55,400", scope="rows"), 201)
    assert note_codes(tournament(api, 3)) >= {"counted_once", "audit_disagrees"}


def test_the_cost_of_three_days_is_counted_on_the_first(api):
    second = day(3, "Day 2", 3, "$0 Entry", "You have advanced to Day3 with 90,000 chips.")
    upload(api, SURVIVED, second, day(4, "Final Day", 4, "$900"))
    ok(audit(api, "ID,Cost,Return\n2,110,0\n3,55,0\n4,55,900"), 201)
    assert (totals(api), numbers(api, note="counted_once")) == (("110.00", "900.00"), [4, 3])


def test_a_later_day_confirmed_before_its_flight_came_is_not_charged_again_until_unlinked(api):
    upload(api, FINAL)
    ok(api.put(confirmation_route(api), ok(api.get(confirmation_route(api)))))
    upload(api, SURVIVED)
    assert (totals(api), "counted_once" in note_codes(tournament(api, 3))) == (("110.00", "300.00"), True)
    ok(api.delete(f"/api/v1/tournaments/{tournament(api, 2)['id']}/"), 204)
    assert totals(api) == ("55.00", "300.00")


@pytest.mark.parametrize(
    ("row", "expected"), [("3,20,300", ("130.00", "300.00")), ("2,110,40", ("110.00", "340.00"))]
)
def test_an_amount_that_repeats_no_other_days_counts_with_a_warning(api, row, expected):
    upload(api, SURVIVED, FINAL)
    reply = ok(audit(api, f"ID,Cost,Return\n{row}"), 201)
    assert (totals(api), [each["code"] for each in reply["warnings"]]) == (expected, ["may_repeat"])
    assert numbers(api, note="may_repeat") == [int(row[0])]
