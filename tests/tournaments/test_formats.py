import pytest

from tests.support import ok, refused

from .files import gg_hand, gg_summary, note_codes, pick, stars_hand, stars_summary, tournament, upload
from .files import numbers as numbers_in_order

LIST = "/api/v1/tournaments/"
BUSTED = {"rows": ["2: Ana (Brazil),"], "closing": ["You finished in 2nd place."], "pool": None}
REGISTERING = BUSTED | {"closing": ["You finished the tournament (eliminated at hand #1)."]}


def at_table(seats, **options):
    return stars_hand(**options).replace("9-max", f"{seats}-max")


def numbers(api, **query):
    return sorted(numbers_in_order(api, **query))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mega Sat to Bounty Main, 5 Seats", ("satellite", "proved")),
        ("Satellite to Battle Royale $25", ("satellite", "proved")),
        ("Step 2 - $2 Express", ("satellite", "inferred")),
        ("Step 3 - $5 Spin & Gold", ("spin", "proved")),
        ("Mystery Battle Royale $5", ("battle_royale", "proved")),
        ("Flip & Go $5 [Go Stage]", ("flip_and_go", "proved")),
        ("Cash Drop", ("bonus", "proved")),
        ("Sat Night Turbo $5", ("mtt", "inferred")),
    ],
)
def test_a_name_says_the_format(api, name, expected):
    upload(api, gg_summary(name=name))
    assert pick(tournament(api), "format", "format_basis", "label") == (*expected, name)


@pytest.mark.parametrize(
    ("seats", "summary", "expected"),
    [
        (3, BUSTED | {"field": 3}, "spin"),
        (6, BUSTED | {"field": 3}, "sit_and_go"),
        (None, BUSTED | {"field": 3}, "unclassified"),
        (None, BUSTED | {"field": 9}, "sit_and_go"),
        (9, BUSTED | {"field": 9}, "sit_and_go"),
        (6, BUSTED | {"field": 9}, "unclassified"),
        (9, BUSTED | {"field": 45}, "unclassified"),
        (9, BUSTED | {"field": 46}, "mtt"),
        (9, REGISTERING | {"field": 8}, "unclassified"),
        (3, REGISTERING | {"field": 3}, "unclassified"),
        (9, REGISTERING | {"field": 46}, "mtt"),
        (9, BUSTED | {"field": 8, "rows": ["1: Bob [2] (Chile), $9.00", "2: Ana (Brazil),"]}, "mtt"),
        (9, BUSTED | {"field": 9, "head": ["Target Tournament #77 Buy-In: $11.00 USD"]}, "satellite"),
    ],
)
def test_without_a_name_the_field_and_the_table_decide(api, seats, summary, expected):
    upload(api, stars_summary(**summary), *([at_table(seats)] if seats else []))
    assert pick(tournament(api), "format", "table_size") == (expected, seats)


def test_three_players_at_a_table_of_three_are_a_spin_on_pokerstars_alone(api):
    upload(api, gg_summary(field=3, place=2), gg_hand().replace("8-max", "3-max"))
    assert pick(tournament(api), "format", "table_size") == ("sit_and_go", 3)


def test_the_players_own_reentry_makes_a_small_field_an_mtt(api):
    upload(api, gg_summary(field=8, place=5, closing="You made 1 re-entries and received a total of $0."))
    assert pick(tournament(api), "format", "format_basis") == ("mtt", "inferred")


def test_an_event_with_no_name_is_described_in_the_users_language(api):
    upload(api, at_table(3), stars_summary(buy_in="Buy-In: $0.46/$0.04 USD", field=3, **BUSTED))
    ok(api.patch("/api/v1/me/", {"language": "en"}))
    assert tournament(api)["label"] == "Spin & Go · $0.50 · 3 players"
    ok(api.patch("/api/v1/me/", {"language": "pt-br"}))
    assert tournament(api)["label"] == "Spin & Go · US$ 0,50 · 3 jogadores"


