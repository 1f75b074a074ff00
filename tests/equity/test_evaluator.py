import numba
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from equity.kernels.evaluator import evaluate
from equity.kernels.tables import CARD_KEYS, CARD_MASKS, tables
from equity.kernels.values import CATEGORY_SHIFT
from tests.equity.reference import strength

# Short decks make the rare categories, and close calls within them, common.
DECKS = [range(52), range(32, 52), range(0, 52, 2), [*range(20), *range(48, 52)], [*range(0, 52, 4), 1, 2, 5]]


def value_of(cards):
    return evaluate(tables(), CARD_KEYS[cards].sum(), CARD_MASKS[cards].sum())


@numba.njit
def count_values(tables, keys, masks, counts):
    for a in range(52):
        for b in range(a):
            for c in range(b):
                for d in range(c):
                    for e in range(d):
                        key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e]
                        mask = masks[a] | masks[b] | masks[c] | masks[d] | masks[e]
                        for f in range(e):
                            for g in range(f):
                                counts[
                                    evaluate(tables, key + keys[f] + keys[g], mask | masks[f] | masks[g])
                                ] += 1


def test_all_seven_card_hands_fall_into_the_known_categories():
    counts = np.zeros(9 << CATEGORY_SHIFT, np.int64)
    count_values(tables(), CARD_KEYS, CARD_MASKS, counts)
    assert counts.sum() == 133_784_560
    assert counts.reshape(9, -1).sum(axis=1).tolist() == [
        23_294_460,
        58_627_800,
        31_433_400,
        6_461_620,
        6_180_020,
        4_047_644,
        3_473_184,
        224_848,
        41_584,
    ]
    assert np.count_nonzero(counts) == 4_824


@settings(max_examples=300)
@given(st.sampled_from(DECKS).flatmap(st.permutations))
def test_two_hands_on_a_board_compare_as_they_do_for_a_plain_evaluator(deck):
    first, second = deck[:7], deck[2:9]
    assert value_of(first) >> CATEGORY_SHIFT == strength(first)[0]
    assert (value_of(first) > value_of(second)) == (strength(first) > strength(second))
    assert (value_of(first) == value_of(second)) == (strength(first) == strength(second))
