"""From each player's balance, in minor units, to a list of payments."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from settlement.names import name_key

from .zero_sums import EXACT_SIZE, many_groups, most_groups, opposite_pairs, without


class Payment(NamedTuple):
    payer: str
    payee: str
    amount_minor: int


@dataclass(frozen=True)
class Plan:
    payments: Sequence[Payment]
    minimal: bool
    """It is proved that no plan has fewer payments."""


def plan_payments(balances: Mapping[str, int], banker: str = "") -> Plan:
    """The fewest payments, or with a banker, one between the banker and each other player."""
    fewest = fewest_payments(balances)
    if not banker:
        return fewest
    others = sorted(((net, name) for name, net in balances.items() if net and name != banker))
    payments = [
        Payment(name, banker, -net) if net < 0 else Payment(banker, name, net) for net, name in others
    ]
    return Plan(payments, fewest.minimal and len(payments) == len(fewest.payments))


def fewest_payments(balances: Mapping[str, int]) -> Plan:
    """Only losers pay and only winners receive. If the balances do not sum to zero, the difference is left.

    >>> balances = {"Ana": 8, "Bia": 7, "Caio": -6, "Davi": -4, "Eva": -3, "Fia": -2}
    >>> len(greedy_payments(balances)), len(fewest_payments(balances).payments)
    (5, 4)
    """
    # Sorted, so that the order of a ledger's rows has no say in the plan.
    names = sorted(
        (name for name, net in balances.items() if net), key=lambda name: (balances[name], name_key(name))
    )
    nets = [balances[name] for name in names]
    pairs, rest = opposite_pairs(nets)
    is_exact = len(rest) <= EXACT_SIZE
    groups = most_groups(nets, rest) if is_exact else many_groups(nets, rest)
    grouped = [
        payment
        for group in (*pairs, *groups, without(rest, groups))
        for payment in greedy_payments({names[player]: nets[player] for player in group})
    ]
    payments = min(grouped, greedy_payments(balances), greedy_payments(balances, resorting=True), key=len)
    winners, losers = sum(net > 0 for net in nets), sum(net < 0 for net in nets)
    if surplus := sum(nets):
        minimal = len(payments) == (losers if surplus > 0 else winners)
    else:
        # Everyone takes part in a payment, and apart from the pairs no group is smaller than three.
        minimal = is_exact or len(payments) == max(winners, losers, len(pairs) + len(rest) - len(rest) // 3)
    return Plan(
        sorted(payments, key=lambda payment: (name_key(payment.payer), -payment.amount_minor)), minimal
    )


def greedy_payments(balances: Mapping[str, int], *, resorting: bool = False) -> list[Payment]:
    """The largest debt goes to the largest credit; with `resorting`, what is left of one waits its turn."""
    debts = sorted((-net, name_key(name), name) for name, net in balances.items() if net < 0)
    claims = sorted((net, name_key(name), name) for name, net in balances.items() if net > 0)
    payments = []
    while debts and claims:
        amount = min(debts[-1][0], claims[-1][0])
        payments.append(Payment(debts[-1][2], claims[-1][2], amount))
        for side in (debts, claims):
            size, key, name = side.pop()
            if size > amount and resorting:
                insort(side, (size - amount, key, name))
            elif size > amount:
                side.append((size - amount, key, name))
    return payments


def left_after(balances: Mapping[str, int], payments: Iterable[Payment]) -> dict[str, int]:
    """What each is still owed (or owes, if negative) once the payments are made. Zeros are left out."""
    left = dict(balances)
    for payer, payee, amount in payments:
        left[payer] = left.get(payer, 0) + amount
        left[payee] = left.get(payee, 0) - amount
    return {name: balance for name, balance in left.items() if balance}


def balances_of(payments: Iterable[Payment]) -> dict[str, int]:
    """The balances that these payments would settle."""
    return {name: -balance for name, balance in left_after({}, payments).items()}
