from collections import defaultdict
from dataclasses import dataclass, fields
from datetime import date, datetime
from decimal import Decimal
from math import ceil, floor
from typing import Any

from django.db.models import F, Q, QuerySet, Sum

from accounts.models import User
from core.remarks import Remark
from core.sql import raw_bytes
from hands.models import GAME, POSITION, Hand
from hands.positions import Position
from hands.selectors.luck import count_and_percentile
from hands.selectors.search import HandSearch, matching_hands
from histories.chips import CHIP
from imports.upgrading import incomplete, read_by_earlier_rules
from tournaments.statement.days import midnight_after, midnight_before

from .models import CashDay, unpacked
from .played import Hands, between, joined
from .statement import Statement, Sums, add_up

Place = tuple[str, str]
"""A room and a currency."""

_FOREVER = 2**40
SEND_AGAIN = Remark(
    "cash_was_skipped", "Earlier imports skipped your cash hands. Send those files again to add them."
)


@dataclass(frozen=True, kw_only=True)
class Scope:
    """None asks for nothing. Both ends of a range are in it."""

    currency: str | None = None
    room: str | None = None
    game: str | None = None
    big_blind: Decimal | None = None
    table_size: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    since: datetime | None = None
    until: datetime | None = None

    def span(self, owner: User) -> tuple[int, int]:
        """In Unix time."""
        start = ceil(self.since.timestamp()) if self.since else 0
        end = floor(self.until.timestamp()) if self.until else _FOREVER
        if self.first_day:
            start = max(start, int(midnight_before(self.first_day, owner.zone).timestamp()))
        if self.last_day:
            end = min(end, int(midnight_after(self.last_day, owner.zone).timestamp()) - 1)
        return start, end

    @property
    def big_blind_minor(self) -> int | None:
        return None if self.big_blind is None else round(self.big_blind * CHIP)


@dataclass(frozen=True)
class Stake:
    game: str
    small_blind: int
    big_blind: int
    totals: Sums


@dataclass(frozen=True)
class Report:
    currency: str | None
    currencies: list[str]
    """The most played first."""
    statement: Statement
    by_stakes: list[Stake]
    by_position: dict[str, Sums]
    """In order of action. The key is empty for hands with no positions."""
    warnings: list[Remark]
    all_ins: int = 0
    """Those that `adjusted` counts at what they were worth."""
    luck_percentile: float | None = None


def days_in(owner: User, scope: Scope) -> QuerySet[CashDay]:
    start, end = scope.span(owner)
    wanted = {"currency": scope.currency, "room": scope.room}
    days = CashDay.objects.filter(owner=owner, last_at__gte=start, first_at__lte=end)
    return days.filter(**{name: value for name, value in wanted.items() if value})


def cash_statement(owner: User, **criteria: Any) -> Report:
    """In one currency. It takes the fields of `Scope`."""
    held = currencies(owner)
    asked = criteria.pop("currency", None)
    currency = asked or next(iter(_currencies(days_in(owner, Scope(**criteria))) or held), None)
    scope = Scope(currency=currency, **criteria)
    days = days_in(owner, scope)
    found = add_up(_chosen(_played(days), scope, owner), owner.zone)
    small_blinds = dict(days.values_list("big_blind_minor", "small_blind_minor").distinct())
    seats = {POSITION.words[code]: sums for code, sums in found.by_position.items()}
    is_outdated = read_by_earlier_rules().filter(pk__in=days.values("dossier")).exists()
    return Report(
        currency,
        held,
        found,
        [
            Stake(GAME.words[game], small_blinds.get(big_blind, big_blind // 2), big_blind, sums)
            for (big_blind, game), sums in found.by_big_blind.items()
        ],
        {name: seats[name] for name in (*Position, "") if name in seats},
        reminders(owner) + (incomplete(owner) if is_outdated else []),
        *count_and_percentile(stored_hands(owner, scope), in_big_blinds=False),
    )


def stored_hands(owner: User, scope: Scope) -> QuerySet[Hand]:
    """Those that the hero only watched too."""
    wanted = {"game": scope.game, "big_blind": scope.big_blind_minor, "table_size": scope.table_size}
    return Hand.objects.filter(
        dossier__in=days_in(owner, scope).values("dossier__public_id"),
        played_at__range=scope.span(owner),
        **{name: value for name, value in wanted.items() if value not in (None, "")},
    )


def cash_hands(owner: User, *, number: str = "", **criteria: Any) -> tuple[QuerySet[Hand], list[Remark]]:
    """Those in which the hero was dealt in, each with its `room` and `currency`, and how the cards were read.

    It takes the fields of `Scope` and of `HandSearch`.
    """
    scope = Scope(**{each.name: criteria.pop(each.name, None) for each in fields(Scope)})
    found, remarks = matching_hands(owner.pk, stored_hands(owner, scope), HandSearch(**criteria))
    found = found.filter(Q(number__endswith=number.lstrip("#").upper()) if number else Q())
    return found.annotate(**{name: F(f"dossier__cash_day__{name}") for name in ("room", "currency")}), remarks


def played_by_place(owner: User, where: Q | None = None) -> dict[Place, Hands]:
    """`where` may ask for any field of a `CashDay`."""
    parts = defaultdict(list)
    days = CashDay.objects.filter(where or Q(), owner=owner, hand_count__gt=0).order_by("first_at")
    with raw_bytes():
        for room, currency, packed in days.values_list("room", "currency", "packed"):
            parts[room, currency].append(unpacked(packed))
    return {place: joined(own) for place, own in parts.items()}


def currencies(owner: User) -> list[str]:
    """The most played first."""
    return _currencies(CashDay.objects.filter(owner=owner))


def has_cash(owner: User) -> bool:
    return CashDay.objects.filter(owner=owner, hand_count__gt=0).exists()


def reminders(owner: User) -> list[Remark]:
    """Until some cash has been imported."""
    if has_cash(owner):
        return []
    reports = owner.imports.filter(problems__icontains="cash_game").values_list("problems", flat=True)
    return [SEND_AGAIN] * any(each["code"] == "cash_game" for problems in reports for each in problems)


def _currencies(days: QuerySet[CashDay]) -> list[str]:
    counts = days.filter(hand_count__gt=0).values_list("currency").annotate(hands=Sum("hand_count"))
    return [currency for currency, _ in counts.order_by("-hands", "currency")]


def _played(days: QuerySet[CashDay]) -> Hands:
    with raw_bytes():
        return joined(map(unpacked, days.order_by("first_at").values_list("packed", flat=True)))


def _chosen(hands: Hands, scope: Scope, owner: User) -> Hands:
    hands = hands[between(hands, *scope.span(owner))]
    game = GAME.codes[scope.game] if scope.game else None
    for name, value in {
        "game": game,
        "big_blind": scope.big_blind_minor,
        "table_size": scope.table_size,
    }.items():
        hands = hands if value is None else hands[hands[name] == value]
    return hands
