"""A settlement as it is shown, whether it was only calculated, is a saved night, or is a tab.

A sheet holds nothing that a guest with the link may not see.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from core.addresses import site_url
from core.language import format_money, say
from core.money import Money
from core.remarks import Remark

from .calculator import Settlement
from .costs import Cost, cost_balances, with_costs
from .models import Game, Payee, Player, Tab, Transfer
from .names import name_key
from .pix import PIX_CURRENCY, payment_code
from .results import Result, balance_warnings
from .transfers import Payment, balances_of, left_after

SHARE_PATH = "/s/{token}/"
# The link is the only secret, and a stale copy of the page would show a code that has been paid.
PRIVATE_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}


@dataclass(frozen=True)
class Claim:
    """A guest's word that they paid, which the host has yet to confirm."""

    amount: Money
    at: datetime | None


@dataclass(frozen=True)
class Line:
    """A transfer."""

    payer: str
    payee: str
    amount: Money
    id: UUID | None = None
    paid_at: datetime | None = None
    superseded: bool = False
    pix_code: str | None = None
    payment_note: str = ""
    claim: Claim | None = None
    claim_rejected: bool = False

    @property
    def paid(self) -> bool:
        return self.paid_at is not None

    @property
    def is_due(self) -> bool:
        return not (self.paid or self.superseded)


@dataclass(frozen=True)
class Balance:
    name: str
    amount: Money


@dataclass(frozen=True)
class CostLine:
    description: str
    paid_by: str
    amount: Money
    shares: Sequence[Balance]

    @property
    def shared_by(self) -> list[str]:
        return [share.name for share in self.shares]


@dataclass(frozen=True)
class Total:
    """How someone's balance comes from their result and the shared costs."""

    name: str
    result: Money | None
    """None if they did not play."""
    costs: Money
    balance: Money


@dataclass(frozen=True)
class Position:
    """What is still due from one person, and to them. A banker has both."""

    to_pay: Money
    to_receive: Money


