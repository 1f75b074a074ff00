"""What the player logs. A bankroll is not stored: it is derived from these and the tournaments."""

from dataclasses import fields
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.models import Slot
from core.choices import choices
from core.models import Record
from core.money import Money
from histories.networks import Network

from .facts import SESSION_AMOUNTS, EntryFacts, SessionFacts
from .limits import NAME_LENGTH
from .running import Rebuy, RunningFacts
from .terms import Counted, EntryKind, SessionKind


class InBankroll(Record):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    room = models.CharField(max_length=NAME_LENGTH.maximum, help_text="In the one spelling that counts.")
    currency = models.CharField(max_length=4)

    class Meta:
        abstract = True


class Session(InBankroll):
    slot = models.OneToOneField(Slot, models.CASCADE, related_name="+")
    game_night = models.UUIDField(
        null=True, blank=True, help_text="The night that its money comes from, and whose slot it shares."
    )
    game_player = models.UUIDField(null=True, blank=True, help_text="Who the host was on that night.")
    origin = models.CharField(
        max_length=32, blank=True, help_text="A digest of the row it was imported from."
    )

    counted = models.CharField(
        max_length=10,
        choices=choices(Counted),
        blank=True,
        help_text="If it overlaps imported hands: which count.",
    )

    kind = models.CharField(max_length=10, choices=choices(SessionKind))
    started_at = models.DateTimeField()
    minutes = models.PositiveIntegerField(null=True)

    buy_in_minor = models.BigIntegerField()
    fee_minor = models.BigIntegerField()
    reentries = models.PositiveIntegerField()
    reentry_cost_minor = models.BigIntegerField(null=True)
    reentries_total_minor = models.BigIntegerField(null=True)
    add_ons_minor = models.BigIntegerField()
    other_costs_minor = models.BigIntegerField()
    cash_out_minor = models.BigIntegerField(null=True)
    prize_minor = models.BigIntegerField()
    bounties_minor = models.BigIntegerField()
    other_income_minor = models.BigIntegerField()
    cost_minor = models.BigIntegerField(help_text="Derived: everything paid.")
    result_minor = models.BigIntegerField(help_text="Derived.")

    ticket_won = models.BooleanField()
    tournament_number = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    place = models.PositiveIntegerField(null=True)
    field = models.PositiveIntegerField(null=True)
    game = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    stakes = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    notes = models.TextField(blank=True)

    class Meta:
        ordering = ["-started_at", "-created_at", "-id"]
        indexes = [models.Index(fields=["owner", "started_at", "created_at", "id"], name="sessions_by_start")]
        constraints = [
            models.CheckConstraint(
                condition=Q(kind=SessionKind.TOURNAMENT.value) | Q(cash_out_minor__isnull=False),
                name="a_cash_session_has_a_cash_out",
            ),
            models.CheckConstraint(
                condition=Q(reentry_cost_minor=None) | Q(reentries_total_minor=None),
                name="reentries_are_priced_once",
            ),
            models.CheckConstraint(condition=Q(cost_minor__gte=0), name="a_cost_is_not_negative"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} at {self.room}, {self.started_at:%Y-%m-%d}"

    @property
    def itm(self) -> bool | None:
        return None if self.kind == SessionKind.CASH else self.prize_minor > 0 or self.ticket_won

    @property
    def facts(self) -> SessionFacts:
        values: dict[str, Any] = {}
        for name in (field.name for field in fields(SessionFacts)):
            if name in SESSION_AMOUNTS:
                minor = getattr(self, f"{name}_minor")
                values[name] = None if minor is None else Money(minor, self.currency).amount
            else:
                values[name] = getattr(self, name)
        return SessionFacts(**values)


class RunningSession(InBankroll):
    """It has no result yet, so it is kept apart from everything that adds results up."""

    slot = models.OneToOneField(Slot, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=choices(SessionKind))
    started_at = models.DateTimeField()

    buy_in_minor = models.PositiveBigIntegerField(help_text="The first one only.")
    fee_minor = models.PositiveBigIntegerField()
    rebuys = models.JSONField(default=list, blank=True)
    cost_minor = models.PositiveBigIntegerField(help_text="Derived: everything paid so far.")

    tournament_number = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    game = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    stakes = models.CharField(max_length=NAME_LENGTH.maximum, blank=True)
    notes = models.TextField(blank=True)

    class Meta:
        ordering = ["-started_at", "-created_at", "-id"]
        indexes = [models.Index(fields=["owner", "started_at"], name="running_sessions_by_start")]

    def __str__(self) -> str:
        return f"{self.kind} at {self.room}, since {self.started_at:%Y-%m-%d %H:%M}"

    @property
    def facts(self) -> RunningFacts:
        return RunningFacts(
            kind=self.kind,
            room=self.room,
            currency=self.currency,
            started_at=self.started_at,
            buy_in=Money(self.buy_in_minor, self.currency).amount,
            fee=Money(self.fee_minor, self.currency).amount,
            tournament_number=self.tournament_number,
            game=self.game,
            stakes=self.stakes,
            notes=self.notes,
            rebuys=tuple(Rebuy.from_json(rebuy, self.currency) for rebuy in self.rebuys),
        )


class Entry(InBankroll):
    """Money that moved without being played for, or the balance seen at the room."""

    origin = models.CharField(
        max_length=32, blank=True, help_text="A digest of the row it was imported from."
    )
    kind = models.CharField(max_length=10, choices=choices(EntryKind))
    amount_minor = models.BigIntegerField()
    date = models.DateField()
    effective_at = models.DateTimeField(help_text="When it was made, or the end of its day if dated back.")
    notes = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["-effective_at", "-created_at", "-id"]
        indexes = [models.Index(fields=["owner", "effective_at"], name="entries_by_time")]
        constraints = [
            models.CheckConstraint(
                condition=Q(amount_minor__gte=0) | Q(kind=EntryKind.ADJUSTMENT.value),
                name="only_adjustments_are_signed",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} at {self.room}, {self.date}"

    @property
    def facts(self) -> EntryFacts:
        return EntryFacts(
            kind=self.kind,
            room=self.room,
            currency=self.currency,
            amount=Money(self.amount_minor, self.currency).amount,
            date=self.date,
            notes=self.notes,
        )


class ReserveRule(InBankroll):
    buy_ins = models.PositiveIntegerField()
    reference_buy_in_minor = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "room", "currency"], name="one_rule_per_bankroll")
        ]

    def __str__(self) -> str:
        return f"{self.buy_ins} buy-ins at {self.room}"


class RoomName(models.Model):
    """A name that the player has used, and the room that it means: its first spelling, until a merge."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    key = models.TextField()
    room = models.CharField(max_length=NAME_LENGTH.maximum)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "key"], name="one_room_per_name")]

    def __str__(self) -> str:
        return self.key


class TicketUse(models.Model):
    """How the player says an imported tournament was paid for. Keyed by number, so it outlives any import."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    network = models.CharField(max_length=12, choices=choices(Network))
    number = models.CharField(max_length=20)
    paid_with_ticket = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "network", "number"], name="one_ticket_use_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.network} #{self.number}"


class MonthlyLimit(models.Model):
    """The most that the player means to lose in a currency or, with no currency, to play in minutes."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    currency = models.CharField(max_length=4, blank=True)
    maximum = models.PositiveBigIntegerField(help_text="Minor units, or minutes.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "currency"], name="one_limit_per_currency")]

    def __str__(self) -> str:
        return self.currency or "time"
