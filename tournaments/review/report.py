"""The review of one tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.remarks import N_, Remark
from hands.lines import HeroHand, LuckTotal
from hands.tallies import Cell, Statistics, statistics
from histories.hand import Game

from .chart import Chart, Point, stack_chart
from .crucial import CrucialHand, crucial_hands
from .xray import Group, xray

NO_HANDS = Remark(
    "no_hands", "Only this tournament's summary was imported, so it has no hands. Import its hand history."
)
NOT_DEALT_IN = Remark("not_dealt_in", "You were not dealt in to any of this tournament's hands.")
AUTOMATIC = Remark(
    "automatic_all_in", "The room put everyone all-in, so these hands stay out of all statistics."
)
BOUNTIES = Remark(
    "luck_not_measured",
    "In bounty events, all-in luck counts chips only. What the bounties were worth is not measured.",
)
OTHER_GAMES = Remark(
    "luck_only_in_holdem",
    "Two-way all-in luck is only for Hold'em with a full deck. The total of every all-in also takes in Omaha "
    "with four or five cards, but not Hi/Lo or Courchevel.",
)
LUCK_IS_THE_DECK = Remark("luck_is_the_deck", "All-in luck measures the deck, not the decision.")

# Stored mentor's reports hold these wordings, which must stay in the catalogue.
N_("All-in luck is not measured in bounty events, where chips are not all that is at stake.")
N_("All-in luck is measured only in Hold'em with a full deck.")


@dataclass(frozen=True, slots=True)
class Setting:
    """What the review needs to know of the tournament itself."""

    entries: int = 1
    stored_hands: int = 0
    has_bounties: bool = False
    is_automatic: bool = False


@dataclass(frozen=True, slots=True)
class Review:
    hands: Sequence[HeroHand]
    chart: Chart | None
    all_ins: list[HeroHand]
    luck_bb: float | None
    """Of the two-way `all_ins`. None where those are not measured, and the notes say why."""
    statistics: Statistics
    crucial_hands: list[CrucialHand]
    xray: list[Group]
    notes: list[Remark]
    adjusted: LuckTotal | None = None
    """Of every measured all-in. None where no hand counts."""
    is_incomplete: bool = False
    """An earlier version stored its hands, which have no `adjusted` until they are read again."""

    @property
    def adjusted_hands(self) -> list[HeroHand]:
        return [hand for hand in self.hands if hand.adjusted]

    @property
    def points(self) -> list[Point]:
        return self.chart.points if self.chart else []


def review(hands: Sequence[HeroHand], setting: Setting) -> Review:
    counted = [] if setting.is_automatic else hands
    has_luck = not setting.has_bounties and any(hand.game is Game.HOLDEM for hand in counted)
    return Review(
        hands,
        stack_chart(hands, setting.entries),
        [hand for hand in counted if hand.all_in],
        sum(hand.all_in.difference_bb for hand in counted if hand.all_in) if has_luck else None,
        statistics([Cell(hand.zone, hand.position, hand.flags, 1, hand.net_bb) for hand in counted]),
        crucial_hands(counted),
        xray(counted),
        list(_notes(hands, setting)),
        LuckTotal.of([hand.adjusted for hand in counted if hand.adjusted]) if counted else None,
    )


def _notes(hands: Sequence[HeroHand], setting: Setting) -> Iterator[Remark]:
    if not hands:
        yield NOT_DEALT_IN if setting.stored_hands else NO_HANDS
    elif setting.is_automatic:
        yield AUTOMATIC
    else:
        if setting.has_bounties:
            yield BOUNTIES
        if any(hand.game is not Game.HOLDEM for hand in hands):
            yield OTHER_GAMES
        if any(hand.all_in or hand.adjusted for hand in hands):
            yield LUCK_IS_THE_DECK
