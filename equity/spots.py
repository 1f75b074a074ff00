"""What is known about a hand: each seat's cards or range, the board and the dead cards."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from core.remarks import Remark

from .cards import COMBOS, Card, parse_cards, plain, refuse_repeats
from .limits import HAND_LENGTH, PLAYERS
from .questions import Game
from .ranges import Range, parse_range

_COMBO_CARDS = np.array(COMBOS)
_PUNCTUATION = re.compile(r"[\s,;/|\[\]()-]+")
_RANDOM = "random|any|aleat[oó]ri[oa]"
_CARDS_THEN_BLANKS = re.compile(rf"((?:[2-9tjqka][cdhs]){{0,2}})[?*x]*|{_RANDOM}")
_OMAHA_HAND = re.compile(rf"((?:[2-9tjqka][cdhs])*)([?*x]*)|{_RANDOM}")


@dataclass(frozen=True)
class Seat:
    cards: tuple[Card, ...] = ()
    """All, some or none. Unless there is a range, the rest are random."""
    range: Range | None = None


@dataclass(frozen=True)
class Spot:
    seats: tuple[Seat, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    hand_size: int = 2
    """Four or five in Omaha."""

    @property
    def is_omaha(self) -> bool:
        return self.hand_size > 2

    @property
    def known(self) -> list[Card]:
        return [*(card for seat in self.seats for card in seat.cards), *self.board, *self.dead]

    @property
    def run_outs(self) -> int:
        """The ways to complete the board, once every hand is dealt."""
        return comb(
            52 - self.hand_size * len(self.seats) - len(self.board) - len(self.dead), 5 - len(self.board)
        )

    @property
    def combos(self) -> list[int]:
        """For each seat: how many hands it may hold, given the known cards."""
        left = 52 - len(self.known)
        return [
            int(np.count_nonzero(self.weights[index]))
            if seat.range
            else comb(left, self.hand_size - len(seat.cards))
            for index, seat in enumerate(self.seats)
        ]

    @property
    def warnings(self) -> list[Remark]:
        warnings = [warning for seat in self.seats if seat.range for warning in seat.range.warnings]
        if self.hand_size == 5 and any(len(seat.cards) == 4 for seat in self.seats):
            warnings.append(
                Remark(
                    "fifth_card_random",
                    "The first hand has five cards, so each hand of four was dealt a fifth at random.",
                )
            )
        return warnings

    @cached_property
    def weights(self) -> NDArray[np.float64]:
        """For each Hold'em seat and combo: how likely it is, before the other seats' unknown cards are dealt."""
        weights = np.zeros((len(self.seats), len(COMBOS)))
        for row, seat in zip(weights, self.seats, strict=True):
            marks = np.zeros(52, np.int8)
            marks[self.known] = -3
            marks[list(seat.cards)] = 1
            row[:] = marks[_COMBO_CARDS[:, 0]] + marks[_COMBO_CARDS[:, 1]] == len(seat.cards)
            if seat.range:
                row *= seat.range.weights
        return weights


def read_spot(hands: Sequence[str], board: str = "", dead: str = "", game: str = Game.HOLDEM) -> Spot:
    """
    >>> spot = read_spot(["ah kh", "Qs", "", "QQ+"], "10♥ 7c 2d")
    >>> (spot.weights > 0).sum(axis=1).tolist()
    [1, 46, 1035, 9]
    >>> read_spot(["AsAhKsKh", "QcQd", ""], game="omaha").combos
    [1, 1035, 163185]
    """
    with _field("hands"):
        PLAYERS.check(len(hands))
        if len(hands) < 2:
            raise Refusal("too_few_players", "Give at least two hands. An empty one is a random opponent.")
    seats, known = [], list[Card]()
    with _field("hands.0"):
        hand_size = _omaha_hand_size(hands[0]) if Game(game) == Game.OMAHA else 2
    for index, text in enumerate(hands):
        with _field(f"hands.{index}"):
            seats.append(seat := _read_seat(text) if hand_size == 2 else _read_omaha_seat(text, hand_size))
            refuse_repeats(known := [*known, *seat.cards])
            if index == 0 and len(seat.cards) < 2 and not seat.range:
                raise Refusal("incomplete_hero", "The first hand is yours: give both its cards, or a range.")
    with _field("board"):
        board_cards = parse_cards(board)
        refuse_repeats(known := [*known, *board_cards])
        if len(board_cards) not in (0, 3, 4, 5):
            raise Refusal(
                "partial_board",
                "A board is empty, or has 3, 4 or 5 cards; this one has %(count)s.",
                count=len(board_cards),
            )
    with _field("dead"):
        dead_cards = parse_cards(dead)
        refuse_repeats([*known, *dead_cards])
        if 52 - len(dead_cards) < hand_size * len(seats) + 5:
            raise Refusal(
                "too_many_dead", "With so many dead cards, too few are left for the hands and the board."
            )

    spot = Spot(tuple(seats), board_cards, dead_cards, hand_size)
    for index, seat in enumerate(seats):
        if seat.range and not spot.weights[index].any():
            raise Refusal(
                "empty_range",
                "Nothing is left of player %(player)s's range: each of its hands has the weight 0, or needs a "
                "card that is known to be elsewhere.",
                player=index + 1,
            ).about(f"hands.{index}")
    return spot


def _read_seat(text: str) -> Seat:
    HAND_LENGTH.check(len(text))
    if found := _CARDS_THEN_BLANKS.fullmatch(_PUNCTUATION.sub("", plain(text))):
        return Seat(parse_cards(found[1] or ""))
    return Seat(range=parse_range(text))


def _omaha_hand_size(hero: str) -> int:
    cards, has_blanks = _read_omaha_hand(hero)
    if len(cards) < 4 or (has_blanks and len(cards) == 4):
        raise Refusal(
            "incomplete_hero", "The first hand is yours: in Omaha, give all its four or five cards."
        )
    return min(len(cards), 5)


def _read_omaha_seat(text: str, hand_size: int) -> Seat:
    cards, has_blanks = _read_omaha_hand(text)
    if len(cards) + has_blanks > hand_size:
        raise Refusal(
            "too_many_cards",
            "“%(hand)s” has more than %(size)s cards. In Omaha the first hand has four or five, and no other has more.",
            hand=text[:30],
            size=hand_size,
        )
    return Seat(cards)


def _read_omaha_hand(text: str) -> tuple[tuple[Card, ...], bool]:
    """The known cards, and whether marks for unknown ones follow them."""
    HAND_LENGTH.check(len(text))
    if not (found := _OMAHA_HAND.fullmatch(_PUNCTUATION.sub("", plain(text)))):
        raise Refusal(
            "bad_hand",
            "“%(hand)s” is not an Omaha hand. Write each known card with its suit, as in “AsAhKsKh” or “AsAh”. "
            "Ranges are only for Hold'em.",
            hand=text[:30],
        )
    return parse_cards(found[1] or ""), bool(found[2])


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.about(name)
        raise
