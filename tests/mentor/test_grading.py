import pytest

from equity.cards import CLASS_COMBOS, CLASSES, combo_index
from equity.preflop import solver
from equity.pushfold import Table, decide
from equity.ranges import parse_range
from mentor.grading.grades import grade
from mentor.grading.shorthand import shorthand
from mentor.grading.spots import find_spot
from tournaments.review.prizes import NO_POOL, Lineup, Payouts, Prizes

from .hands import parsed

UNPROVED = Prizes(NO_POOL, frozenset())


def graded(*args, prizes=UNPROVED, has_bounties=False, **options):
    spot = find_spot(parsed(*args, **options), has_bounties=has_bounties)
    return spot and grade(spot, 1, prizes)


@pytest.mark.parametrize(
    ("stacks", "cards", "play", "verdict", "best"),
    [
        ("A1000 B1000", "Ah Ad", "A fold", "mistake", "all_in"),
        ("A1000 B1000", "Ah Ad", "A push, B fold", "right", "all_in"),
        ("A1000 B1000", "3h 2d", "A push, B fold", "mistake", "fold"),
        ("A1000 B1000", "3h 2d", "A fold", "right", "fold"),
        ("B1000 A1000", "Ah 9d", "B push, A fold", "mistake", "all_in"),
        ("B1000 A1000", "7h 2d", "B push, A call", "mistake", "fold"),
        ("A1000 B1000", "Ah Ad", "A 990, B fold", "right", "all_in"),
        ("A9000 B1000", "Ah Ad", "A 1000, B fold", "right", "all_in"),
        ("A1500 B9000", "Ah Ad", "A fold", "mistake", "all_in"),
    ],
)
def test_a_play_is_judged_against_the_equilibrium(stacks, cards, play, verdict, best):
    result = graded(stacks, cards, play)
    assert (result.verdict, result.best_play, result.model) == (verdict, best, "chips")


def test_a_near_indifferent_hand_is_no_mistake_either_way():
    push, fold = (graded("A1000 B1000", "9h 7d", play) for play in ("A push, B fold", "A fold"))
    assert {push.verdict, fold.verdict} == {"right", "close"}


def test_near_indifference_grows_with_the_table_and_with_deep_stacks_behind():
    heads_up = graded("A1000 B1000", "9h 7d", "A fold")
    four = graded("B900 A1000 C1000 D1000", "9h 7d", "B push, A fold, C fold, D fold")
    deep = graded("B900 A1000 C6000 D6000", "9h 7d", "B push, A fold, C fold, D fold")
    assert (heads_up.tolerance_bb, four.tolerance_bb, deep.tolerance_bb) == (0.07, 0.1, 0.5)
    assert graded("A1000 B8000 C8000 D900", "9h 7d", "A fold, B fold, C fold").tolerance_bb == 0.5


@pytest.mark.parametrize(
    ("posts", "model"),
    [
        ({"ante": 10}, {"ante": 0.1}),
        ({"big_blind_ante": 100}, {"big_blind_ante": 1}),
        ({"small_blind": False}, {"small_blind": 0}),
    ],
)
def test_the_table_solved_is_that_of_the_hand(posts, model):
    result = graded("B2000 C800 A1200 D900", "Ah Qd", "B fold, C push, A fold, D fold", **posts)
    expected = decide(Table((20, 8, 12, 9), **model), 2, [1])
    assert result.ev_lost_bb == pytest.approx(expected.ev_lost("AQo", went_all_in=False), abs=0.001)
    assert result.range_weights == list(expected.hands.values())


def test_a_fold_on_the_bubble_is_right_under_icm_and_wrong_in_chips():
    spot = ("C300 D300 B1400 A1300", "Ah Td", "C fold, D fold, B push, A fold")
    proved = Prizes(Payouts("USD", (5000, 3000, 2000)), frozenset({Lineup(3300_00, frozenset())}))
    by_icm = graded(*spot, prizes=proved)
    assert (graded(*spot).verdict, by_icm.verdict, by_icm.model) == ("mistake", "right", "icm")


@pytest.mark.parametrize(
    ("stacks", "play", "options", "reason"),
    [
        ("B2000 C2000 D2000 A2000", "B 200, C call, D call, A fold", {}, "too_many_in_the_pot"),
        ("B900 C900 D900 A900", "B push, C call, D call, A fold", {}, "too_many_all_in"),
        ("A1000 B1000", "A fold", {"has_bounties": True}, "bounties"),
        ("A1000 B1000", "A fold", {"game": "6+ Hold'em No Limit"}, "other_game"),
        ("A1000 B1000", "A fold", {"game": "Hold'em Pot Limit"}, "other_game"),
    ],
)
def test_a_spot_outside_the_model_is_listed_with_its_reason(stacks, play, options, reason):
    result = graded(stacks, "Ah Kd", play, **options)
    assert (result.verdict, result.reason["code"], result.ev_lost_bb) == ("ungraded", reason, None)


