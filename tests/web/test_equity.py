import numpy as np
import pytest

from core.jobs.runner import drain
from core.models import Job
from equity.ranges import parse_range
from tests.support import ok
from tests.web.support import HTMX, PORTUGUESE, text_of


def ask(client, *hands, headers=HTMX, **fields):
    return text_of(client.post("/equity/", {"hands": hands, "method": "auto", **fields}, headers=headers))


def test_an_exact_answer_says_so_and_stores_nothing(visitor, django_assert_num_queries):
    with django_assert_num_queries(0):
        text = ask(visitor, "ah kh", "Q♠ Q♦", headers=HTMX | PORTUGUESE)
    assert "46,21%" in text
    assert "1.712.304" in text
    assert "±" not in text


def test_a_simulation_shows_the_apis_figure_with_its_margin(visitor, anonymous):
    question = {"method": "monte_carlo", "samples": 5000, "seed": 2**47}
    reply = ok(anonymous.post("/api/v1/equity/", {"hands": ["AsAd", "", "Kc"], **question}))["players"][0]
    text = ask(visitor, "AsAd", "", "Kc", **question)
    assert f"{reply['equity']:.2%} ± {reply['margin']:.2%}" in text
    assert "Use my equity" not in text


@pytest.mark.parametrize(("board", "shown"), [("2c 7d 9h", True), ("", False), ("2c7d9hTs3c", False)])
def test_next_cards_appear_only_where_there_is_one(visitor, board, shown):
    text = ask(visitor, "AhKh", "QsQd", board=board, next_cards="on")
    assert "Wins alone" in text
    assert ("after the next card" in text) == shown


@pytest.mark.parametrize(
    ("hands", "board", "message"),
    [
        (["AhKh", "Ah"], "", "Ah appears twice"),
        (["AhKh", ""], "2c", "Board: A board is empty"),
        ([], "", "two hands"),
    ],
)
def test_a_wrong_question_is_explained(visitor, hands, board, message):
    assert message in ask(visitor, *hands, board=board, headers={})


def test_omaha_is_answered_with_every_unknown_card_face_down(visitor):
    question = {"hand_size": 5, "hands": ["AsAhKsKh2c", "QcQd"], "board": "Qh7s2d", "method": "auto"}
    page = visitor.post("/equity/", question, headers=HTMX)
    assert page.content.decode().count("Unknown card") == 3
    assert "61.48%" in ask(visitor, "AsAhKsKh", "JdTd9c8c", hand_size=4)


@pytest.mark.parametrize(("size", "hand", "given"), [(5, "AsAhKsKh", 4), (4, "AsAhKsKh2c", 5)])
def test_a_hand_of_the_other_omaha_is_not_answered(visitor, size, hand, given):
    assert f"has {size} cards, and you gave {given}" in ask(visitor, hand, "", hand_size=size)


def test_an_omaha_job_is_shown_as_omaha(player):
    ask(player, "AsAhKsKh", "", hand_size=4, method="monte_carlo", samples="1,000,001")
    drain()
    page = player.get(f"/equity/jobs/{Job.objects.get().pk}/")
    assert "Samples: 1,000,001" in text_of(page)
    assert page.content.decode().count("Unknown card") == 4


def test_what_is_too_large_asks_for_an_account_or_becomes_a_job(visitor, player, stranger):
    large = {"method": "monte_carlo", "samples": "2,000,000"}
    assert "sign in to run it in the background" in ask(visitor, "AhKh", "", **large)
    assert "Queued" in ask(player, "AhKh", "", **large)
    first = Job.objects.get()
    ask(player, "AhKd", "", replaces=first.pk, **large)
    drain()
    assert "was cancelled" in text_of(player.get(f"/equity/jobs/{first.pk}/"))
    path = f"/equity/jobs/{Job.objects.exclude(pk=first.pk).get().pk}/"
    assert "Samples: 2,000,000" in text_of(player.get(path))
    visitor.force_login(stranger.user)
    assert visitor.get(path).status_code == 404


@pytest.mark.parametrize("text", ["QQ+,AKs", "AK,AKo:0.5,7h6h,2c2d:0.25"])
def test_the_grid_is_told_a_range_without_loss(visitor, text):
    found = visitor.get("/equity/range/", {"range": text}).json()
    spelled = ",".join([*found["whole"], *(part["text"] for part in found["partial"].values())])
    assert np.array_equal(parse_range(spelled).weights, parse_range(text).weights)


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("odds/?pot=100&bet=50&equity=30", "25.00% Pot odds 3 : 1 EV of the call +10.00"),
        ("odds/?pot=100&bet=0", "0.00% Pot odds —"),
        ("odds/?outs=9&street=flop", "19.15% 18% By the river 34.97% 36%"),
        ("odds/?outs=60&street=turn", "Outs go from 0 to the 46"),
        ("odds/?probability=20", "Odds against 4 : 1"),
        ("icm/?stacks=7,000&stacks=3000&stacks=&payouts=65&payouts=35", "7,000 70.0% 56.00"),
        ("icm/?stacks=5&stacks=&stacks=5&payouts=1", "Fill in the empty row"),
    ],
)
def test_the_small_calculators(visitor, query, answer):
    assert answer in text_of(visitor.get(f"/equity/{query}"))


def test_a_push_fold_table_is_solved_and_browsed(player):
    table = {"stacks": ["10", "10"], "small_blind": "0,5"}
    unfinished = player.post("/equity/push-fold/", table | {"stacks": ["10", "10", ""]})
    assert "Fill in the empty row" in text_of(unfinished)
    path = player.post("/equity/push-fold/", table)["Location"]
    assert "Queued" in text_of(player.get(path))
    drain()
    assert "First in · 58." in text_of(player.get(path))
    assert "Facing all-in from SB · 37." in text_of(player.get(path, {"decision": 1}))
