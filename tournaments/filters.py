"""Choosing tournaments: for the list, the statement, exports, and changes to many at once."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import reduce
from operator import or_
from uuid import UUID

from django.db import connection
from django.db.models import Q, QuerySet

from accounts.models import User
from core.currencies import EXPONENTS
from core.folding import name_key
from core.tables.amounts import parse_amount
from histories.networks import Network
from notes.selectors import tagged_tournaments

from .models import Tournament
from .statement.days import midnight_after, midnight_before
from .statement.labels import nameless
from .terms import Format, Status

SINGLE_TABLE = "single_table"
"""As a format to filter by: the tournaments whose own format is `sit_and_go`, and no others."""
WITHOUT_SPINS = "sit_and_go_without_spins"
"""As a format to filter by: what the statement means by Sit & Go."""
FAMILIES: dict[str, tuple[Format, ...]] = {
    Format.SIT_AND_GO.value: (Format.SIT_AND_GO, Format.BATTLE_ROYALE, Format.SPIN),
    WITHOUT_SPINS: (Format.SIT_AND_GO, Format.BATTLE_ROYALE),
    SINGLE_TABLE: (Format.SIT_AND_GO,),
}
UNCONFIRMED = "none"
_LABEL = re.compile(
    r"(?P<format>[^\d$€£¥₹]*?) ?(?P<price>(?:[a-z]{0,2}[$¥]|[€£₹]|\b(?:usdt|play)) ?\d[\d.,]{0,12})? ?"
    r"(?:(?P<players>\d[\d.,]{0,8}) (?:players?|jogador(?:es)?))?"
)

OUTCOMES = {
    "profit": Q(status=Status.FINAL, result_minor__gt=0),
    "loss": Q(status=Status.FINAL, result_minor__lt=0),
    "even": Q(status=Status.FINAL, result_minor=0),
    "itm": Q(status=Status.FINAL, itm=True),
    "no_cash": Q(status=Status.FINAL, itm=False),
    "undetermined": Q(status=Status.FINAL, itm=None) & ~Q(format=Format.BONUS),
}


@dataclass(frozen=True, kw_only=True)
class Criteria:
    """None asks for nothing. Days are those on which tournaments ended, and both ends of a range are in it."""

    search: str | None = None
    tag: str | None = None
    room: str | None = None
    currency: str | None = None
    status: str | None = None
    outcome: str | None = None
    tournament_format: str | None = None
    confirmed_by: str | None = None
    note: str | None = None
    table_size: int | None = None
    field: int | None = None
    buy_in: Decimal | None = None
    buy_in_min: Decimal | None = None
    buy_in_max: Decimal | None = None
    first_day: date | None = None
    last_day: date | None = None
    updated_since: datetime | None = None
    ids: Collection[UUID] | None = None


def matching(owner: User, criteria: Criteria) -> QuerySet[Tournament]:
    """Hidden freerolls are included."""
    return Tournament.objects.filter(*_conditions(criteria, owner), owner=owner)


def format_in_statement(wanted: str | None) -> str | None:
    """The statement's Sit & Go leaves Spins out."""
    return WITHOUT_SPINS if wanted == Format.SIT_AND_GO else wanted


def noted(code: str) -> Q:
    """SQLite cannot look into a JSON list, so there this reads its text."""
    if connection.features.supports_json_field_contains:
        return Q(notes__contains=[{"code": code.lower()}])
    return Q(notes__icontains=f'"code": "{code}"')


def _conditions(criteria: Criteria, owner: User) -> Iterator[Q]:
    plain = {name: getattr(criteria, name) for name in ("room", "currency", "status", "table_size", "field")}
    plain |= {"updated_at__gte": criteria.updated_since, "pk__in": criteria.ids}
    yield Q(**{lookup: value for lookup, value in plain.items() if value not in (None, "")})

    if criteria.search:
        yield _called(name_key(criteria.search))
    if criteria.tag:
        yield tagged_tournaments(owner.pk, criteria.tag)
    if criteria.outcome:
        yield OUTCOMES[criteria.outcome]
    if wanted := criteria.tournament_format:
        yield Q(format__in=FAMILIES.get(wanted, [wanted]))
    if criteria.note:
        yield noted(criteria.note)
    if criteria.confirmed_by:
        yield Q(confirmed_by="" if criteria.confirmed_by == UNCONFIRMED else criteria.confirmed_by)
    if criteria.first_day:
        yield Q(ended_at__gte=midnight_before(criteria.first_day, owner.zone))
    if criteria.last_day:
        yield Q(ended_at__lt=midnight_after(criteria.last_day, owner.zone))
    yield _buy_in_between(criteria.buy_in, criteria.buy_in)
    yield _buy_in_between(criteria.buy_in_min, criteria.buy_in_max)


def _called(text: str) -> Q:
    """By name, by number as the rooms and their file names write it, or by the label of one that has no name."""
    number = re.fullmatch(r"(?:tournament |torneio )?[#t]? ?(\d+)", text)
    return Q(name_key__contains=text) | (Q(number__contains=number[1]) if number else Q()) | _labelled(text)


def _labelled(text: str) -> Q:
    """Any of the parts of a label such as "Spin & Go · $0.50 · 3 players", with or without the dots."""
    parts = _LABEL.fullmatch(" ".join(text.replace("·", " ").split()))
    if not parts or not any(parts.groups()):
        return Q()
    names = ((each, nameless(each, network)) for each in Format for network in Network)
    found = Q(name_key=None, format__in={each for each, name in names if parts["format"] in name_key(name)})
    if parts["price"]:
        written = parse_amount(parts["price"])
        prices = [_buy_in_between(price, price) for price in written.values.values()] if written else []
        found &= reduce(or_, prices, Q(pk=None))
    if parts["players"]:
        found &= Q(field=int(re.sub(r"\D", "", parts["players"])))
    return found


def _buy_in_between(low: Decimal | None, high: Decimal | None) -> Q:
    """In each tournament's own currency, whose minor unit need not be a hundredth."""
    if low is None and high is None:
        return Q()

    def between(exponent: int) -> Q:
        above = Q() if low is None else Q(buy_in_minor__gte=math.ceil(low.scaleb(exponent)))
        return above & (Q() if high is None else Q(buy_in_minor__lte=math.floor(high.scaleb(exponent))))

    unusual = defaultdict(list)
    for code, exponent in EXPONENTS.items():
        if exponent != 2:
            unusual[exponent].append(code)
    condition = between(2) & ~Q(currency__in=[code for codes in unusual.values() for code in codes])
    for exponent, codes in unusual.items():
        condition |= between(exponent) & Q(currency__in=codes)
    return condition
