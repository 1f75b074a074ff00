"""The running totals of a calculation, and the figures that follow from them."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np

from equity.cards import CARD_NAMES
from equity.kernels.values import Floats
from equity.questions import CATEGORIES, NextCard, Player
from equity.spots import Spot

Z_95 = 1.959964


@dataclass
class Tally:
    scenarios: int
    wins: Floats
    """By the set of winners. This one histogram gives wins, ties, equity and variance."""
    made: Floats
    """By seat and category."""
    by_card: Floats
    """By a card still to come: its weight, the hero's share and that squared. No rows unless asked for."""

    @classmethod
    def empty(cls, seats: int, *, next_cards: bool) -> Self:
        return cls(
            0, np.zeros(1 << seats), np.zeros((seats, len(CATEGORIES))), np.zeros((52 * next_cards, 3))
        )

    def to_json(self) -> list[Any]:
        return [self.scenarios, self.wins.tolist(), self.made.tolist(), self.by_card.tolist()]

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        wins, made, by_card = (np.array(numbers, float) for numbers in stored[1:])
        return cls(stored[0], wins, made, by_card.reshape(-1, 3))

    def margins(self) -> Floats:
        shares = _shares(len(self.made))
        return _margin(self.wins.sum(), shares @ self.wins, shares**2 @ self.wins)

    def players(self, spot: Spot, *, sampled: bool) -> list[Player]:
        shares, total = _shares(len(self.made)), self.wins.sum()
        margins = self.margins() if sampled else np.zeros(len(shares))
        figures = np.array([shares, shares == 1, (shares > 0) & (shares < 1)]) @ self.wins / total
        equity, win, tie = figures.clip(0, 1).tolist()
        made = (self.made / total).clip(0, 1).tolist()
        categories = [dict(zip(CATEGORIES, row, strict=True)) for row in made]
        return list(map(Player, equity, win, tie, margins.tolist(), spot.combos, categories))

    def next_cards(self, spot: Spot, *, sampled: bool) -> list[NextCard]:
        """The order of the last two cards changes nothing, so a run-out speaks for both as the next one."""
        cards = []
        for card in sorted(set(range(52)).difference(spot.known), reverse=True):
            weight, share, squares = self.by_card[card]
            if weight:
                margin = float(_margin(weight, share, squares)) if sampled else 0.0
                cards.append(NextCard(CARD_NAMES[card], min(float(share / weight), 1.0), margin))
            else:
                cards.append(NextCard(CARD_NAMES[card], None, None))
        return cards


@cache
def _shares(seats: int) -> Floats:
    """By seat and set of winners: its share of the pot."""
    winners = np.arange(1 << seats)
    shares: Floats = (winners >> np.arange(seats)[:, None] & 1) / np.maximum(np.bitwise_count(winners), 1)
    return shares


def _margin(samples: float, total: Floats, squares: Floats) -> Floats:
    """Half of the 95% interval for the mean share. One sample says nothing of the variance."""
    if samples < 2:
        return np.ones_like(total)
    variance = np.maximum(squares - total**2 / samples, 0) / (samples - 1)
    margin: Floats = Z_95 * np.sqrt(variance / samples)
    return margin
