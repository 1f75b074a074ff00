from typing import Any

from accounts.models import User
from overview.limits import RATES
from overview.models import ExchangeRate

from .ids import keep_free_ids


def store_exchange_rates(owner: User, records: list[dict[str, Any]]) -> int:
    """Returns how many were new. One is already there if its id is, or if its pair has a rate on its day."""
    held = {each.pk: each.facts.key for each in ExchangeRate.objects.filter(owner=owner)}
    rates = (ExchangeRate(owner=owner, **record) for record in records if record["id"] not in held)
    days = set(held.values())
    new = list({rate.facts.key: rate for rate in rates if rate.facts.key not in days}.values())
    RATES.check(len(held) + len(new))
    keep_free_ids(new)
    return len(ExchangeRate.objects.bulk_create(new, 500))
