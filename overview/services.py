"""Keeping exchange rates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from core.errors import Conflict
from core.ids import ChosenId, new_id
from core.locking import owner_lock
from core.remarks import Remark

from .arithmetic.rate_tables import read_rates
from .arithmetic.rates import Rate
from .limits import RATES
from .models import ExchangeRate


@dataclass(frozen=True)
class StoredRates:
    added: int
    replaced: int
    unchanged: int
    kept: int
    """Days that already had another rate, which stays."""


@dataclass(frozen=True)
class ImportedRates(StoredRates):
    latest: list[Rate]
    """Each pair's last rate in the table, by which to see that it was read the right way round."""
    warnings: list[Remark]


def add_rate(*, owner: User, chosen_id: ChosenId | None = None, **facts: Any) -> ExchangeRate:
    """`facts` are the fields of `Rate`."""
    with owner_lock(owner.pk):
        RATES.check(ExchangeRate.objects.filter(owner=owner).count() + 1)
        return _save(ExchangeRate(id=new_id(chosen_id, ExchangeRate), owner=owner), Rate(**facts))


def correct_rate(*, record: ExchangeRate, **changes: Any) -> ExchangeRate:
    with owner_lock(record.owner_id):
        record = get_object_or_404(ExchangeRate, pk=record.pk)
        return _save(record, replace(record.facts, **changes))


def delete_rate(*, record: ExchangeRate) -> None:
    with owner_lock(record.owner_id):
        ExchangeRate.objects.filter(pk=record.pk).delete()


def delete_pair(*, owner: User, from_currency: str, to_currency: str) -> int:
    """Every rate in this direction, as after a table that was imported the wrong way round."""
    with owner_lock(owner.pk):
        rates = ExchangeRate.objects.filter(owner=owner, from_currency=from_currency, to_currency=to_currency)
        return rates.delete()[1].get(ExchangeRate._meta.label, 0)


def import_rates(*, owner: User, content: bytes, overwrite: bool = False, **options: Any) -> ImportedRates:
    """A table, whole or not at all. `options` are those of `read_rates`."""
    table = read_rates(content, **options)
    stored = store_rates(owner=owner, rates=table.rates, overwrite=overwrite)
    kept = Remark(
        "rates_kept",
        "Days that already had another rate, which was kept: %(count)s. To use the table's, import it again "
        "and choose to replace them.",
        count=stored.kept,
    )
    return ImportedRates(
        **vars(stored),
        latest=list({rate.pair: rate for rate in table.rates}.values()),
        warnings=table.warnings + [kept] * bool(stored.kept),
    )


def store_rates(*, owner: User, rates: Sequence[Rate], overwrite: bool = False) -> StoredRates:
    """Rates that have been checked, with one for each pair and day."""
    with owner_lock(owner.pk):
        held = {each.facts.key: each for each in ExchangeRate.objects.filter(owner=owner)}
        new = [_filled(ExchangeRate(owner=owner), rate) for rate in rates if rate.key not in held]
        differing = [rate for rate in rates if rate.key in held and Decimal(held[rate.key].rate) != rate.rate]
        RATES.check(len(held) + len(new))
        ExchangeRate.objects.bulk_create(new, batch_size=500)
        replaced = [_filled(held[rate.key], rate) for rate in differing if overwrite]
        ExchangeRate.objects.bulk_update(replaced, ["rate", "updated_at"], batch_size=500)
    unchanged = len(rates) - len(new) - len(differing)
    return StoredRates(len(new), len(replaced), unchanged, kept=len(differing) - len(replaced))


def _save(record: ExchangeRate, rate: Rate) -> ExchangeRate:
    rate.check()
    same_day = ExchangeRate.objects.filter(
        owner=record.owner_id, from_currency=rate.from_currency, to_currency=rate.to_currency, date=rate.date
    )
    if other := same_day.exclude(pk=record.pk).first():
        conflict = Conflict(
            "rate_exists", "This day already has a rate for these currencies. Correct that one."
        )
        raise conflict.about("date").carrying(existing=str(other.pk))
    _filled(record, rate).save()
    return record


def _filled(record: ExchangeRate, rate: Rate) -> ExchangeRate:
    record.from_currency, record.to_currency, record.date = rate.key
    record.rate, record.updated_at = f"{rate.rate:f}", timezone.now()
    return record
