"""A decision, solved: what each move is worth with each hand, and how far that can be trusted."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from equity.pushfold.matchups import DEALT, Floats

from .betting import ALL_IN, CALL, FOLD, Betting, Kind, Move

FLOP_BB, RERAISE_BB, PUSH_BB = 0.75, 1.5, 0.2
"""How far the worth of a move can be off: one that may see a flop, a small raise into a pot, and an all-in."""
OF_THE_POT = 0.03
"""And this share of an all-in's pot, when the ranges in it come from small bets, hunt bounties, or are three."""
OF_A_BOUNTY = 0.2
"""And this share of the largest bounty, against a small bet: the model hunts with more hands than players do."""
FOURTH_PLAYER, WANTS_IN = 0.6, 0.15
"""And this share of the stake, times the chance that someone whom the model shuts out would have come in."""


@dataclass(frozen=True, eq=False)
class Choice:
    """An EV is the change from before posting, in big blinds, as in push/fold."""

    seat: int
    moves: tuple[Move, ...]
    played: Floats
    """By [move, class]: the chance of that move."""
    evs: Floats
    tolerances: Floats
    """By [move, other move]: the least gap between the two that the model can vouch for."""
    held: Floats
    """By class: the chance of having played this way so far."""
    gain: float = 0
    """In big blinds a hand: how far from equilibrium the solver stopped."""

    @property
    def shares(self) -> Floats:
        """By move: its share of the hands that reach this decision."""
        weights = self.held * DEALT
        return np.asarray(self.played @ weights / weights.sum())

    @property
    def losses(self) -> Floats:
        """By [move, class]: what it gives up against the best move."""
        return np.asarray(self.evs.max(axis=0) - self.evs)

    @property
    def gaps(self) -> Floats:
        """By [move, other move, class]: by how much the other beats it beyond their tolerance."""
        gaps = self.evs[None] - self.evs[:, None] - self.tolerances[:, :, None]
        gaps[np.diag_indices(len(self.moves))] = -np.inf
        return np.asarray(gaps)

    @property
    def excess(self) -> Floats:
        """By [move, class]: the largest of those gaps. Above zero, the move is wrong."""
        return np.asarray(self.gaps.max(axis=1))


def mistakes(ends: Collection[Choice]) -> NDArray[np.bool_]:
    """By [move, class]: it is too timid at every end, or too bold at every end.

    A raise that should be a fold at one end and an all-in at the other may be just right between them.
    """
    is_beaten = np.array([end.gaps > 0 for end in ends])
    is_meeker = np.tri(is_beaten.shape[1], dtype=bool)[:, :, None]
    too_bold, too_timid = ((is_beaten & side).any(axis=2).all(axis=0) for side in (is_meeker, ~is_meeker))
    return np.asarray(too_bold | too_timid)


def least_tolerance(players: int) -> float:
    """It grows with the table, because the solvers ignore the cards of those who fold."""
    return 0.04 + 0.015 * players


def tolerances(betting: Betting, moves: tuple[Move, ...], crowding: Floats, unsettled: float) -> Floats:
    """`crowding` is by move: the stake to be expected in pots that a fourth player would have entered."""
    doubts = np.array([_doubt(betting, move) for move in moves], np.float32) + FOURTH_PLAYER * crowding
    return np.asarray(doubts[:, None] + doubts + least_tolerance(len(betting.bets)) + unsettled)


def _doubt(betting: Betting, move: Move) -> float:
    if move == FOLD:
        return 0
    stake, rivals = min(betting.bet_after(move), betting.at_risk), {*betting.entrants} - {betting.seat}
    doubt = 0.0
    is_hunted = bool(rivals and betting.table.bounties)
    if (
        len(rivals) > 1
        or is_hunted
        or betting.seat in betting.entrants
        or any(map(betting.has_chips, rivals))
    ):
        doubt += OF_THE_POT * stake * (len(rivals) + 1) * (move.kind is not Kind.RAISE)
    if betting.table.bounties and any(map(betting.has_chips, rivals)):
        doubt += OF_A_BOUNTY * max(betting.table.bounties[seat] for seat in betting.live)
    if move == ALL_IN:
        return doubt + PUSH_BB
    if move == CALL:
        return doubt + (FLOP_BB if stake < betting.at_risk else 0)
    return doubt + (RERAISE_BB if rivals else FLOP_BB)
