import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from equity.cards import parse_cards
from equity.kernels.omaha.preflop import play_all_boards
from equity.kernels.omaha.showdowns import play_showdowns
from equity.kernels.omaha.tables import omaha_tables
from equity.kernels.tables import DECK_MASK
from equity.omaha.deals import lay_run_outs
from equity.omaha.showdown import showdown
from tests.equity.reference import showdowns

DECKS = [
    list(range(52)),
    [card for card in range(52) if card % 4 < 2],  # flushes and straight flushes
    list(range(28, 52)),  # full houses and quads
    [*range(20), *range(48, 52)],  # wheels
]
shuffled_decks = st.sampled_from(DECKS).flatmap(st.permutations)


@settings(max_examples=80, deadline=None)
@given(shuffled_decks, st.integers(2, 3), st.sampled_from([4, 5]), st.sampled_from([0, 0, 3, 4, 5]))
def test_known_hands_get_what_playing_each_board_gives(deck, players, size, street):
    hands = [deck[size * seat : size * seat + size] for seat in range(players)]
    board, dead = deck[15 : 15 + street], sorted(set(range(52)) - {*deck[: size * players], *deck[15:23]})
    winners = [winners for _, _, winners in showdowns(hands, board, dead)]

    result = showdown(hands, board, dead)

    assert result.boards == len(winners)
    for seat in range(players):
        shares = [1 / len(each) for each in winners if seat in each]
        assert result.equity[seat] == pytest.approx(sum(shares) / len(winners))
        assert result.win[seat] == pytest.approx(shares.count(1) / len(winners))
        assert result.tie[seat] == pytest.approx((len(shares) - shares.count(1)) / len(winners))


@pytest.mark.parametrize(("players", "size"), [(4, 5), (5, 4), (6, 4), (6, 5), (9, 4), (9, 5)])
def test_playing_by_patterns_counts_what_playing_every_board_does(players, size):
    deal = np.random.default_rng(players).permutation(52)[: players * size].astype(np.uint8)
    deal = deal.reshape(1, players, size)
    wins, made = np.zeros((2, 1 << players)), np.zeros((2, players, 9))

    play_all_boards(omaha_tables(), deal, DECK_MASK, wins[0], made[0])
    play_showdowns(omaha_tables(), lay_run_outs(deal, (), ()), wins[1], made[1], np.zeros((0, 0)))

    assert wins[0].any()
    assert wins[0].tolist() == wins[1].tolist()
    assert made[0].tolist() == made[1].tolist()


@pytest.mark.parametrize(
    ("loser", "winner", "board"),
    [
        pytest.param("AhKsQd9c", "4h3h8s8d", "KhJh7h2h5c", id="one heart makes no flush"),
        pytest.param("AhAsAdAc", "7s7d4c3c", "7hJd9s2cKh", id="four aces are a pair"),
        pytest.param("AhKsQd2c", "3h3s2d2h", "5h6s7d8c9h", id="the board does not play"),
        pytest.param("AhKsQdJc", "2h2s5d6c", "9h9s9dAc3h", id="trips on the board need a pair in the hand"),
    ],
)
def test_a_hand_plays_exactly_two_of_its_cards(loser, winner, board):
    assert showdown([parse_cards(loser), parse_cards(winner)], parse_cards(board)).win == [0, 1]


@pytest.mark.parametrize("hands", [["AhKh", "QsQd"], ["AhKhQhJh", "2s3s4s5s6s"]])
def test_hands_of_other_sizes_are_refused_before_any_kernel_runs(hands):
    with pytest.raises(ValueError, match="four cards"):
        showdown([parse_cards(hand) for hand in hands])


def test_a_card_in_two_places_is_refused_before_any_kernel_runs():
    with pytest.raises(Refusal, match="Ah appears twice"):
        showdown([parse_cards("AhKhQhJh"), parse_cards("2s3s4s5s")], parse_cards("Ah7c2d"))
