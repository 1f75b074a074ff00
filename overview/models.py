"""The player's own exchange rates. The overview is not stored: it is derived on reading."""

from decimal import Decimal

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from core.models import Record

from .arithmetic.rates import Rate


class ExchangeRate(Record):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    from_currency = models.CharField(max_length=4)
    to_currency = models.CharField(max_length=4)
    date = models.DateField(help_text="It holds from this day until the pair's next rate.")
    rate = models.CharField(max_length=64, help_text="A decimal, as text: SQLite would keep a float.")

    class Meta:
        ordering = ["-date", "from_currency", "to_currency"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "from_currency", "to_currency", "date"], name="one_rate_per_pair_and_day"
            ),
            models.CheckConstraint(
                condition=~Q(from_currency=F("to_currency")), name="a_rate_has_two_currencies"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.from_currency}/{self.to_currency} of {self.date}"

    @property
    def facts(self) -> Rate:
        return Rate(self.from_currency, self.to_currency, self.date, Decimal(self.rate))
