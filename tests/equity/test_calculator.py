from collections import Counter
from itertools import product
from math import comb, prod, sqrt

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from equity.calculator import Calculation, answer, costs
from equity.cards import CARD_NAMES, COMBOS, combo_index, format_cards
from equity.kernels.patterns import pattern_tables
from equity.kernels.preflop import play_all_boards
from equity.kernels.run_outs import play_run_outs
from equity.kernels.tables import DECK_MASK, mask_of, tables
from equity.questions import AS_A_JOB, CATEGORIES, ON_THE_SPOT, Question
from equity.spots import read_spot
from tests.equity.reference import showdowns
from tests.equity.test_evaluator import DECKS


def figures(reply):
    return np.array([[p.equity, p.win, p.tie, *p.categories.values()] for p in reply.players])


def by_brute_force(question):
    """The scenarios, each seat's figures, and the hero's equity by next card."""
    spot = read_spot(question.hands, question.board, question.dead)
    scenarios, totals, seen, won = 0, np.zeros((len(spot.seats), 3 + len(CATEGORIES))), Counter(), Counter()
    for deal in product(*(row.nonzero()[0] for row in spot.weights)):
        hands = [COMBOS[combo] for combo in deal]
        if len({card for hand in hands for card in hand}) < 2 * len(hands):
            continue
        weight = prod(row[combo] for row, combo in zip(spot.weights, deal, strict=True))
        for run_out, categories, winners in showdowns(hands, spot.board, spot.dead):
            scenarios += 1
            totals[winners, 0] += weight / len(winners)
            totals[winners, 1 if len(winners) == 1 else 2] += weight
            totals[range(len(hands)), np.add(categories, 3)] += weight
            for card in run_out:
                seen[CARD_NAMES[card]] += weight
                won[CARD_NAMES[card]] += weight * (0 in winners) / len(winners)
    return scenarios, totals / totals[:, 0].sum(), {card: won[card] / seen[card] for card in seen}


@st.composite
def small_questions(draw):
    """Known, half-known, random and weighted hands, with most of the deck dead."""
    deck = draw(st.sampled_from(DECKS).flatmap(st.permutations))
    players, street = draw(st.integers(2, 3)), draw(st.sampled_from([0, 3, 4, 5]))
    live = deck[: 2 * players + 6]
    free, hands = live[street:], []
    for seat in range(players):
        own = free[2 * seat : 2 * seat + 2]
        other = draw(st.permutations(free))[:2]
        kinds = [
            format_cards(own),
            f"{format_cards(own)},{format_cards(other)}:0.25",
            format_cards(own[:1]),
            "",
        ]
        hands.append(draw(st.sampled_from(kinds[: [2, 4, 3][seat]])))
    dead = sorted(set(range(52)) - set(live))
    return {
        "hands": hands,
        "board": format_cards(live[:street]),
        "dead": format_cards(dead),
        "next_cards": street in (3, 4),
    }


@settings(max_examples=40)
@given(small_questions())
def test_both_methods_agree_with_playing_out_every_scenario(question):
    scenarios, wanted, by_card = by_brute_force(Question(**question))
    assume(scenarios)

    exact = answer(Question(**question))
    sampled = answer(Question(**question, method="monte_carlo", samples=200_000, seed=1))

    assert (exact.method, exact.scenarios) == ("exact", scenarios)
    assert figures(exact) == pytest.approx(wanted)
    assert figures(sampled) == pytest.approx(wanted, abs=0.006)
    for reply, tolerance in ((exact, 1e-9), (sampled, 0.03)) if question["next_cards"] else ():
        found = {each.card: each.equity for each in reply.next_cards if each.equity is not None}
        assert found == pytest.approx(by_card, abs=tolerance)


@settings(max_examples=150)
@given(st.sampled_from(DECKS).flatmap(st.permutations), st.integers(2, 9), st.permutations(range(52)))
def test_playing_rank_patterns_counts_exactly_what_playing_each_board_does(deck, players, others):
    cards = list(dict.fromkeys([*deck[:24], *others]))[: 2 * players + 18]
    deal = np.array([[combo_index(*cards[2 * seat : 2 * seat + 2]) for seat in range(players)]], np.uint16)
    assert_same_counts(deal, mask_of(cards))


@pytest.mark.parametrize("hands", [("2h3h", "6h7h"), ("Ah2c", "5h4h", "KhKd")])
def test_that_also_holds_over_the_whole_deck(hands):
    assert_same_counts(read_spot(hands).weights.nonzero()[1].astype(np.uint16)[None], DECK_MASK)


def assert_same_counts(deal, deck):
    wins, made = np.zeros((2, 1 << deal.size)), np.zeros((2, deal.size, 9))
    play_all_boards(pattern_tables(), deal, np.ones(1), deck, wins[0], made[0])
    play_run_outs(tables(), deal, np.ones(1), deck, 0, wins[1], made[1], np.zeros((0, 3)))
    assert wins[0].tolist() == wins[1].tolist()
    assert made[0].tolist() == made[1].tolist()


