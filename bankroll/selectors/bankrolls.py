"""Bankrolls are derived on reading, so no import, correction or deletion can leave one out of date."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from uuid import UUID, uuid5

from django.http import Http404
from django.utils import timezone

from accounts.models import User
from bankroll.arithmetic.balances import Balance, Day, Movement, balance, history
from bankroll.arithmetic.falls import drawdown_of_play
from bankroll.arithmetic.reserve import NEEDS_BALANCE, Fit, Reserve
from bankroll.arithmetic.tickets import TicketEntry, Wallet, spend
from bankroll.models import ReserveRule
from bankroll.rooms import room_label
from bankroll.terms import Part
from core.drawdown import Drawdown
from core.money import Money
from core.remarks import Remark
from tournaments.models import Tournament
from tournaments.terms import Status

from .records import Records, fetch
from .rooms import find_room, places


@dataclass(frozen=True)
class Outside:
    """Imported tournaments that are shown beside the balance, and are not in it."""

    tournaments: int
    cost: int
    winnings: int
    cost_unknown: int
    """How many of them add nothing to `cost`, because no file shows it."""


@dataclass
class Bankroll:
    """Amounts are minor units of `currency`."""

    owner: User
    room: str
    currency: str
    records: Records
    rule: ReserveRule | None

    @property
    def id(self) -> UUID:
        return bankroll_id(self.owner, self.room, self.currency)

    @property
    def label(self) -> str:
        return room_label(self.room)

    @property
    def has_imports(self) -> bool:
        return bool(self.records.events) or self.records.has_cash_hands

    @cached_property
    def balance(self) -> Balance:
        return balance(self._movements)

    @property
    def in_play(self) -> int:
        """Paid in running sessions. The balance does not know of it until they finish."""
        return sum(running.cost_minor for running in self.records.running)

    @property
    def stated_at(self) -> datetime | None:
        at = self.balance.stated_at
        return None if at is None else datetime.fromtimestamp(at, UTC)

    @cached_property
    def history(self) -> list[Day]:
        return history(self._movements, self.owner.zone)

    @cached_property
    def drawdown(self) -> Drawdown:
        hands = self.records.hands_told_once
        return drawdown_of_play(self._movements, hands["at"], hands["net"])

    @cached_property
    def wallet(self) -> Wallet:
        excluded = Status.EXCLUDED.value
        entered = (event for event in self.records.events if event.status != excluded)
        return spend(self.records.tickets, entered, self.records.paid_with_ticket)

    @property
    def ticket_entries(self) -> list[TicketEntry]:
        return list(self.wallet.entries.values())

    @cached_property
    def pending(self) -> Outside:
        return self._outside(Status.PENDING)

    @cached_property
    def excluded(self) -> Outside:
        return self._outside(Status.EXCLUDED)

    @cached_property
    def reserve(self) -> Reserve:
        final = Status.FINAL.value
        costs = [
            each.investment for each in self.records.events if each.status == final and not each.is_bonus
        ]
        costs += [each.entry_cost for each in self.records.movements if each.part is Part.TOURNAMENTS]
        return Reserve(
            currency=self.currency,
            balance=self.balance.total if self.balance.is_known else None,
            rule_buy_ins=self.rule.buy_ins if self.rule else None,
            reference_buy_in=self.rule.reference_buy_in_minor if self.rule else None,
            mean_investment=Fraction(sum(costs), len(costs)) if costs else None,
        )

    @property
    def warnings(self) -> list[Remark]:
        remarks = [] if self.balance.is_known else [NEEDS_BALANCE]
        if assumed := sum(entry.assumed for entry in self.ticket_entries):
            remarks.append(
                Remark(
                    "ticket_assumed",
                    "Entries assumed to be paid with a ticket of the same value: %(count)s. "
                    "If you paid one in cash, say so.",
                    count=assumed,
                )
            )
        if undecided := sum(not overlap.session.counted for overlap in self.records.overlaps):
            remarks.append(
                Remark(
                    "session_overlaps_hands",
                    "Logged sessions during which imported hands were played: %(count)s. Both are in this balance, "
                    "so the same money may count twice. Choose which to count.",
                    count=undecided,
                )
            )
        if self.has_imports and self.records.namesakes:
            remarks.append(
                Remark(
                    "room_has_other_names",
                    "You also keep this room as %(names)s. Its imports are counted here, so play that you logged "
                    "there may count twice. Merge the rooms if they are one account.",
                    names=", ".join(self.records.namesakes),
                )
            )
        if ahead := self._dated_ahead():
            remarks.append(
                Remark(
                    "dated_ahead",
                    "Records dated after today are already in this balance: %(count)s. Check their dates.",
                    count=ahead,
                )
            )
        return remarks

    def _dated_ahead(self) -> int:
        """A day ahead, because a session that is logged at its start ends later."""
        tomorrow = (timezone.now() + timedelta(days=1)).timestamp()
        return sum(movement.at > tomorrow for movement in self.records.movements)

    @cached_property
    def _movements(self) -> list[Movement]:
        tickets = {number: entry.value for number, entry in self.wallet.entries.items()}
        final, part = Status.FINAL.value, Part.TOURNAMENTS
        logged = [
            each._replace(entry_cost=max(0, each.entry_cost - tickets[each.number]))
            if each.number in tickets
            else each
            for each in self.records.movements
        ]
        return logged + [
            Movement(
                each.ended_at, part, each.cash, each.investment - tickets.get(each.number, 0), each.started_at
            )
            for each in sorted(
                self.records.events, key=attrgetter("number")
            )  # to break ties as the statement does
            if each.status == final
        ]

    def _outside(self, status: Status) -> Outside:
        logged = self.records.logged_numbers
        events = [each for each in self.records.events if each.status == status and each.number not in logged]
        cost, winnings = (
            sum(each.investment for each in events),
            sum(each.cash + each.tickets for each in events),
        )
        return Outside(len(events), cost, winnings, sum(not each.cost_is_known for each in events))


def bankrolls(owner: User) -> list[Bankroll]:
    """By currency, then by room."""
    records = fetch(owner)
    rules = {(rule.room, rule.currency): rule for rule in ReserveRule.objects.filter(owner=owner)}
    return [Bankroll(owner, *place, records[place], rules.get(place)) for place in places(owner)]


def bankroll(owner: User, pk: UUID | str) -> Bankroll:
    for room, currency in places(owner):
        if str(bankroll_id(owner, room, currency)) == str(pk):
            return bankroll_at(owner, room=room, currency=currency)
    raise Http404


def bankroll_at(owner: User, *, room: str, currency: str, before: datetime | None = None) -> Bankroll:
    """As it is now, or as it stood just `before` a moment. One that was never used is empty."""
    room = find_room(owner, room, currency) or room
    rule = ReserveRule.objects.filter(owner=owner, room=room, currency=currency).first()
    return Bankroll(owner, room, currency, fetch(owner, (room, currency), before)[room, currency], rule)


def entry_fit(owner: User, *, room: str, entry: Money, before: datetime | None = None) -> Fit:
    """Does this entry fit the player's own rule? With `before`, did it fit the balance of that moment?"""
    return bankroll_at(owner, room=room, currency=entry.currency, before=before).reserve.fit(entry.minor)


def ticket_entry(tournament: Tournament) -> TicketEntry | None:
    """Whether it was paid with a ticket, as the player said or as assumed."""
    found = bankroll_at(tournament.owner, room=tournament.room, currency=tournament.currency)
    return found.wallet.entries.get(tournament.number)


def bankroll_id(owner: User, room: str, currency: str) -> UUID:
    return uuid5(owner.pk, f"{currency} {room}")
