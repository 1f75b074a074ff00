import secrets
from datetime import datetime
from decimal import Decimal

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from core.models import Record

from .calculator import Terms
from .costs import Cost
from .limits import NAME_LENGTH
from .pix import KeyKind
from .transfers import Payment

NAME = NAME_LENGTH.maximum


def new_share_token() -> str:
    return secrets.token_urlsafe(24)


class Group(Record):
    """The people who play together, night after night."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="game_groups")
    name = models.CharField(max_length=NAME)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name


class Payee(Record):
    """Someone's name and how to pay them."""

    name = models.CharField(max_length=NAME)
    pix_kind = models.CharField(
        max_length=10, blank=True, choices=[(kind.value, kind.value) for kind in KeyKind]
    )
    pix_key = models.CharField(max_length=77, blank=True)
    payment_note = models.CharField(max_length=140, blank=True, help_text="Another way to pay them.")
    show_payment_details = models.BooleanField(
        default=False, help_text="Anyone with the share link can then read them, a CPF or phone key included."
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def has_payment_details(self) -> bool:
        return bool(self.pix_key or self.payment_note)


class Member(Payee):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members")
    aliases = models.JSONField(default=list, blank=True, help_text="Other names that they have in ledgers.")
    merged = models.JSONField(
        default=list,
        blank=True,
        help_text="The members merged into this one, as they were, for undoing that.",
    )

    class Meta:
        ordering = ["name", "id"]
        constraints = [models.UniqueConstraint(fields=["group", "name"], name="member_name_is_unique")]


class Settleable(Record):
    """What has a plan of transfers and a link to share it by."""

    currency = models.CharField(max_length=4)
    banker = models.CharField(max_length=NAME, blank=True)
    minimal = models.BooleanField(default=False)
    share_token = models.CharField(max_length=40, unique=True, null=True, blank=True, default=new_share_token)

    class Meta:
        abstract = True


class Tab(Settleable):
    """One plan for the unpaid debts of several nights. It supersedes their own unpaid transfers."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tabs")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, blank=True, related_name="tabs")
    carried = models.JSONField(default=list, blank=True, help_text="Debts of nights that were deleted.")

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return f"tab of {self.created_at:%Y-%m-%d}"


class Game(Settleable):
    """A game night. Its players and unpaid transfers are derived from its ledger and its terms."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="games")
    slot = models.OneToOneField("accounts.Slot", models.CASCADE, related_name="game")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, blank=True, related_name="games")
    tab = models.ForeignKey(Tab, models.SET_NULL, null=True, blank=True, related_name="games")
    played_on = models.DateField()
    title = models.CharField(max_length=100, blank=True, help_text="Shown to those who have the link.")
    notes = models.TextField(blank=True, help_text="For the host only.")
    is_tournament = models.BooleanField(default=False, db_default=False)

    ledger = models.JSONField(help_text="Every seat as it was read, so that a merge can be undone.")
    chip_value = models.CharField(max_length=64, blank=True)
    merges = models.JSONField(default=list, blank=True)
    merge_by = models.JSONField(default=list, blank=True)
    absorb = models.CharField(max_length=10, blank=True)
    absorbed_by = models.CharField(max_length=NAME, blank=True)
    costs = models.JSONField(
        default=list, blank=True, help_text="Under the ledger's names, so that a merge can be undone."
    )
    shown_costs = models.JSONField(default=list, blank=True, help_text="The same, as people are called now.")

    started_at = models.DateTimeField(
        null=True, blank=True, help_text="The ledger's first seat, to the second."
    )
    fingerprint = models.CharField(max_length=64, help_text="Of the players' names and nets.")
    warnings = models.JSONField(default=list, blank=True)
    suggestions = models.JSONField(default=list, blank=True)
    corrections = models.JSONField(default=list, blank=True, help_text="When results changed, and how.")

    class Meta:
        ordering = ["-played_on", "-created_at", "id"]
        indexes = [
            models.Index(fields=["owner", "played_on"]),
            # Each time that a night is worked out, these find its duplicates.
            models.Index(fields=["owner", "fingerprint"], name="nights_by_fingerprint"),
            models.Index(fields=["owner", "started_at"], name="nights_by_start"),
        ]

    def __str__(self) -> str:
        return f"{self.title or 'game'} of {self.played_on}"

    @property
    def terms(self) -> Terms:
        return Terms(
            currency=self.currency,
            chip_value=Decimal(self.chip_value) if self.chip_value else None,
            merges=self.merges,
            merge_by=self.merge_by,
            banker=self.banker,
            absorb=self.absorb,
            absorbed_by=self.absorbed_by,
            costs=[Cost(**cost) for cost in self.costs],
        )

    @property
    def shared_costs(self) -> list[Cost]:
        return [Cost(**cost) for cost in self.shown_costs]

    @property
    def people(self) -> list["Player | NonPlayer"]:
        return [*self.players.all(), *self.non_players.all()]


