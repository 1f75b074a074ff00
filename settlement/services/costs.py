"""Keeping a night's shared costs with the right people and amounts through a correction."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from core.money import Money
from settlement.costs import Cost
from settlement.models import Game


def carried_costs(game: Game, rename: Callable[[str], str], currency: str = "") -> list[Cost]:
    """The night's costs under new names. In another currency they keep their figures, as buy-ins do."""
    costs = []
    for cost in game.terms.costs:
        amount = Money.exactly(Money(cost.amount_minor, game.currency).amount, currency or game.currency)
        costs.append(replace(cost.renamed(rename), amount_minor=amount.minor))
    return costs


def as_entered(game: Game, costs: Sequence[Cost]) -> list[Cost]:
    """A cost sent back with the people that were shown keeps the names that it was entered with.

    Otherwise adding one cost would make a wrong merge final for the others.
    """
    entered = {
        (shown.description, shown.paid_by, frozenset(shown.shared_by)): cost
        for shown, cost in zip(game.shared_costs, game.terms.costs, strict=True)
    }
    return [
        replace(
            entered.get((cost.description, cost.paid_by, frozenset(cost.shared_by)), cost),
            amount_minor=cost.amount_minor,
        )
        for cost in costs
    ]
