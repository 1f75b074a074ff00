"""The answer to "how am I doing?", in the same few queries however much was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from accounts.models import User
from bankroll.arithmetic.months import minutes_covered
from bankroll.selectors import Bankroll, bankrolls
from overview.arithmetic.conversion import Converted
from overview.arithmetic.results import Total
from tournaments.terms import Status

from .attention import Attention, needing_attention
from .debts import Debts, unpaid_debts
from .rates import converter
from .sources import Period, read_sources, totals_of


@dataclass
class Pending:
    """Imported tournaments with no result yet, as far as the files show them."""

    currency: str
    tournaments: int = 0
    cost: int = 0
    winnings: int = 0
    cost_unknown: int = 0


@dataclass(frozen=True)
class Overview:
    first_day: date | None
    last_day: date | None
    currencies: list[Total]
    converted: Converted | None
    minutes: int
    pending: list[Pending]
    balances: list[Bankroll]
    """As they are now, like the debts."""
    debts: list[Debts]
    attention: list[Attention]


def overview(
    owner: User, *, first_day: date | None = None, last_day: date | None = None, convert_to: str | None = None
) -> Overview:
    period = Period(owner, first_day, last_day)
    results, spans = read_sources(period)
    totals, converted = totals_of(results), None
    if convert_to:
        converted = converter(owner, convert_to, [each.currency for each in totals]).convert(results)
    balances = bankrolls(owner)
    return Overview(
        first_day=first_day,
        last_day=last_day,
        currencies=totals,
        converted=converted,
        minutes=minutes_covered(spans),
        pending=_pending(period, balances),
        balances=balances,
        debts=unpaid_debts(owner),
        attention=needing_attention(period, balances, converted.missing if converted else []),
    )


def _pending(period: Period, balances: Sequence[Bankroll]) -> list[Pending]:
    """One that the player also logged is in the result already, as that session."""
    opens, closes, status = period.opens.timestamp(), period.closes.timestamp(), Status.PENDING.value
    found: dict[str, Pending] = {}
    for bankroll in balances:
        logged = bankroll.records.logged_numbers
        for event in bankroll.records.events:
            if event.status == status and opens <= event.ended_at < closes and event.number not in logged:
                pending = found.setdefault(bankroll.currency, Pending(bankroll.currency))
                pending.tournaments += 1
                pending.cost += event.investment
                pending.winnings += event.cash + event.tickets
                pending.cost_unknown += not event.cost_is_known
    return list(found.values())
