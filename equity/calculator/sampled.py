"""Monte Carlo: deals drawn independently of one another."""

from abc import ABC, abstractmethod
from math import ceil, prod
from typing import Any

import numpy as np

from equity.kernels.lanes import BATCH, STATE_SIZE
from equity.kernels.sampling import LANES, SPARE_ROW, Choices, choose, play_samples
from equity.kernels.tables import COMBO_CARDS, COMBO_MASKS
from equity.kernels.values import Floats
from equity.spots import Spot

from . import costs
from .deals import Deals, Survey, short_list, weigh
from .tally import Tally

FIRST_LOOK = 10_000  # fewer samples can understate the variance, and so stop short of a target margin
DEALS_AT_ONCE = 16 * BATCH


class Sampler(ABC):
    """What sampling has in common in every game: the seed, the known cards, and when to stop."""

    samples = 0
    """The most to draw. Whoever sets it can first see what one costs."""
    sample_seconds: float

    def __init__(self, spot: Spot, seed: int, target_margin: float | None) -> None:
        self.spot, self.target_margin = spot, target_margin
        # Neighbouring seeds must not share stretches of one sequence.
        self.position: Any = int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]) >> 2
        self.known = np.array(sorted(spot.known), np.uint8)
        self.known_rows = dict(enumerate(spot.board))
        """The known cards by their row in a deal: five rows for the board, then each seat's."""
        for index, seat in enumerate(spot.seats):
            self.known_rows |= dict(enumerate(seat.cards, 5 + spot.hand_size * index))

    @property
    def seconds(self) -> float:
        return self.samples * self.sample_seconds

    def progress(self, tally: Tally) -> float:
        return min(tally.scenarios / self._goal(tally), 1.0)

    def advance(self, tally: Tally) -> None:
        self.draw(min(self._goal(tally) - tally.scenarios, ceil(costs.CHUNK / self.sample_seconds)), tally)

    @abstractmethod
    def draw(self, samples: int, tally: Tally) -> None:
        """Add at most so many samples to the tally."""

    def _goal(self, tally: Tally) -> int:
        if self.target_margin is None:
            return self.samples
        if tally.scenarios < FIRST_LOOK:
            return min(FIRST_LOOK, self.samples)
        excess = float(tally.margins().max()) / self.target_margin
        return tally.scenarios if excess <= 1 else ceil(min(1.02 * excess**2 * tally.scenarios, self.samples))


class Sampling(Sampler):
    def __init__(self, spot: Spot, ranges: Survey, seed: int, target_margin: float | None) -> None:
        super().__init__(spot, seed, target_margin)
        groups = _groups(spot, ranges.seats)
        weights = [weigh(deals, spot.weights[seats]) for seats, deals in groups]
        self.choices = self._choices([deals for _, deals in groups], weights) if groups else None
        fit = ranges.weight / prod(float(each.sum()) for each in weights)
        self.sample_seconds = costs.sample(len(spot.seats)) + len(groups) * costs.PICK / max(fit, 1e-30)

        self.cards = np.zeros((SPARE_ROW + 1, BATCH), np.uint8)
        self.chosen_rows = [5 + 2 * seat + card for seat in ranges.seats for card in (0, 1)]
        for row, card in self.known_rows.items():
            self.cards[row] = card
        random_rows = sorted(
            set(range(5 + 2 * len(spot.seats))).difference(self.known_rows, self.chosen_rows)
        )
        self.rows = np.array([*self.chosen_rows, *random_rows, SPARE_ROW])

    def draw(self, samples: int, tally: Tally) -> None:
        if self.choices is None:
            self._play(np.empty((0, 0), np.uint8), samples, tally)
            return
        groups = len(self.choices.groups)
        picks = np.empty((groups, BATCH), np.uint32)
        chosen = np.empty((len(self.chosen_rows), DEALS_AT_ONCE), np.uint8)
        # The tries are bounded too, in case the ranges fit less often than was thought.
        end = self.position + int(2 * costs.CHUNK / costs.PICK)
        while samples and (tries := (end - self.position) // groups) > 0:
            self.position, made = choose(
                self.choices, self.position, tries, min(samples, DEALS_AT_ONCE), picks, chosen
            )
            self._play(chosen, made, tally)
            samples -= made

    def _play(self, chosen: Any, samples: int, tally: Tally) -> None:
        state, words = np.empty(STATE_SIZE, np.uint16), np.empty(BATCH // 2, np.uint64)
        scratch = (self.cards.ravel(), state, words, words.view(np.uint32))
        wins = np.zeros((LANES, len(tally.wins)), np.int64)
        self.position = play_samples(
            self.known, self.rows, chosen, self.position, samples, *scratch, wins, tally.made, tally.by_card
        )
        tally.wins += wins.sum(axis=0)
        tally.scenarios += samples

    def _choices(self, lists: list[Deals], weights: list[Floats]) -> Choices:
        total, widest = sum(map(len, lists)), max(deals.shape[1] for deals in lists)
        choices = Choices(
            groups=np.empty((len(lists), 4), np.int64),
            masks=np.empty(total, np.int64),
            cards=np.empty((total, 2 * widest), np.uint8),
            bounds=np.empty(total),
            guide=np.empty(total, np.uint32),
        )
        places = (COMBO_CARDS - np.searchsorted(self.known, COMBO_CARDS)).astype(np.uint8)
        start = 0
        for group, (deals, weight) in enumerate(zip(lists, weights, strict=True)):
            size, cards = len(deals), 2 * deals.shape[1]
            entries = slice(start, start + size)
            bounds = weight.cumsum() * (size / weight.sum())
            bounds[-1] = np.inf  # so that rounding cannot lead past the end
            choices.groups[group] = start, size, deals.shape[1], weight.min() < weight.max()
            choices.masks[entries] = sum(COMBO_MASKS[column] for column in deals.T)
            choices.cards[entries, :cards] = places[deals].reshape(size, cards)
            choices.bounds[entries] = bounds
            choices.guide[entries] = start + np.searchsorted(bounds, np.arange(size), side="right")
            start += size
        return choices


def _groups(spot: Spot, seats: list[int]) -> list[tuple[list[int], Deals]]:
    """Seats whose deals can all be listed are drawn as one, which spares the clashes among them."""
    groups: list[tuple[list[int], Deals]] = []
    for seat in seats:
        if groups and (deals := short_list(spot.weights[joined := [*groups[-1][0], seat]])) is not None:
            groups[-1] = (joined, deals)
        else:
            groups.append(([seat], spot.weights[seat].nonzero()[0].astype(np.uint16)[:, None]))
    return groups
