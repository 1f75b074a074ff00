"""The hero's stack at the start of each hand, as it was and as it would have been without all-in luck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from hands.lines import HeroHand


@dataclass(frozen=True, slots=True)
class Point:
    hand: HeroHand
    entry: int
    """From 1."""
    is_reentry: bool
    follows_gap: bool
    """The last hand left another stack, and it is no re-entry: a rebuy, an add-on, or hands that are missing."""
    luck_free_stack: float
    """Less the luck of this entry's earlier all-ins. It can be negative."""
    adjusted_stack: float = 0
    """The same for every measured all-in, where `luck_free_stack` takes only the two-way ones."""

    @property
    def luck_free_stack_bb(self) -> float:
        return self.luck_free_stack / self.hand.big_blind

    @property
    def adjusted_stack_bb(self) -> float:
        return self.adjusted_stack / self.hand.big_blind


@dataclass(frozen=True, slots=True)
class Landmarks:
    start: HeroHand
    peak: HeroHand
    last: HeroHand
    lowest: HeroHand


@dataclass(frozen=True, slots=True)
class Chart:
    points: list[Point]
    """A line joins a point to the one before unless it is a re-entry or follows a gap."""
    in_big_blinds: Landmarks
    in_chips: Landmarks
    short_hands: int


def stack_chart(hands: Sequence[HeroHand], entries: int) -> Chart | None:
    if not hands:
        return None
    return Chart(
        list(_points(hands, entries)),
        _landmarks(hands, lambda hand: hand.stack_bb),
        _landmarks(hands, lambda hand: hand.stack),
        sum(hand.is_short for hand in hands),
    )


def _points(hands: Sequence[HeroHand], entries: int) -> Iterator[Point]:
    entry, two_way_luck, luck, left = 1, 0.0, 0.0, hands[0].stack
    for hand in hands:
        is_reentry = left == 0 and entry < entries
        if left == 0:
            entry, two_way_luck, luck = entry + is_reentry, 0.0, 0.0
        follows_gap = hand.stack != left and not is_reentry
        yield Point(hand, entry, is_reentry, follows_gap, hand.stack - two_way_luck, hand.stack - luck)
        two_way_luck += hand.all_in.difference if hand.all_in else 0
        luck += hand.adjusted.difference if hand.adjusted else 0
        left = hand.final_stack


def _landmarks(hands: Sequence[HeroHand], measure: Callable[[HeroHand], float]) -> Landmarks:
    return Landmarks(hands[0], max(hands, key=measure), hands[-1], min(hands, key=measure))