def test_the_lists_sit_and_go_is_broad_and_the_statements_leaves_spins_out(api):
    names = ["Spin & Gold", "Battle Royale", "Sit & Go", "Daily"]
    upload(api, *(gg_summary(n, name=name, buy_in=f"${10**n}") for n, name in enumerate(names, 1)))
    assert numbers(api, tournament_format="sit_and_go") == [1, 2, 3]
    assert numbers(api, tournament_format="sit_and_go_without_spins") == [2, 3]
    assert numbers(api, tournament_format="single_table") == [3]
    totals = ok(api.get("/api/v1/statement/", {"tournament_format": "sit_and_go"}))["totals"]
    assert totals["investment"] == "1100.00"


def test_a_correction_by_filter_outlives_a_new_import_and_can_be_taken_back(api, stranger):
    events = [(1, 32, "$0.45/$0.05"), (2, 32, "$0.45/$0.05"), (3, 32, "$0.9/$0.1"), (4, 18, "$0.45/$0.05")]
    files = [stars_summary(n, field=size, buy_in=f"Buy-In: {cost} USD", **BUSTED) for n, size, cost in events]
    upload(api, *files)
    upload(stranger, *files)
    asked = {"filter": {"field": 32, "buy_in": "0.50"}, "format": "sit_and_go", "room": "pokerstars.es"}
    assert ok(api.post(f"{LIST}correct/", asked | {"dry_run": True})) == {"corrected": 2}
    assert numbers(api, room="pokerstars.es") == []
    ok(api.post(f"{LIST}correct/", asked))
    ok(api.delete(f"{LIST}{tournament(api, 1)['id']}/"), 204)
    upload(api, *files)
    assert numbers(api, room="pokerstars.es", tournament_format="sit_and_go") == [1, 2]
    assert numbers(stranger, room="pokerstars.es") == []
    assert tournament(api, 1)["format_basis"] == "player"
    row = ok(api.patch(f"{LIST}{tournament(api, 1)['id']}/", {"format": None}))
    assert pick(row, "format", "format_basis", "room") == ("unclassified", None, "pokerstars.es")


def test_a_correction_of_many_refuses_a_misspelt_filter_and_an_impossible_room(api):
    upload(api, gg_summary())
    problem = ok(api.post(f"{LIST}correct/", {"filter": {"feild": 32}, "format": "spin"}), 400)
    assert problem["errors"][0]["code"] == "unknown_filter"
    refused(api.post(f"{LIST}correct/", {"filter": {}, "room": "pokerstars.es"}), 400, "wrong_network")
    assert pick(tournament(api), "format", "room") == ("mtt", "ggpoker")


@pytest.mark.parametrize("name", ["Daily Flipout", "Cash Drop", "Flip & Go $5 [Flip Stage]"])
def test_an_automatic_event_is_listed_with_a_warning_and_no_problem(api, name):
    report = upload(api, gg_hand(name=name))
    assert ([each["code"] for each in report["warnings"]], report["problems"]) == (["automatic_all_in"], [])
    assert tournament(api)["is_automatic"]
    assert upload(api, gg_hand(tournament=7))["warnings"] == []
    assert ok(api.get("/api/v1/review/stats/"))["hands"] == 1
    assert [hand["number"] for hand in ok(api.get("/api/v1/hands/"))["results"]] == ["TM7001"]


def test_a_bonus_costs_nothing_whatever_its_file_says(api):
    upload(api, gg_summary(name="Daily Flipout", buy_in="$1", won="T$3"))
    row = tournament(api)
    assert pick(row, "investment", "cash", "tickets", "result") == ("0.00", "0.00", "3.00", "3.00")
    assert (row["from_files"]["investment"], "bonus_cost" in note_codes(row)) == ("1.00", True)


def test_freerolls_with_no_hands_are_hidden_and_counted(api):
    upload(
        api,
        gg_summary(1, buy_in="$0"),
        gg_summary(2, buy_in="$0"),
        gg_hand(tournament=2),
        gg_hand(tournament=3),
    )
    assert (numbers(api), numbers(api, show_hidden=True)) == ([2, 3], [1, 2, 3])
    assert ok(api.get(LIST))["counts"] == {
        "visible": 2,
        "counted": 1,
        "pending": 1,
        "excluded": 0,
        "hidden": 1,
    }
