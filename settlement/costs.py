"""Shared costs, such as pizza or the dealer. They change who pays whom, and nobody's poker result."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.errors import Refusal
from core.limits import AMOUNT
from core.money import Money, split

from .limits import COST_DESCRIPTION_LENGTH, COSTS
from .names import name_key, tidy, valid_name


@dataclass(frozen=True)
class Cost:
    """Whoever pays or shares it need not have played. The payer has a share only if `shared_by` names them."""

    description: str
    paid_by: str
    amount_minor: int
    shared_by: Sequence[str]

    def __post_init__(self) -> None:
        object.__setattr__(self, "shared_by", tuple(self.shared_by))  # so that equal costs compare equal

    def shares(self) -> dict[str, int]:
        """Equal parts. The odd cents go to those named first, so that a rename moves none.

        >>> Cost("Pizza", "Ana", 10000, ["Bia", "Ana", "Caio"]).shares()
        {'Bia': 3334, 'Ana': 3333, 'Caio': 3333}
        """
        names = _distinct(self.shared_by)
        return dict(zip(names, split(self.amount_minor, [1] * len(names)), strict=True))

    def renamed(self, rename: Callable[[str], str]) -> "Cost":
        """Two names that become one person have one share."""
        return replace(self, paid_by=rename(self.paid_by), shared_by=_distinct(map(rename, self.shared_by)))

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"shared_by": list(self.shared_by)}


def cost_balances(costs: Iterable[Cost]) -> dict[str, int]:
    """What each is owed for the costs, or owes if negative. It adds up to zero.

    >>> cost_balances([Cost("Pizza", "Ana", 60, ["Ana", "Bia", "Caio"])])
    {'Ana': 40, 'Bia': -20, 'Caio': -20}
    """
    balances: Counter[str] = Counter()
    for cost in costs:
        balances[cost.paid_by] += cost.amount_minor
        balances.subtract(cost.shares())
    return dict(balances)


def with_costs(results: dict[str, int], costs: Iterable[Cost]) -> dict[str, int]:
    """What each is owed in all: their poker result, plus what they paid for, minus their shares."""
    return results | {name: results.get(name, 0) + minor for name, minor in cost_balances(costs).items()}


def valid_costs(costs: Sequence[Cost], currency: str) -> list[Cost]:
    """Tidied. A refusal names its field, as `costs.0.amount`."""
    COSTS.check(len(costs))
    valid = []
    for index, cost in enumerate(costs):
        field = "description"
        try:
            if not (description := tidy(cost.description)):
                raise Refusal("required", "Say what the cost was for.")
            COST_DESCRIPTION_LENGTH.check(len(description))
            field = "amount"
            if cost.amount_minor <= 0:
                raise Refusal("invalid", "A cost must be more than zero.")
            AMOUNT.check(float(Money(cost.amount_minor, currency).amount))
            field = "paid_by"
            paid_by = valid_name(cost.paid_by)
            field = "shared_by"
            if not (shared_by := _distinct(map(valid_name, cost.shared_by))):
                raise Refusal("required", "Choose who shares the cost.")
        except Refusal as refusal:
            raise refusal.about(f"costs.{index}.{field}") from None
        valid.append(Cost(description, paid_by, cost.amount_minor, shared_by))
    return valid


def _distinct(names: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return list(first.values())
