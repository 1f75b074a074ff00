"""The rooms' own words, which are the truth, and which imports brought them."""

import uuid

from django.conf import settings
from django.db import models

from core.choices import choices
from core.compression import decompress
from histories.networks import Network
from imports.filing import TOURNAMENT, kind_of

from .uploads import Import


class Dossier(models.Model):
    """Everything that an owner's files hold about one tournament, or one day of cash at one stake.

    Its `kind` names its `Rebuilder`.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    network = models.CharField(max_length=12, choices=choices(Network))
    number = models.CharField(max_length=60)
    kind = models.CharField(max_length=12, default=TOURNAMENT)
    public_id = models.UUIDField(
        unique=True, default=uuid.uuid4, help_text="Its tournament's id, and the start of its hands' ids."
    )

    revision = models.PositiveIntegerField(default=1, help_text="Raised whenever its texts change.")
    stale = models.BooleanField(default=True, help_text="Its texts have changed since they were last read.")
    version = models.PositiveSmallIntegerField(
        default=0, help_text="Of the rules by which they were last read."
    )
    facts = models.JSONField(null=True, blank=True, help_text="What the texts say, before any correction.")

    # Copies from the facts, through which one dossier bears on another.
    hero = models.CharField(max_length=100, blank=True, help_text="The screen name that its own files prove.")
    names_tried = models.CharField(
        max_length=16, blank=True, help_text="If the hero was sought among the owner's names: their digest."
    )
    is_phased = models.BooleanField(default=False, help_text="It is one day of an event that has several.")

    class Meta:
        db_table = "tournaments_dossier"
        constraints = [
            models.UniqueConstraint(fields=["owner", "network", "number"], name="one_dossier_per_number")
        ]
        indexes = [
            models.Index(fields=["owner"], condition=models.Q(stale=True), name="stale_dossiers"),
            models.Index(fields=["owner", "hero"], name="dossiers_by_hero"),
            models.Index(fields=["version"], name="dossiers_by_version"),
        ]

    def __str__(self) -> str:
        return f"{self.network} #{self.number}"

    @classmethod
    def new(cls, owner_id: uuid.UUID, network: str, number: str) -> "Dossier":
        """Its public id is the same however often it is deleted and imported anew."""
        public_id = uuid.uuid5(owner_id, f"{network}/{number}")
        return cls(
            owner_id=owner_id, network=network, number=number, kind=kind_of(number), public_id=public_id
        )


class SourceText(models.Model):
    """A summary, or a run of hands from one file. It never changes."""

    dossier = models.ForeignKey(Dossier, models.CASCADE, related_name="texts", db_index=False)
    digest = models.CharField(max_length=32)
    size = models.PositiveIntegerField(help_text="Bytes, compressed.")
    hand_numbers = models.TextField(blank=True, help_text="Separated by spaces; empty in a summary.")
    compressed = models.BinaryField()

    class Meta:
        db_table = "tournaments_sourcetext"
        constraints = [models.UniqueConstraint(fields=["dossier", "digest"], name="one_copy_of_a_text")]

    def __str__(self) -> str:
        return self.digest

    @property
    def text(self) -> str:
        return decompress(self.compressed).decode()


class Delivery(models.Model):
    """An import brought this text. A text is kept for as long as it has a delivery."""

    upload = models.ForeignKey(Import, models.CASCADE, related_name="deliveries")
    text = models.ForeignKey(SourceText, models.CASCADE, related_name="deliveries")
    path = models.TextField()
    utc_offset_minutes = models.SmallIntegerField(
        null=True, blank=True, help_text="The zone of a GG file, where its name gives that away."
    )

    class Meta:
        db_table = "tournaments_delivery"
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return self.path
