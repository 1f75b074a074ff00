from collections.abc import Collection
from decimal import Decimal
from typing import Any

from django.db.models import Count, Max, Min, Q, QuerySet

from accounts.models import User
from core.errors import about
from overview.arithmetic.conversion import Converter
from overview.arithmetic.rates import Rate, require_real_money
from overview.models import ExchangeRate


def exchange_rates(owner: User, *, currency: str | None = None) -> QuerySet[ExchangeRate]:
    """The latest first. A `currency` may be on either side."""
    either_side = Q(from_currency=currency) | Q(to_currency=currency) if currency else Q()
    return ExchangeRate.objects.filter(either_side, owner=owner)


def pairs(owner: User) -> QuerySet[Any]:
    """Each pair that has rates, with how many and over which days."""
    by_pair = (
        exchange_rates(owner).order_by("from_currency", "to_currency").values("from_currency", "to_currency")
    )
    return by_pair.annotate(rates=Count("pk"), first_day=Min("date"), last_day=Max("date"))


def converter(owner: User, currency: str, played_in: Collection[str]) -> Converter:
    with about("convert_to"):
        require_real_money(currency)
    others = set(played_in) - {currency}
    rates = exchange_rates(owner, currency=currency).filter(
        Q(from_currency__in=others) | Q(to_currency__in=others)
    )
    rows = rates.order_by().values_list("from_currency", "to_currency", "date", "rate")
    return Converter(
        currency, (Rate(source, target, day, Decimal(rate)) for source, target, day, rate in rows)
    )
