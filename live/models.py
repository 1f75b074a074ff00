from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from core.choices import choices
from core.currencies import EXPONENTS
from core.models import Record
from settlement.models import NAME, Game, Group, new_share_token

from .table.cash import CashTable
from .table.clock import Level
from .table.lines import Kind, Line
from .table.tournament import TournamentTable


class NightKind(models.TextChoices):
    CASH = "cash", _("Cash game")
    TOURNAMENT = "tournament", _("Tournament")


class LiveGame(Record):
    """A night that is being played. Once it is closed, it is the log of its saved `game`."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="live_games")
    # The saved night takes this place over, so deleting that night deletes its log.
    slot = models.OneToOneField("accounts.Slot", models.CASCADE, related_name="live_game")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="live_game")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, blank=True, related_name="live_games")
    kind = models.CharField(max_length=10, choices=NightKind, default=NightKind.CASH)
    currency = models.CharField(max_length=4)
    title = models.CharField(max_length=100, blank=True, help_text="Shown to those who have a link.")

    chip_value = models.CharField(max_length=64, blank=True)
    buy_in_minor = models.BigIntegerField(null=True, blank=True, help_text="For a line that names no amount.")
    rebuy_minor = models.BigIntegerField(null=True, blank=True, help_text="By default, the buy-in.")
    add_on_minor = models.BigIntegerField(null=True, blank=True)
    bounty_minor = models.BigIntegerField(null=True, blank=True, help_text="Paid beside each entry.")
    payouts = models.JSONField(
        default=list, blank=True, help_text="Each place's weight. Empty for the usual ones."
    )
    levels = models.JSONField(default=list, blank=True, help_text="Minutes, small blind, big blind and ante.")

    share_token = models.CharField(max_length=40, unique=True, null=True, blank=True, default=new_share_token)
    co_host_token = models.CharField(max_length=40, unique=True, null=True, blank=True)

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return f"{self.title or self.kind} of {self.created_at:%Y-%m-%d}"

    @property
    def is_tournament(self) -> bool:
        return self.kind == NightKind.TOURNAMENT

    @property
    def chip_worth(self) -> Decimal | None:
        return Decimal(self.chip_value) if self.chip_value else None

    @property
    def blind_levels(self) -> list[Level]:
        return [Level(*level) for level in self.levels]

    @property
    def usual_minor(self) -> dict[str, int]:
        """By kind, the amount of a line that names none."""
        amounts = {
            Kind.BUY_IN: self.buy_in_minor,
            Kind.REBUY: self.rebuy_minor or self.buy_in_minor,
            Kind.ADD_ON: self.add_on_minor,
        }
        return {kind.value: minor for kind, minor in amounts.items() if minor is not None}

    def table_after(self, lines: Iterable[Line]) -> CashTable | TournamentTable:
        if self.is_tournament:
            return TournamentTable(self.payouts).after(lines)
        chip_minor = Fraction(self.chip_worth) * 10 ** EXPONENTS[self.currency] if self.chip_worth else None
        return CashTable(chip_minor).after(lines)


class Event(Record):
    """A line of the log. A wrong one is struck out, and stays."""

    live_game = models.ForeignKey(LiveGame, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField(help_text="In order of arrival, from 1.")
    kind = models.CharField(max_length=12, choices=choices(Kind))
    at = models.DateTimeField(help_text="When it was tapped, which can be long before it arrived.")
    player = models.CharField(max_length=NAME, blank=True)
    amount_minor = models.BigIntegerField(null=True, blank=True)
    details = models.JSONField(default=dict, blank=True, help_text="The other fields of `table.lines.Line`.")
    struck_at = models.DateTimeField(null=True, blank=True)

    key = models.CharField(max_length=64, blank=True, help_text="The phone's name for the tap.")
    device = models.CharField(max_length=64, blank=True)
    echoes = models.JSONField(
        default=dict, blank=True, help_text="By device, the key of another phone's tap that said the same."
    )
    by_co_host = models.BooleanField(default=False)

    class Meta:
        ordering = ["at", "number"]
        constraints = [
            models.UniqueConstraint(fields=["live_game", "number"], name="one_event_per_number"),
            models.UniqueConstraint(
                fields=["live_game", "key"], condition=~models.Q(key=""), name="one_event_per_tap"
            ),
            models.CheckConstraint(condition=models.Q(amount_minor__gte=0), name="event_amount_not_negative"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.player}".strip()

    @property
    def line(self) -> Line:
        return Line(
            kind=Kind(self.kind),
            at=self.at,
            player=self.player,
            amount_minor=self.amount_minor,
            **self.details,
        )


class ChipSet(Record):
    """A group's chips, so that a stack can be counted by colour."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="chip_set")
    colours = models.JSONField(help_text="Each colour's name, and how many chips one of it counts for.")

    def __str__(self) -> str:
        return f"chips of {self.group}"
