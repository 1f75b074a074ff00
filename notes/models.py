"""Keyed by the rooms' own numbers and names, so that what the player wrote outlives any import."""

from django.conf import settings
from django.db import models
from django.utils.translation import pgettext_lazy

from core.choices import choices
from core.models import Record
from histories.networks import Network

from .limits import TAG_LENGTH
from .subjects import Subject


class Note(Record):
    """The text and the tags of one hand or one tournament. One with neither is deleted."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    network = models.CharField(max_length=12, choices=choices(Network))
    # A cash hand's dossier is a day, which can change when the room exports it under another time zone.
    tournament_number = models.CharField(max_length=60, blank=True, help_text="Empty for a cash hand.")
    hand_number = models.CharField(max_length=40, blank=True, help_text="Empty for a tournament.")
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["-updated_at", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "network", "tournament_number", "hand_number"], name="one_note_per_subject"
            ),
            models.CheckConstraint(
                condition=~models.Q(tournament_number="", hand_number=""), name="a_note_has_a_subject"
            ),
        ]

    def __str__(self) -> str:
        tournament = f"#{self.tournament_number}" if self.tournament_number else "cash"
        return f"{self.network} {tournament}" + (f", hand {self.hand_number}" if self.hand_number else "")

    @property
    def subject(self) -> Subject:
        return Subject(self.network, self.tournament_number, self.hand_number)

    @property
    def tag_names(self) -> list[str]:
        return [tag.name for tag in self.tags.all()]


class Tag(Record):
    """One use of a tag. An owner's tags with the same key have the same name."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    note = models.ForeignKey(Note, models.CASCADE, related_name="tags", db_index=False)
    name = models.CharField(max_length=TAG_LENGTH.maximum)
    key = models.TextField(help_text="The name without its case and accents, which can make it longer.")
    place = models.PositiveSmallIntegerField(help_text="Among its note's tags, from 0.")

    class Meta:
        ordering = ["place"]
        constraints = [models.UniqueConstraint(fields=["note", "key"], name="one_of_each_tag")]
        indexes = [models.Index(fields=["owner", "key"], name="tags_by_key")]

    def __str__(self) -> str:
        return self.name


class Colour(models.TextChoices):
    RED = "red", pgettext_lazy("colour", "Red")
    ORANGE = "orange", pgettext_lazy("colour", "Orange")
    YELLOW = "yellow", pgettext_lazy("colour", "Yellow")
    GREEN = "green", pgettext_lazy("colour", "Green")
    BLUE = "blue", pgettext_lazy("colour", "Blue")
    PURPLE = "purple", pgettext_lazy("colour", "Purple")


class PlayerNote(Record):
    """The note and the colour of one opponent. One with neither is deleted."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    network = models.CharField(max_length=12, choices=choices(Network))
    name = models.CharField(max_length=100, help_text="The screen name, exactly as the room writes it.")
    note = models.TextField(blank=True)
    colour = models.CharField(max_length=6, choices=Colour, blank=True)

    class Meta:
        ordering = ["-updated_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["owner", "network", "name"], name="one_note_per_player")
        ]

    def __str__(self) -> str:
        return f"{self.name} on {self.network}"
