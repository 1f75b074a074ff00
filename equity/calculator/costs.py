"""What the kernels' work costs, in seconds of a 2.6 GHz Xeon. A faster processor stays further inside its budget."""

from math import comb

CHUNK = 0.05
"""The work done between two looks at the clock and at the cancel flag."""
STEP = 2e-9
"""Looking at one combo while listing deals."""
PICK = 4e-9
"""Drawing a hand from a range, or hands from a group of ranges."""


def all_boards(seats: int) -> float:
    return (20 + 12 * seats) * 1e-6


def run_outs(seats: int, count: int) -> float:
    return (12 * seats + count * (8 + 5 * seats)) * 1e-9


def sample(seats: int) -> float:
    return (2 + 3 * seats) * 1e-9


def omaha_all_boards(seats: int, hand_size: int) -> float:
    return (230 + 5 * _twos(seats, hand_size)) * 1e-6


def omaha_deal(incomplete_hands: int) -> float:
    """Listing a deal, and finding the cards that it leaves."""
    return (120 + 240 * incomplete_hands) * 1e-9


def omaha_showdown(seats: int, hand_size: int) -> float:
    return (20 + 3 * _twos(seats, hand_size)) * 1e-9


def omaha_sample(seats: int, hand_size: int) -> float:
    return (20 + 4 * _twos(seats, hand_size)) * 1e-9


def _twos(seats: int, hand_size: int) -> int:
    """The sets of two cards that an Omaha showdown tries."""
    return seats * comb(hand_size, 2)
