"""Everything that bears on a balance, fetched in a fixed number of queries and sorted by bankroll."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from bankroll.arithmetic.balances import Movement
from bankroll.arithmetic.tickets import Event, Ticket, tickets_of
from bankroll.models import Entry, RunningSession, Session, TicketUse
from bankroll.rooms import NETWORKS, RoomNames
from bankroll.terms import EntryKind, Part, SessionKind
from cash.played import Hands, as_hands, between, results_between
from core.sql import UnixTime, plain_rows
from histories.networks import Network
from tournaments.models import Tournament
from tournaments.terms import Format, Status

from .imported_cash import ImportedCash, Overlap, given_way, imported_cash
from .rooms import room_names

Place = tuple[str, str]

_ENTRY_PARTS: dict[str, Part] = {
    EntryKind.BALANCE: Part.OPENING,
    EntryKind.DEPOSIT: Part.DEPOSITS,
    EntryKind.WITHDRAWAL: Part.WITHDRAWALS,
    EntryKind.ADJUSTMENT: Part.ADJUSTMENTS,
    EntryKind.RAKEBACK: Part.RAKEBACK,
}


@dataclass
class Records:
    movements: list[Movement] = field(default_factory=list)
    """Of entries and logged sessions."""
    events: list[Event] = field(default_factory=list)
    tickets: list[Ticket] = field(default_factory=list)
    paid_with_ticket: dict[str, bool] = field(default_factory=dict)
    logged_numbers: set[str] = field(default_factory=set)
    """Tournaments of this network that a logged session accounts for."""
    running: list[RunningSession] = field(default_factory=list)
    overlaps: list[Overlap] = field(default_factory=list)
    hands_told_once: Hands = field(default_factory=lambda: as_hands([]))
    has_cash_hands: bool = False
    namesakes: list[str] = field(default_factory=list)
    """The player's other names for the online room whose imports are here."""


def counted_sessions(owner: User, names: RoomNames | None = None) -> QuerySet[Session]:
    """A session that names a final imported tournament gives way to it, so that it counts once."""
    final = Tournament.objects.filter(owner=owner, status=Status.FINAL, number=OuterRef("tournament_number"))
    names, repeated = names or room_names(owner), Q()
    for network in Network:
        repeated |= Q(Exists(final.filter(network=network)), room__in=sorted(names.on_network(network)))
    return Session.objects.filter(Q(tournament_number="") | ~repeated, owner=owner)


def fetch(owner: User, only: Place | None = None, before: datetime | None = None) -> dict[Place, Records]:
    names = room_names(owner)
    where = Q(room=only[0], currency=only[1]) if only else Q()
    imported = Q(room__in=names.imported_into(only[0]), currency=only[1]) if only else Q()
    records: dict[Place, Records] = defaultdict(Records)
    _add_entries(records, Entry.objects.filter(where, owner=owner))
    for running in RunningSession.objects.filter(where, owner=owner) if before is None else ():
        records[running.room, running.currency].running.append(running)
    cash = imported_cash(owner, imported, names)
    sessions = counted_sessions(owner, names).filter(where)
    _add_sessions(records, sessions.exclude(pk__in=[each.pk for each in given_way(cash)]))
    for place, played in cash.items():
        _add_cash(records[place], played, owner, before)
    tournaments = Tournament.objects.filter(imported, owner=owner).exclude(currency="")
    _add_tournaments(records, tournaments.filter(ended_at__lt=before) if before else tournaments, names)

    said = list(TicketUse.objects.filter(owner=owner))
    numbered = Session.objects.filter(owner=owner).exclude(tournament_number="")
    logged = list(numbered.order_by().values_list("room", "tournament_number"))
    for (room, _), found in records.items():
        for online in names.imported_into(room):
            network = Network(NETWORKS[online])
            rooms = names.on_network(network)
            found.paid_with_ticket |= {
                use.number: use.paid_with_ticket for use in said if use.network == network
            }
            found.logged_numbers |= {number for its, number in logged if its in rooms}
        found.namesakes = names.namesakes(room)
        if before:
            found.movements = [each for each in found.movements if each.at < before.timestamp()]
    return records


def _add_entries(records: dict[Place, Records], entries: QuerySet[Entry]) -> None:
    rows = entries.reverse().values_list("room", "currency", "effective_at", "kind", "amount_minor")
    for room, currency, at, kind, amount in rows:
        signed = -amount if kind == EntryKind.WITHDRAWAL else amount
        records[room, currency].movements.append(Movement(at.timestamp(), _ENTRY_PARTS[kind], signed))


def _add_sessions(records: dict[Place, Records], sessions: QuerySet[Session]) -> None:
    rows = sessions.reverse().values_list(
        *("room", "currency", "kind", UnixTime("started_at"), "minutes"),
        *("cost_minor", "other_costs_minor", "result_minor", "tournament_number"),
    )
    for room, currency, kind, start, minutes, cost, other_costs, result, number in plain_rows(rows):
        end = start + 60 * (minutes or 0)
        if kind == SessionKind.CASH:
            movement = Movement(end, Part.CASH, result)
        else:
            entry_cost = cost - other_costs
            movement = Movement(end, Part.TOURNAMENTS, result + entry_cost, entry_cost, start, number)
        records[room, currency].movements.append(movement)


def _add_cash(records: Records, cash: ImportedCash, owner: User, before: datetime | None) -> None:
    """Each hand counts from its own time, so they are added up only between stated balances."""
    cuts = [each.at for each in records.movements if each.part is Part.OPENING]
    cuts += [before.timestamp() - 0.001] if before else []
    records.movements += (
        Movement(at, Part.CASH, net, is_sum_of_hands=True)
        for at, net in results_between(cash.hands, cuts, owner.zone)
    )
    records.overlaps, records.has_cash_hands = cash.overlaps, True
    hands = cash.hands_told_once
    records.hands_told_once = hands[between(hands, 0, cuts[-1])] if before else hands


def _add_tournaments(
    records: dict[Place, Records], tournaments: QuerySet[Tournament], names: RoomNames
) -> None:
    # Few tournaments win a ticket, and decoding the empty lists of the rest would be most of the work.
    winners = tournaments.filter(status=Status.FINAL).exclude(tickets_minor=0, tickets_won=[]).order_by()
    listed: dict[tuple[str, str], list[dict[str, Any]]] = {
        (room, number): won for room, number, won in winners.values_list("room", "number", "tickets_won")
    }
    bonus, booked_as = Format.BONUS.value, {room: names.booked_as(room) for room in NETWORKS}
    rows = tournaments.order_by().values_list(
        *("room", "currency", "number", "status", "format", UnixTime("started_at"), UnixTime("ended_at")),
        *("buy_in_minor", "investment_minor", "cash_minor", "tickets_minor"),
    )
    for room, currency, number, status, its_format, start, end, buy_in, paid, cash, tickets in plain_rows(
        rows
    ):
        event = Event(
            number,
            status,
            its_format == bonus,
            start,
            end,
            buy_in or 0,
            paid or 0,
            cash or 0,
            tickets or 0,
            paid is not None,
        )
        found = records[booked_as[room], currency]
        found.events.append(event)
        if (won := listed.get((room, number))) is not None:
            found.tickets += tickets_of(event, [(each["name"], each["value_minor"]) for each in won])
