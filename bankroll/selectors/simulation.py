"""What a simulation draws on: logged sessions, imported tournaments and sittings of imported cash."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from math import inf
from typing import Any

from django.db.models import Q

from accounts.models import User
from bankroll.arithmetic.played import Played
from bankroll.arithmetic.simulation import Simulation, simulate
from bankroll.arithmetic.uncertainty import Sample
from bankroll.facts import minor
from bankroll.limits import HORIZON
from bankroll.terms import SessionKind, Source
from cash.played import Hands, between, joined, sittings_of, span_of
from cash.selectors import played_by_place
from core.errors import Refusal, about
from core.intervals import FEWEST_ROWS
from core.remarks import Remark
from core.sql import plain_rows
from tournaments.models import Tournament
from tournaments.statement.days import midnight_after, midnight_before
from tournaments.statement.risk import Result, with_days_joined
from tournaments.terms import Format, Status

from .imported_cash import given_way, imported_cash
from .records import counted_sessions
from .rooms import imported_in_room
from .sessions import as_played, currencies, most_played, sessions

_OF_SESSIONS_ONLY = ("game", "stakes", "search")


@dataclass
class History:
    """In one currency. Each session, tournament and sitting is one draw."""

    sessions: Played = field(default_factory=lambda: Played([]))
    tournaments: list[Result] = field(default_factory=list)
    sittings: list[tuple[int, int]] = field(default_factory=list)
    """The result and the minutes of each."""

    def __len__(self) -> int:
        return sum(self.counts.values())

    @property
    def counts(self) -> dict[str, int]:
        return {name: len(draws) for name, draws in vars(self).items()}

    @property
    def results(self) -> list[int]:
        imported = [each.result for each in self.tournaments] + [result for result, _ in self.sittings]
        return [*self.sessions.result.tolist(), *imported]

    @property
    def sample(self) -> Sample:
        logged, paid = self.sessions.sample, [each for each in self.tournaments if each.investment]
        return Sample(
            tournaments=logged.tournaments + len(self.tournaments),
            paid_results=logged.paid_results + [each.result for each in paid],
            paid_costs=logged.paid_costs + [each.investment for each in paid],
            fields=logged.fields + [each.field for each in paid if each.field],
            cash_results=logged.cash_results + [result for result, _ in self.sittings],
            cash_minutes=logged.cash_minutes + [minutes for _, minutes in self.sittings],
        )


@dataclass(frozen=True)
class Forecast:
    currency: str | None
    sessions: int
    horizon: int
    seed: int
    bankroll: int | None
    simulation: Simulation
    warnings: list[Remark]
    source: str = Source.SESSIONS
    drawn_on: dict[str, int] = field(default_factory=dict)

    @property
    def rough(self) -> bool:
        return bool(self.warnings)


def session_simulation(
    owner: User,
    *,
    source: str = "",
    currency: str | None = None,
    bankroll: Decimal | None = None,
    horizon: int = 100,
    seed: int = 0,
    **filters: Any,
) -> Forecast:
    """With no `source`, it draws on logged sessions if they are enough, and otherwise on everything."""
    with about("horizon"):
        HORIZON.check(horizon)
    source = source or _usual_source(owner, currency, filters)
    currency, history = _history(owner, source, currency, filters)
    funds = minor(bankroll, currency, "bankroll") if currency and bankroll is not None else None
    simulation = simulate(history.results, horizon=horizon, bankroll=funds, seed=seed)
    warnings = history.sample.warnings()
    return Forecast(
        currency, len(history), horizon, seed, funds, simulation, warnings, source, history.counts
    )


def _usual_source(owner: User, currency: str | None, filters: dict[str, Any]) -> Source:
    currency = currency or most_played(owner, currencies(owner), filters)
    are_enough = sessions(owner, currency=currency, **filters).count() >= FEWEST_ROWS
    return Source.SESSIONS if are_enough or any(map(filters.get, _OF_SESSIONS_ONLY)) else Source.ALL


def _history(
    owner: User, source: str, currency: str | None, filters: dict[str, Any]
) -> tuple[str | None, History]:
    """By default, in the currency that has the most to draw on."""
    if source == Source.SESSIONS:
        currency = currency or most_played(owner, currencies(owner), filters)
        return currency, History(as_played(sessions(owner, currency=currency, **filters)))
    if any(map(filters.get, _OF_SESSIONS_ONLY)):
        raise Refusal(
            "filter_needs_sessions",
            "Game, stakes and search find only logged sessions. Clear them, or draw on sessions alone.",
        ).about("source")
    filters = {name: value for name, value in filters.items() if name not in _OF_SESSIONS_ONLY}
    found = _histories(owner, with_sessions=source == Source.ALL, currency=currency, **filters)
    currency = currency or max(sorted(found), key=lambda code: len(found[code]), default=None)
    return currency, found.get(currency or "", History())


def _histories(
    owner: User,
    *,
    with_sessions: bool,
    currency: str | None,
    kind: str = "",
    room: str = "",
    first_day: date | None = None,
    last_day: date | None = None,
) -> dict[str, History]:
    """By currency. Play that was both logged and imported is there once."""
    where = (imported_in_room(owner, room) if room else Q()) & (Q(currency=currency) if currency else Q())
    opens = midnight_before(first_day, owner.zone) if first_day else None
    closes = midnight_after(last_day, owner.zone) if last_day else None
    found: dict[str, History] = defaultdict(History)

    if with_sessions:
        cash = imported_cash(owner, where)
        hands = {place: each.hands_told_once for place, each in cash.items()}
        chosen = sessions(
            owner, currency=currency, kind=kind, room=room, first_day=first_day, last_day=last_day
        )
        logged = (chosen & counted_sessions(owner)).exclude(pk__in=[each.pk for each in given_way(cash)])
        for code in logged.order_by().values_list("currency", flat=True).distinct():
            found[code].sessions = as_played(logged.filter(currency=code))
    else:
        hands = played_by_place(owner, where)
    if kind != SessionKind.TOURNAMENT:
        span = (opens.timestamp() if opens else -inf, closes.timestamp() - 1 if closes else inf)
        for code in {code for _room, code in hands}:
            at_all_rooms = joined(each for (_room, its), each in hands.items() if its == code)
            found[code].sittings = _sittings(at_all_rooms[between(at_all_rooms, *span)])
    if kind != SessionKind.CASH:
        started = (Q(started_at__gte=opens) if opens else Q()) & (Q(started_at__lt=closes) if closes else Q())
        for code, results in _tournaments(owner, where & started).items():
            found[code].tournaments = results
    return found


def _sittings(hands: Hands) -> list[tuple[int, int]]:
    spans = ((run, *span_of(hands, run)) for run in sittings_of(hands))
    return [(int(hands["net"][run].sum()), (end - start) // 60) for run, start, end in spans]


def _tournaments(owner: User, where: Q) -> dict[str, list[Result]]:
    """By currency. A room's bonus was not played, so it is no draw."""
    final = Tournament.objects.filter(where, owner=owner, status=Status.FINAL)
    played = final.exclude(format=Format.BONUS).exclude(currency="").order_by("ended_at", "number", "network")
    rows = played.values_list(
        "currency", "investment_minor", "result_minor", "field", "number", "flight_number"
    )
    found = defaultdict(list)
    for code, cost, result, entrants, number, flight in plain_rows(rows):
        found[code].append(Result(cost, result, field=entrants, number=number, flight_number=flight))
    return {code: with_days_joined(results) for code, results in found.items()}
