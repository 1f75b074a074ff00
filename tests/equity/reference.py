"""Poker written for plainness alone, to hold the kernels against."""

from collections import Counter
from itertools import combinations


def five_card_strength(cards):
    counts = Counter(card // 4 for card in cards)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    shape = sorted(counts.values(), reverse=True)
    if ranks == [12, 3, 2, 1, 0]:
        ranks = [3, 2, 1, 0, -1]
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card % 4 for card in cards}) == 1
    made = [
        True,
        shape[0] == 2,
        shape == [2, 2, 1],
        shape[0] == 3,
        straight,
        flush,
        shape == [3, 2],
        shape[0] == 4,
        straight and flush,
    ]
    return max(category for category in range(9) if made[category]), ranks


def strength(cards):
    """The category, from 0 to 8, and the ranks that decide within it."""
    return max(map(five_card_strength, combinations(cards, 5)))


def omaha_strength(hand, board):
    return max(
        five_card_strength(two + three) for two in combinations(hand, 2) for three in combinations(board, 3)
    )


def showdowns(hands, board, dead=()):
    """For every run-out: its cards, each seat's category, and the seats that win."""
    deck = set(range(52)).difference(board, dead, *hands)
    for run_out in combinations(sorted(deck), 5 - len(board)):
        strengths = [
            strength([*hand, *board, *run_out])
            if len(hand) == 2
            else omaha_strength(hand, [*board, *run_out])
            for hand in hands
        ]
        winners = [seat for seat, own in enumerate(strengths) if own == max(strengths)]
        yield run_out, [category for category, _ in strengths], winners