class Player(Payee):
    """One person's night. The row, and so its id, outlives corrections."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="players")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="players")
    position = models.PositiveSmallIntegerField()
    nicknames = models.JSONField(default=list)
    buy_in_minor = models.BigIntegerField()
    cash_out_minor = models.BigIntegerField()
    adjustment_minor = models.BigIntegerField(default=0, help_text="Their part of an absorbed difference.")
    bounties_minor = models.BigIntegerField(default=0, db_default=0, help_text="Of a tournament's cash-out.")
    started_at = models.DateTimeField(null=True, blank=True)
    minutes = models.PositiveIntegerField(null=True, blank=True)
    still_seated = models.BooleanField(
        default=False, help_text="Then `minutes` ends at the ledger's last time."
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.CheckConstraint(condition=Q(buy_in_minor__gte=0), name="player_buy_in_not_negative")
        ]

    @property
    def payee(self) -> Payee:
        """Whose details serve on this night: the player's own, or else their member's."""
        return self if self.has_payment_details or not self.member else self.member

    @property
    def net_minor(self) -> int:
        return self.cash_out_minor - self.buy_in_minor

    @property
    def result_minor(self) -> int:
        return self.net_minor + self.adjustment_minor


class NonPlayer(Payee):
    """Someone who paid or shared one of a night's costs without playing. They have no result."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="non_players")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="non_players")

    class Meta:
        ordering = ["name", "id"]

    @property
    def payee(self) -> Payee:
        """As for a player."""
        return self if self.has_payment_details or not self.member else self.member


class Transfer(Record):
    """It names people rather than pointing at players: a payment stays made when its payer is struck out."""

    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="transfers")
    tab = models.ForeignKey(Tab, models.CASCADE, null=True, blank=True, related_name="transfers")
    position = models.PositiveIntegerField()
    payer = models.CharField(max_length=NAME)
    payee = models.CharField(max_length=NAME)
    amount_minor = models.BigIntegerField()
    paid_at = models.DateTimeField(null=True, blank=True)
    paid_by = models.CharField(
        max_length=NAME, blank=True, help_text="Who really paid. `payer` is what a merge calls them now."
    )
    paid_to = models.CharField(max_length=NAME, blank=True, help_text="Likewise for `payee`.")
    claimed_minor = models.BigIntegerField(
        null=True, blank=True, help_text="What a guest says was paid, until the host confirms or rejects it."
    )
    claimed_at = models.DateTimeField(null=True, blank=True)
    claim_rejected = models.BooleanField(default=False, help_text="The host rejected the last claim.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.CheckConstraint(condition=Q(amount_minor__gt=0), name="transfer_is_positive"),
            models.CheckConstraint(
                condition=Q(game__isnull=True, tab__isnull=False) | Q(game__isnull=False, tab__isnull=True),
                name="transfer_has_one_plan",
            ),
            models.CheckConstraint(
                condition=Q(claimed_minor__isnull=True)
                | Q(claimed_minor__gt=0, claimed_minor__lte=F("amount_minor"), paid_at__isnull=True),
                name="claim_is_of_what_is_due",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.payer} to {self.payee}"

    def set_claim(self, minor: int | None, at: datetime | None = None) -> None:
        self.claimed_minor, self.claimed_at, self.claim_rejected = minor, at if minor else None, False

    @property
    def plan(self) -> Game | Tab:
        plan = self.game or self.tab
        assert plan is not None  # a constraint sees to it
        return plan

    @property
    def is_to_self(self) -> bool:
        """A merge made its two people one. It is kept, unseen, in case that is undone."""
        return self.payer == self.payee

    @property
    def payment(self) -> Payment:
        return Payment(self.payer, self.payee, self.amount_minor)