@dataclass(frozen=True, kw_only=True)
class Sheet:
    currency: str
    balances: Sequence[Balance]
    """What each is owed in all, the largest first."""
    transfers: Sequence[Line]
    minimal: bool
    players: Sequence[Result | Player] = ()
    """Empty for a tab."""
    title: str = ""
    nights: Sequence[date] = ()
    superseded: bool = False
    is_paid_elsewhere: bool = False
    """The tab that supersedes it has nothing left to pay."""
    has_unbalanced_night: bool = False
    costs: Sequence[Cost] = ()

    @property
    def cost_lines(self) -> list[CostLine]:
        return [
            CostLine(
                cost.description,
                cost.paid_by,
                Money(cost.amount_minor, self.currency),
                [Balance(name, Money(minor, self.currency)) for name, minor in cost.shares().items()],
            )
            for cost in self.costs
        ]

    @property
    def results(self) -> list[Balance]:
        """Of poker alone, the largest first."""
        return _ranked({player.name: player.result_minor for player in self.players}, self.currency)

    @property
    def totals(self) -> list[Total]:
        results, costs = {each.name: each.amount for each in self.results}, cost_balances(self.costs)
        return [
            Total(
                each.name, results.get(each.name), Money(costs.get(each.name, 0), self.currency), each.amount
            )
            for each in self.balances
        ]

    @property
    def names(self) -> list[str]:
        """Everyone in it, with any who were struck out after they had paid."""
        parties = {name for line in self.transfers for name in (line.payer, line.payee)}
        return sorted(parties | {balance.name for balance in self.balances}, key=name_key)

    def position_of(self, name: str) -> Position:
        due = [line for line in self.transfers if line.is_due]
        return Position(
            Money(sum(line.amount.minor for line in due if line.payer == name), self.currency),
            Money(sum(line.amount.minor for line in due if line.payee == name), self.currency),
        )

    @property
    def has_claims(self) -> bool:
        return any(line.claim for line in self.transfers)

    @property
    def ranking(self) -> list[Result | Player]:
        return sorted(self.players, key=lambda player: (-player.result_minor, player.name))

    @property
    def total_in_minor(self) -> int:
        return sum(player.buy_in_minor for player in self.players)

    @property
    def total_out_minor(self) -> int:
        return sum(player.cash_out_minor for player in self.players)

    @property
    def discrepancy_minor(self) -> int:
        if not self.players:
            return sum(balance.amount.minor for balance in self.balances)
        return self.total_out_minor - self.total_in_minor

    @property
    def provisional(self) -> bool:
        return self.has_unbalanced_night or sum(balance.amount.minor for balance in self.balances) != 0

    @property
    def unpaid_minor(self) -> int:
        return sum(line.amount.minor for line in self.transfers if line.is_due)

    @property
    def is_settled(self) -> bool:
        return not self.provisional and (self.is_paid_elsewhere if self.superseded else not self.unpaid_minor)

    @property
    def unsettled(self) -> list[Balance]:
        """Who is left owed or owing by a provisional plan."""
        owed = {balance.name: balance.amount.minor for balance in self.balances}
        payments = (Payment(line.payer, line.payee, line.amount.minor) for line in self.transfers)
        return _ranked(left_after(owed, payments), self.currency)

    @property
    def warnings(self) -> list[Remark]:
        if self.has_unbalanced_night:
            return [
                Remark("unbalanced", "One night's pot does not balance, so these payments are provisional.")
            ]
        return balance_warnings(
            Money(self.discrepancy_minor, self.currency), is_absorbed=not self.provisional
        )

    @property
    def text(self) -> str:
        """For the group chat, in the reader's language."""
        days = ", ".join(date_format(day, "SHORT_DATE_FORMAT") for day in self.nights)
        heading = " · ".join(filter(None, [self.title or _("Poker settlement"), days]))
        if self.superseded and self.is_settled:
            payments = [_("This night was settled together with others.")]
        elif self.superseded:
            payments = [_("This night is being settled together with others. Ask the host for that link.")]
        else:
            payments = [_chat_line(line) for line in self.transfers]
        if not payments and not self.provisional:
            payments = [_("Nobody owes anything.")]
        warnings = [say(warning) for warning in self.warnings]
        if self.provisional and self.unsettled:
            warnings.append(" ".join([_("Left unsettled:"), ", ".join(map(_chat_balance, self.unsettled))]))
        results = list(map(_chat_balance, self.results or self.balances))
        costs = (
            [_("Shared costs, included in the payments:"), *map(_chat_cost, self.cost_lines)]
            if self.costs
            else []
        )
        # What makes the payments provisional is read before them.
        blocks = (
            [warnings, payments, results, costs] if self.provisional else [payments, results, costs, warnings]
        )
        return "\n\n".join("\n".join(block) for block in ([heading], *blocks) if block)


def signed(money: Money) -> str:
    return ("+" if money.minor > 0 else "") + format_money(money)


def sheet_of(source: Settlement | Game | Tab) -> Sheet:
    match source:
        case Settlement():
            currency = source.terms.currency
            lines = [
                Line(payer, payee, Money(minor, currency)) for payer, payee, minor in source.plan.payments
            ]
            balances = _ranked(source.balances, currency)
            return Sheet(
                currency=currency,
                balances=balances,
                transfers=lines,
                minimal=source.plan.minimal,
                players=source.players,
                costs=source.costs,
            )
        case Game():
            return _game_sheet(source)
        case Tab():
            return _tab_sheet(source)


def unpaid_debts(game: Game) -> Money:
    """What is still to be paid of a night or, if it is in a tab, of that tab."""
    transfers = (game.tab or game).transfers.all()
    return Money(sum(each.amount_minor for each in transfers if not each.paid_at), game.currency)


def link_shows(payee: Payee, currency: str) -> Literal["pix", "note", ""]:
    """What a guest who owes them sees. Pix codes are for reais alone."""
    if not payee.show_payment_details:
        return ""
    return "pix" if payee.pix_key and currency == PIX_CURRENCY else "note" if payee.payment_note else ""


