"""The two questions: the equilibrium of a whole table, and the right play at one decision."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from core.errors import Refusal
from core.remarks import Remark
from equity.cards import CLASSES

from .equilibrium import DIGITS, Profile, equilibrium
from .game import Game
from .matchups import COMBINATIONS, Floats
from .table import MOST_ALL_IN, Table

MOST_CROWDING = (0.125, 0.25, 0.5)
"""With none, one and two already all-in: the crowding past which a play is not judged.

A fourth player matters less the more there are already, and is likelier at any depth of stack.
"""
GOOD_ENOUGH = 0.002
"""The gain, in big blinds a hand, from which a solution is called approximate."""
TIGHT = 0.0001
"""The gain sought wherever it comes cheaply: for up to four players, and for a single subgame."""


@dataclass(frozen=True, eq=False)
class Decision:
    """One seat's choice between going all-in and folding, when everyone else plays the equilibrium.

    An EV is the change from before posting, in big blinds. Under ICM it is the change in prize money,
    counted in big blinds of average worth: multiply by `Table.big_blind_value` for the money.
    """

    seat: int
    all_in: tuple[int, ...]
    """The seats that have chosen to go all-in. Empty for the first in."""
    effective_stack: float
    fold_ev: float
    reach: float
    """The share of hands in which this decision comes up."""
    crowding: float
    """How often, once this seat is all-in, a fourth player would want to be as well."""
    _range: Floats
    _evs: Floats

    @cached_property
    def hands(self) -> dict[str, float]:
        """For each of the 169 classes, the probability of going all-in."""
        return dict(zip(CLASSES, self._range.astype(float).round(DIGITS).tolist(), strict=True))

    @cached_property
    def all_in_ev(self) -> dict[str, float]:
        return dict(zip(CLASSES, self._evs.tolist(), strict=True))

    @property
    def share(self) -> float:
        """The fraction of the 1,326 combinations that go all-in."""
        return float(self._range @ COMBINATIONS / COMBINATIONS.sum())

    def ev_lost(self, hand: str, *, went_all_in: bool) -> float:
        """What an action gave up against the better one: nothing if it was right."""
        edge = self.all_in_ev[hand] - self.fold_ev
        return max(-edge if went_all_in else edge, 0.0)


@dataclass(frozen=True)
class Solution:
    decisions: list[Decision]
    """The pushes, then the calls, then the overcalls. A seat that stays in for nothing has no decision."""
    gain: float
    """In big blinds a hand: what all seats together would add, each changing alone to its best reply."""
    iterations: int
    warnings: list[Remark]


def solve(table: Table, target: float | None = None) -> Solution:
    """
    >>> push, call = solve(Table((10, 10))).decisions
    >>> round(push.share, 2), round(call.share, 2), push.hands["K2o"], call.hands["K2o"]
    (0.58, 0.37, 1.0, 0.0)
    """
    game = Game(table, table.seats)
    profile, iterations = equilibrium(game, target or _usual_target(table), most_iterations=360)
    decisions = list(_decisions(game, profile))
    warnings = []
    if any(_is_crowded(table, decision) for decision in decisions if not decision.all_in):
        warnings.append(_crowded().remark)
    if profile.gain >= GOOD_ENOUGH:
        warnings.append(_unsettled().remark)
    return Solution(decisions, profile.gain, iterations, warnings)


def decide(table: Table, seat: int, all_in: Collection[int] = ()) -> Decision:
    """One decision, for which only the subgames that it depends on are solved.

    `all_in` holds the seats that went all-in before this one; everyone else before it has folded. Seats that
    are all-in by posting may be named or left out. A spot that the model cannot judge is a `Refusal`, whose
    `remark` tells the player why: `too_many_all_in`, `no_choice`, `crowded` or `not_converged`.

    >>> call = decide(Table((30, 8, 12, 9), ante=0.125), seat=3, all_in=[1])
    >>> call.hands["A9o"], round(call.ev_lost("A9o", went_all_in=False), 1), call.fold_ev
    (1.0, 2.3, -1.125)
    """
    chosen = tuple(sorted({*all_in} - {*table.all_in_by_posting}))
    if seat not in table.seats or not all(rival in range(seat) for rival in chosen):
        raise ValueError("the seat must be at the table, and act after those that are all-in")
    line = (*table.all_in_by_posting, *chosen, seat)
    if not table.has_choice(seat, line[:-1]):
        raise Refusal("no_choice", "Staying in the hand cost nothing more, so there was nothing to decide.")
    if len(line) > MOST_ALL_IN:
        raise Refusal("too_many_all_in", "Three players were already all-in, and the model covers no fourth.")

    # In chips, a fold ends the seat's interest. Under ICM, its worth depends on every later subgame.
    if table.payouts:
        game, target = Game(table, table.seats[line[0] :]), _usual_target(table)
    else:
        game, target = Game(table, line[:1]), TIGHT
    profile, _ = equilibrium(game, target, most_iterations=120)
    decision = next(each for each in _decisions(game, profile) if (each.seat, each.all_in) == (seat, chosen))
    if _is_crowded(table, decision):
        raise _crowded()
    if profile.gain >= GOOD_ENOUGH:
        raise _unsettled()
    return decision


def _usual_target(table: Table) -> float:
    return TIGHT if len(table.stacks) <= 4 else GOOD_ENOUGH / 2


def _decisions(game: Game, profile: Profile) -> Iterator[Decision]:
    table, crowding = game.table, game.crowding(profile.appraisals)
    for depth, (level, appraisal) in enumerate(zip(game.levels, profile.appraisals, strict=True)):
        for row, line in sorted(enumerate(level.lines), key=lambda numbered: numbered[1]):
            if level.has_choice[row]:
                yield Decision(
                    seat=line[-1],
                    all_in=line[len(table.all_in_by_posting) : -1],
                    effective_stack=table.at_risk(line[-1], line[:-1]),
                    fold_ev=float(appraisal.fold[row]),
                    reach=float(appraisal.reach[row]),
                    crowding=float(crowding[depth][row]),
                    _range=profile.ranges[depth][row],
                    _evs=appraisal.all_in[row],
                )


def _is_crowded(table: Table, decision: Decision) -> bool:
    return decision.crowding > MOST_CROWDING[len(table.all_in_by_posting) + len(decision.all_in)]


def _crowded() -> Refusal:
    return Refusal(
        "crowded",
        "With stacks this short, four or more players would often be all-in. "
        "The model stops at three, so its ranges here are only a rough guide.",
    )


def _unsettled() -> Refusal:
    return Refusal(
        "not_converged",
        "The solver stopped short of equilibrium at this table, so its ranges are approximate.",
    )
