"""The next decision of a line, at either end of what the model does not know about the play."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from equity.pushfold.matchups import DEALT, Floats
from equity.pushfold.table import Table

from .betting import FOLD, Move
from .choices import WANTS_IN, Choice, tolerances
from .learning import Layout, Learner, Profile
from .styles import Style
from .tree import grow

GOOD_ENOUGH = 0.025
"""In big blinds: the solver stops once no decision of the line could gain this much."""
MOST_ROUNDS = 90
RARE = 0.03
"""A move that the equilibrium makes with fewer of its hands says little of what a real player holds."""


def decide(
    table: Table,
    line: Sequence[Move] = (),
    style: Style = Style.PLAYED_OUT,
    *,
    then: Move | None = None,
    every_kind: bool = False,
) -> Choice:
    """`then` is the move really made there, whose size is used. A line that cannot be played is a `Refusal`.

    >>> from equity.cards import CLASSES
    >>> choice = decide(Table((20, 20), ante=0.125), [Move.parse("raise:2")])
    >>> [str(choice.moves[choice.evs[:, CLASSES.index(hand)].argmax()]) for hand in ("33", "J7s")]
    ['all_in', 'call']
    """
    return _decide(table, tuple(line), style, then, every_kind)


@lru_cache(maxsize=1024)
def _decide(
    table: Table, line: tuple[Move, ...], style: Style, then: Move | None, every_kind: bool
) -> Choice:
    def solved(*, narrow: bool) -> tuple[Learner, Profile]:
        layout = Layout(grow(table, line, then, every_kind=every_kind, narrow=narrow))
        learner = Learner(layout, table, is_checked_down=style is Style.PLAIN)
        return learner, learner.equilibrium(GOOD_ENOUGH, MOST_ROUNDS)

    learner, profile = solved(narrow=style is Style.PLAIN)
    if style is Style.PLAYED_OUT and _has_rare_move(profile):
        learner, profile = solved(narrow=True)
    tree = profile.layout.tree
    position = tree.positions[tree.line[-1]]
    betting, children = position.betting, list(position.children)
    moves = tuple(tree.positions[child].move for child in children)
    return Choice(
        seat=betting.seat,
        moves=moves,
        played=profile.played[children],
        evs=learner.followed_up(profile)[children],
        tolerances=tolerances(
            betting, moves, _crowding(profile)[children], unsettled=float(profile.gains[tree.line].sum())
        ),
        held=profile.held[position.latest.get(betting.seat, 0)].copy(),  # a view would keep the tree cached
        gain=profile.gain,
    )


def _crowding(profile: Profile) -> Floats:
    """By position, for the seat asked about."""
    positions, asked = profile.layout.tree.positions, profile.layout.tree.line[-1]
    before, staked = positions[asked].betting, np.zeros(len(positions))
    for index in range(len(positions) - 1, asked, -1):
        betting = positions[index].betting
        if betting.is_over and before.seat in betting.live:
            stake = min(betting.bets[before.seat], sorted(betting.bets)[-2])
            staked[index] = profile.chance[index] * stake * (1 - (1 - WANTS_IN) ** betting.shut_out)
        staked[positions[index].parent] += staked[index]
    return np.asarray(staked / np.maximum(profile.chance, np.finfo(np.float32).tiny), np.float32)


def _has_rare_move(profile: Profile) -> bool:
    positions, line = profile.layout.tree.positions, profile.layout.tree.line
    asked = positions[line[-1]].betting.seat
    return any(
        profile.held[after] @ DEALT < RARE
        for before, after in pairwise(line)
        if positions[before].betting.seat != asked and positions[after].move != FOLD
    )