@pytest.mark.parametrize(
    ("hands", "dead"),
    [(["AKs,QQ:0.5", "AQ,KK"], ""), (["AK,AsQs", "JJ,T9s:0.3"], "2h"), (["Ah5h", "Kd"], "9c9s")],
)
def test_solving_mirror_images_once_changes_nothing(hands, dead):
    spot, total = read_spot(hands, dead=dead), 0
    for deal in product(*(row.nonzero()[0] for row in spot.weights)):
        if not set(COMBOS[deal[0]]) & set(COMBOS[deal[1]]):
            one = answer(Question([format_cards(COMBOS[combo]) for combo in deal], dead=dead))
            total += figures(one) * spot.weights[0, deal[0]] * spot.weights[1, deal[1]]
    assert figures(answer(Question(hands, dead=dead))) == pytest.approx(total / total[:, 0].sum())


def test_seats_with_one_range_get_one_equity_however_they_are_grouped():
    reply = answer(Question(["22+,A2s+,ATo+,KQ:0.5"] * 5, samples=400_000, seed=3))
    assert figures(reply)[:, 0] == pytest.approx([0.2] * 5, abs=0.003)


def test_the_margin_covers_the_truth_95_times_in_100():
    question = {"hands": ["AK", "AQ+,JJ:0.5", "Qs"], "board": "Kd7h2h"}
    truth = answer(Question(**question, method="exact"), AS_A_JOB).players[0].equity
    runs = [
        answer(Question(**question, method="monte_carlo", samples=2000, seed=seed)) for seed in range(500)
    ]
    assert 460 <= sum(abs(run.players[0].equity - truth) <= run.players[0].margin for run in runs) <= 490


def test_the_margin_comes_from_the_share_of_the_pot_and_not_from_wins():
    hero = answer(Question(["AsKd", "AhKc"], method="monte_carlo", samples=10**6, seed=1)).players[0]
    assert hero.margin == pytest.approx(1.96 * sqrt((1 - hero.tie) / 4 / 10**6), rel=0.001)


@pytest.mark.parametrize(
    ("hands", "board", "scenarios"),
    [
        (["AhKd", ""], "", 1225 * comb(48, 5)),
        (["AhQh", "Ks", ""], "Kh9h4c2d", 45 * comb(44, 2) * 42),
        (["AA", "KK", "QQ", "JJ", "TT", "99", "88", "77", "6s6d"], "2c2d3h3s4s", 6**8),
        (["AA,KK:0.000001"] * 3, "", 216 * comb(46, 5)),
    ],
)
def test_auto_is_exact_where_that_is_cheap(hands, board, scenarios):
    reply = answer(Question(hands, board))
    assert (reply.method, reply.scenarios, reply.seed) == ("exact", scenarios, None)


def test_a_pre_flop_question_with_many_deals_and_few_boards_is_cheap_too():
    reply = answer(Question(["AhAs", "", "", ""], dead="".join(CARD_NAMES[:38]), method="exact"))
    assert reply.scenarios == 66 * 45 * 28 * 6


def test_ranges_that_rarely_fit_get_fewer_samples_and_a_wider_margin():
    reply = answer(Question(["TT+"] * 9, seed=1))
    assert 1000 <= reply.scenarios < 100_000
    assert all(abs(player.equity - 1 / 9) < 2 * player.margin for player in reply.players)


@pytest.mark.parametrize(
    ("hands", "dead", "code", "players"),
    [
        (["AA", "KK", "AA", "AA"], "", "impossible_ranges", "1, 3, 4"),
        (["JJ+"] * 9, "", "impossible_ranges", "1, 2, 3, 4, 5, 6, 7, 8, 9"),
        (["AA,KK"] * 3, "AcKc", "impossible_ranges", "1, 2, 3"),
        (["22-99"] * 9, "2c3c4c5c6c7c8c9c", "ranges_too_tight", "1, 2, 3, 4, 5, 6, 7, 8, 9"),
    ],
)
def test_ranges_that_clash_are_named(hands, dead, code, players):
    with pytest.raises(Refusal, match=f"players {players} ") as refusal:
        Calculation(Question(hands, dead=dead), AS_A_JOB)
    assert refusal.value.code == code


@pytest.mark.parametrize("method", ["exact", "monte_carlo"])
def test_a_calculation_can_be_put_down_and_picked_up_at_any_chunk(method, monkeypatch):
    monkeypatch.setattr(costs, "CHUNK", 0.0005)
    question = Question(["JJ+,AKs:0.5", "AQ+"], "Kd7h2h", "", method, 100_000, seed=5, next_cards=True)
    calculation, chunks = Calculation(question, ON_THE_SPOT), 0
    while not calculation.is_finished:
        calculation.advance()
        saved, calculation, chunks = calculation.save(), Calculation(question, ON_THE_SPOT), chunks + 1
        calculation.resume(saved)
    assert chunks > 2
    assert calculation.answer() == answer(question)
