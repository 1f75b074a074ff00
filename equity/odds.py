"""The price of a call, odds as a ratio, and the chance of hitting an out. None of it recommends a play."""

import math
from dataclasses import dataclass

from core.errors import Refusal

UNSEEN_CARDS = {"flop": 47, "turn": 46}


@dataclass(frozen=True)
class PotOdds:
    break_even: float
    odds: float | None
    """What the call can win for each unit it costs. A free call has no odds."""
    final_pot: float
    ev: float | None


@dataclass(frozen=True)
class Outs:
    next_card: float
    by_river: float
    rule_of_2: float
    rule_of_4: float | None
    """Only on the flop, with two cards to come."""


def pot_odds(pot: float, bet: float, equity: float | None = None) -> PotOdds:
    """Heads-up, with no more betting. `pot` is what was there before the bet.

    >>> pot_odds(100, 50, equity=0.3)
    PotOdds(break_even=0.25, odds=3.0, final_pot=200, ev=10.0)
    """
    final_pot = pot + 2 * bet
    ev = None if equity is None else round(equity * final_pot - bet, 10) + 0.0  # never -0.0
    return PotOdds(bet / final_pot if bet else 0.0, _ratio(pot + bet, bet), final_pot, ev)


def odds_against(probability: float) -> float | None:
    """
    >>> odds_against(0.2), odds_against(0)
    (4.0, None)
    """
    return _ratio(1 - probability, probability)


def probability_of(odds: float) -> float:
    """
    >>> probability_of(4)
    0.2
    """
    return 1 / (odds + 1)


def hit_outs(outs: int, street: str) -> Outs:
    """
    >>> chances = hit_outs(9, "flop")
    >>> round(chances.by_river, 4), chances.rule_of_4
    (0.3497, 0.36)
    """
    unseen = UNSEEN_CARDS[street]
    if not 0 <= outs <= unseen:
        refusal = Refusal("bad_outs", "Outs go from 0 to the %(unseen)s cards still unseen.", unseen=unseen)
        raise refusal.about("outs")
    if street == "turn":
        return Outs(outs / unseen, outs / unseen, outs * 2 / 100, None)
    by_river = 1 - math.comb(unseen - outs, 2) / math.comb(unseen, 2)
    return Outs(outs / unseen, by_river, outs * 2 / 100, min(outs * 4 / 100, 1.0))


def _ratio(above: float, below: float) -> float | None:
    return above / below if below and math.isfinite(above / below) else None
