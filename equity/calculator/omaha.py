"""Omaha's two methods. Its seats have no ranges, so every deal is as likely as any other."""

from math import ceil
from typing import Any

import numpy as np

from equity.kernels.lanes import BATCH
from equity.kernels.omaha.dealing import deal_at_random
from equity.kernels.omaha.preflop import play_all_boards
from equity.kernels.omaha.showdowns import play_showdowns
from equity.kernels.omaha.tables import Cards, omaha_tables
from equity.kernels.tables import DECK_MASK, mask_of
from equity.omaha.deals import count_deals, lay_run_outs, list_deals
from equity.spots import Spot

from . import costs
from .sampled import DEALS_AT_ONCE, Sampler
from .tally import Tally

SHOWDOWNS_AT_ONCE = 1 << 16  # each takes a byte for every card


class OmahaEnumeration:
    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.position: Any = 0
        """The number of the next deal."""
        self.deals = count_deals(spot)
        self.scenarios = self.deals * spot.run_outs

        seats, size = len(spot.seats), spot.hand_size
        all_boards = costs.omaha_all_boards(seats, size)
        listing = costs.omaha_deal(sum(len(seat.cards) < size for seat in spot.seats))
        one_by_one = listing + spot.run_outs * costs.omaha_showdown(seats, size)
        self.by_patterns = not spot.board and all_boards < one_by_one
        self.seconds = self.deals * (all_boards if self.by_patterns else one_by_one)
        self.chunk = ceil(costs.CHUNK / all_boards if self.by_patterns else SHOWDOWNS_AT_ONCE / spot.run_outs)

    def progress(self, tally: Tally) -> float:
        return tally.scenarios / self.scenarios

    def advance(self, tally: Tally) -> None:
        spot = self.spot
        deals = list_deals(spot, self.position, min(self.position + self.chunk, self.deals))
        if self.by_patterns:
            play_all_boards(omaha_tables(), deals, DECK_MASK - mask_of(spot.dead), tally.wins, tally.made)
        else:
            _play(lay_run_outs(deals, spot.board, spot.dead), tally)
        self.position += len(deals)
        tally.scenarios += len(deals) * spot.run_outs


class OmahaSampling(Sampler):
    def __init__(self, spot: Spot, seed: int, target_margin: float | None) -> None:
        super().__init__(spot, seed, target_margin)
        self.sample_seconds = costs.omaha_sample(len(spot.seats), spot.hand_size)
        self.layout = np.zeros((5 + spot.hand_size * len(spot.seats), 1), np.uint8)
        self.layout[list(self.known_rows), 0] = list(self.known_rows.values())
        self.rows = np.array([row for row in range(len(self.layout)) if row not in self.known_rows], np.int64)

    def draw(self, samples: int, tally: Tally) -> None:
        words = np.empty(BATCH // 2, np.uint64)
        for start in range(0, samples, DEALS_AT_ONCE):
            cards = self.layout.repeat(min(DEALS_AT_ONCE, samples - start), axis=1)
            self.position = deal_at_random(
                self.known, self.rows, self.position, words, words.view(np.uint32), cards
            )
            _play(cards, tally)
        tally.scenarios += samples


def _play(cards: Cards, tally: Tally) -> None:
    play_showdowns(omaha_tables(), cards, tally.wins, tally.made, tally.by_card)
