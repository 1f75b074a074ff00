"""One Hold'em deal with every board. It is the commonest question, and needs no deals listed or weighed."""

from typing import Any

import numpy as np

from equity.cards import combo_index
from equity.kernels.patterns import pattern_tables
from equity.kernels.preflop import play_all_boards
from equity.kernels.run_outs import play_run_outs
from equity.kernels.tables import DECK_MASK, mask_of, tables
from equity.spots import Spot

from . import costs
from .tally import Tally

_WEIGHTS = np.ones(1)


class KnownHands:
    position: Any = None
    """It is done in one step, so there is no place to go on from."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.scenarios = spot, spot.run_outs
        self.seconds = costs.all_boards(len(spot.seats))

    def progress(self, tally: Tally) -> float:
        return tally.scenarios / self.scenarios

    def advance(self, tally: Tally) -> None:
        spot = self.spot
        deal = np.array([[combo_index(*seat.cards) for seat in spot.seats]], np.uint16)
        deck = DECK_MASK - mask_of(spot.board + spot.dead)
        if spot.board:
            play_run_outs(
                tables(), deal, _WEIGHTS, deck, mask_of(spot.board), tally.wins, tally.made, tally.by_card
            )
        else:
            play_all_boards(pattern_tables(), deal, _WEIGHTS, deck, tally.wins, tally.made)
        tally.scenarios = self.scenarios