def share_url(request: HttpRequest, shared: Game | Tab) -> str | None:
    return site_url(request) + SHARE_PATH.format(token=shared.share_token) if shared.share_token else None


def _game_sheet(game: Game) -> Sheet:
    players = list(game.players.all())
    payees = {each.name: each.payee for each in game.people}
    return Sheet(
        currency=game.currency,
        balances=_ranked(_balances(game), game.currency),
        transfers=_lines(game.transfers.all(), game.currency, payees, superseded=bool(game.tab_id)),
        minimal=game.minimal,
        players=players,
        title=game.title,
        nights=[game.played_on],
        superseded=bool(game.tab_id),
        is_paid_elsewhere=bool(game.tab_id) and not unpaid_debts(game).minor,
        costs=game.shared_costs,
    )


def _balances(game: Game) -> dict[str, int]:
    return with_costs({player.name: player.result_minor for player in game.players.all()}, game.shared_costs)


def _tab_sheet(tab: Tab) -> Sheet:
    games, transfers = list(tab.games.all())[::-1], list(tab.transfers.all())
    candidates = [
        *(person for game in games for person in game.people),
        *(tab.group.members.all() if tab.group else ()),
    ]
    payees = {
        each.name: each for each in candidates if each.has_payment_details
    }  # the member's, else the latest
    balances = Counter(balances_of(transfer.payment for transfer in transfers))
    unbalanced = [game for game in games if sum(each.result_minor for each in game.players.all())]
    for game in unbalanced:  # its transfers, which are all that the tab took over, leave the difference out
        balances.update(left_after(_balances(game), (transfer.payment for transfer in game.transfers.all())))
    return Sheet(
        currency=tab.currency,
        balances=_ranked({name: minor for name, minor in balances.items() if minor}, tab.currency),
        transfers=_lines(transfers, tab.currency, payees, superseded=False),
        minimal=tab.minimal,
        nights=[game.played_on for game in games],
        has_unbalanced_night=bool(unbalanced),
    )


def _lines(
    transfers: Iterable[Transfer], currency: str, payees: Mapping[str, Payee], *, superseded: bool
) -> list[Line]:
    lines = []
    for transfer in (each for each in transfers if not each.is_to_self):
        amount, payee = Money(transfer.amount_minor, currency), payees.get(transfer.payee)
        code, note = None, ""
        # A static code can be paid twice, so it is withdrawn as soon as the transfer is not due.
        if payee and payee.show_payment_details and not (transfer.paid_at or superseded):
            code = payment_code(payee.pix_key, payee.name, amount) if payee.pix_key else None
            note = payee.payment_note
        is_superseded = superseded and not transfer.paid_at
        claimed = None if superseded else transfer.claimed_minor
        lines.append(
            Line(
                transfer.payer,
                transfer.payee,
                amount,
                transfer.pk,
                transfer.paid_at,
                is_superseded,
                code,
                note,
                Claim(Money(claimed, currency), transfer.claimed_at) if claimed else None,
                transfer.claim_rejected,
            )
        )
    return lines


def _ranked(balances: Mapping[str, int], currency: str) -> list[Balance]:
    ordered = sorted(balances.items(), key=lambda item: (-item[1], item[0]))
    return [Balance(name, Money(minor, currency)) for name, minor in ordered]


def _chat_balance(balance: Balance) -> str:
    return f"{balance.name}: {signed(balance.amount)}"


def _chat_cost(cost: CostLine) -> str:
    return _("%(description)s: %(payer)s paid %(amount)s (%(shares)s)") % {
        "description": cost.description,
        "payer": cost.paid_by,
        "amount": format_money(cost.amount),
        "shares": ", ".join(f"{share.name} {format_money(share.amount)}" for share in cost.shares),
    }


def _chat_line(line: Line) -> str:
    template = (
        _("%(payer)s paid %(payee)s %(amount)s ✓") if line.paid else _("%(payer)s pays %(payee)s %(amount)s")
    )
    return template % {"payer": line.payer, "payee": line.payee, "amount": format_money(line.amount)}