@pytest.mark.parametrize(
    ("stacks", "play"),
    [
        ("B3000 A1000 C3000", "B call, A fold, C check"),
        ("B3000 A1000 C3000", "B 200, A push, C fold, B fold"),
        ("A1000 B3000", "A call, B check"),
        ("A1000 B3000", "A 200, B push, A fold"),
        ("B500 C3000 A1000 D3000", "B push, C call, A fold, D fold"),
        ("B300 A1400 C3000", "B push, A call, C fold"),
        ("B800 A5000 C5000", "B push, A fold, C fold"),
        ("B6000 A1000 C6000", "B push, A fold, C fold"),
        ("A250 B250 C250 D250 E250 F250", "A push, B fold, C fold, D fold, E fold, F fold"),
    ],
)
def test_limps_raises_calls_and_deep_stacks_are_graded_in_the_whole_game(stacks, play):
    folds = "A fold" in play.split(", ")[:3] and not play.startswith("A ")
    assert (graded(stacks, "Ah Kd", play, winner="B").verdict == "mistake") is folds


@pytest.mark.parametrize(("stacks", "play"), [("A2501 B9000", "A fold"), ("B1000 A1000", "B fold")])
def test_deep_stacks_and_walks_are_not_listed(stacks, play):
    assert graded(stacks, "Ah Kd", play) is None


def fold_to_a_raise(stacks, cards):
    return graded(stacks, cards, "D fold, B 200, A fold, C fold, E fold", ante=12)


def is_rounded(result):
    return "rounded" in {each["code"] for each in result.assumptions}


def test_clear_folds_in_like_spots_share_one_solution(monkeypatch):
    first = fold_to_a_raise("D900 B3100 A1850 C4000 E2600", "7h 2d")
    monkeypatch.setattr(solver, "Learner", None)
    second = fold_to_a_raise("D7000 B3300 A1950 C2200 E9000", "8h 3d")
    assert (first.verdict, second.verdict, is_rounded(second)) == ("right", "right", True)
    assert (second.range_weights, second.effective_stack_bb) == (first.range_weights, 19.5)


@pytest.mark.parametrize(("cards", "verdict"), [("Ah Kd", "mistake"), ("7h 6h", "close")])
def test_a_fold_that_is_not_clear_is_solved_at_its_own_table(cards, verdict):
    result = graded("B3100 C4000 A1850", cards, "B 200, C fold, A fold", ante=12)
    assert (result.verdict, is_rounded(result)) == (verdict, False)


def test_a_thin_edge_against_two_all_ins_is_no_mistake():
    stacks, play = "C1300 B1020 D585 E1300 F2150 A810", "C fold, B push, D call, E fold, F fold, A fold"
    thin, plain = (graded(stacks, cards, play, ante=15, winner="B") for cards in ("8d 7d", "Qd Qh"))
    assert (thin.verdict, thin.best_play, plain.verdict) == ("close", "all_in", "mistake")


def test_a_mistake_is_set_against_the_play_that_proves_it():
    stacks, play = "B337 C1608 A853 D119 E1274 F3309", "B push, C fold, A fold, D fold, E fold, F fold"
    result = graded(stacks, "Ac 7s", play, ante=15)
    assert result.verdict == "mistake"
    assert result.ev_lost_bb > result.tolerance_bb


def test_a_raise_that_a_short_stack_calls_off_is_still_faced_as_a_raise():
    result = graded("B1200 C140 D3000 A1040", "7h 2d", "B 200, C call, D fold, A fold", winner="B")
    assert (result.facing, result.all_in_from) == ("raise", ["BTN"])
    assert [(each["action"], each["to"]) for each in result.line] == [("raise", 2), ("all_in", 1.4)]


def test_the_shorthand_reads_back_as_the_same_range():
    hands = decide(Table((12, 12, 12, 12)), 0).hands
    weights = parse_range(shorthand(list(hands.values()))).weights
    assert [weights[combo_index(*CLASS_COMBOS[name][0])] for name in CLASSES] == [
        hands[name] >= 0.5 for name in CLASSES
    ]
