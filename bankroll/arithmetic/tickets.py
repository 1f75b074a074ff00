"""A ticket is not cash: winning one adds nothing to a balance, and entering with one takes nothing."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple


class Event(NamedTuple):
    """An imported tournament, with unknown amounts as zero."""

    number: str
    status: str
    is_bonus: bool
    started_at: float
    ended_at: float
    buy_in: int
    investment: int
    cash: int
    tickets: int
    cost_is_known: bool = True


class Ticket(NamedTuple):
    name: str
    value: int | None
    won_in: str
    won_at: float


class TicketEntry(NamedTuple):
    """A tournament whose first entry was paid with a ticket. Re-entries are cash."""

    number: str
    value: int
    assumed: bool


@dataclass(frozen=True)
class Wallet:
    held: list[Ticket]
    entries: dict[str, TicketEntry]


def tickets_of(event: Event, listed: Sequence[tuple[str, int | None]]) -> list[Ticket]:
    """The tickets that the files list, unless a confirmed result has changed what they are worth."""
    if sum(value or 0 for _, value in listed) != event.tickets:
        listed = [(listed[0][0] if listed else "", event.tickets)] if event.tickets else []
    return [Ticket(name, value, event.number, event.ended_at) for name, value in listed]


def spend(tickets: Iterable[Ticket], events: Iterable[Event], said: Mapping[str, bool]) -> Wallet:
    """What the player has `said` comes first. Then a ticket is assumed to pay the next entry of its value."""
    unspent: dict[int | None, deque[Ticket]] = defaultdict(deque)
    for ticket in sorted(tickets, key=attrgetter("won_at")):
        unspent[ticket.value].append(ticket)

    def take(value: int | None, event: Event, by: float) -> bool:
        pile = unspent.get(value)
        if pile and pile[0].won_at <= by and pile[0].won_in != event.number:
            pile.popleft()
            return True
        return False

    entries = {}
    candidates = [event for event in events if event.buy_in in unspent or event.number in said]
    for event in sorted(candidates, key=lambda event: (event.number not in said, event.started_at)):
        if said.get(event.number):
            # The player may have registered late, or with a ticket that no file values, or shows at all.
            value = min(event.buy_in or event.investment, event.investment)
            if not take(value, event, event.ended_at):
                take(None, event, event.ended_at)
            entries[event.number] = TicketEntry(event.number, value, assumed=False)
        elif _may_be_assumed(event, said) and take(event.buy_in, event, event.started_at):
            entries[event.number] = TicketEntry(event.number, event.buy_in, assumed=True)
    held = sorted((ticket for pile in unspent.values() for ticket in pile), key=attrgetter("won_at"))
    return Wallet(held, entries)


def _may_be_assumed(event: Event, said: Mapping[str, bool]) -> bool:
    """Not of a later day, which has a buy-in but cost nothing."""
    return event.number not in said and 0 < event.buy_in <= event.investment
