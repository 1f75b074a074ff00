"""One row for each hand, and one for each player of a dossier. Only `hands.rows` writes them."""

from typing import Any, cast
from uuid import UUID, uuid5

from django.db import models

from core.words import WordField
from histories.hand import Game
from imports.models import Dossier, SourceText

from .depths import Depth
from .positions import Position
from .preflop import Situation
from .zones import Zone


class Hand(models.Model):
    """A narrow row: there can be millions. Chips are in hundredths, because CoinPoker's have decimals.

    The columns are in order of size, since PostgreSQL pads each one to its own alignment. Those about the hero
    are null or empty where they were not dealt in.
    """

    dossier = models.ForeignKey(Dossier, models.CASCADE, to_field="public_id", related_name="hands")
    # Hands are rewritten in the transaction that drops a text, so this needs no constraint or index.
    text = models.ForeignKey(
        SourceText, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    played_at = models.BigIntegerField(help_text="Unix time.")
    small_blind = models.BigIntegerField(default=0)
    big_blind = models.BigIntegerField()
    ante = models.BigIntegerField(default=0)
    orbit = models.BigIntegerField(default=1, help_text="The blinds and a round's antes.")

    stack = models.BigIntegerField(null=True, help_text="The hero's, before the ante.")
    effective_stack = models.BigIntegerField(null=True)
    net = models.BigIntegerField(null=True)
    flags = models.PositiveBigIntegerField(default=0, help_text="Two bits for each of `hands.statistics`.")
    equity = models.FloatField(null=True, help_text="Only in an all-in that counts towards luck.")
    expected_net = models.FloatField(null=True)
    adjusted_net = models.FloatField(null=True, help_text="In any all-in whose live hands are all known.")

    index = models.PositiveIntegerField(help_text="Its place in playing order, from 0.")
    text_start = models.PositiveIntegerField()
    text_end = models.PositiveIntegerField()
    table_size = models.PositiveSmallIntegerField(null=True)
    combo = models.PositiveSmallIntegerField(null=True, help_text="Two hole cards, as one of the 1,326.")
    # Stored rows depend on the order of these enumerations.
    game = WordField(Game, default=Game.HOLDEM.value)
    position = WordField(["", *Position], default="")
    zone = WordField(["", *Zone], default="")
    situation = WordField(["", *Situation], default="")
    depth = WordField(["", *Depth], default="")

    number = models.CharField(max_length=40)
    level = models.CharField(max_length=12, blank=True)
    table = models.CharField(max_length=60, blank=True)
    board = models.CharField(max_length=10, blank=True)
    cards = models.CharField(max_length=14, blank=True)
    outcomes = models.JSONField(
        null=True, help_text="Each net that such an all-in could have had, and its chance."
    )

    tournament: Any
    """A join that `tournaments.models` adds."""

    class Meta:
        db_table = "tournaments_hand"
        # A dossier's hands are written all at once, so one first hand proves one set. An index of every
        # pair would cost PostgreSQL 50 bytes a hand more: it stores a repeated key only once.
        constraints = [
            models.UniqueConstraint(fields=["dossier"], condition=models.Q(index=0), name="one_first_hand")
        ]
        indexes = [
            models.Index(fields=["dossier"], condition=models.Q(equity__isnull=False), name="all_ins"),
            models.Index(
                fields=["dossier"], condition=models.Q(adjusted_net__isnull=False), name="adjusted_hands"
            ),
        ]

    def __str__(self) -> str:
        return self.number

    @property
    def tournament_id(self) -> Any:
        return self.dossier_id


class Appearance(models.Model):
    """One player's hands in one dossier: the hero's, or an opponent's where the room's names are stable."""

    player = models.BigIntegerField(help_text="Made by `player_key`.")
    last_at = models.BigIntegerField(help_text="Unix time.")
    dossier = models.ForeignKey(Dossier, models.CASCADE, related_name="appearances")
    hand_count = models.PositiveIntegerField()
    name = models.TextField(blank=True, help_text="Empty for the hero, who can have several.")
    name_key = models.TextField(blank=True, help_text="The name, as it is searched.")
    packed = models.BinaryField(help_text="A record for each hand, in `hands.records.LAYOUT`, compressed.")

    class Meta:
        indexes = [models.Index(fields=["player"], name="appearances_by_player")]

    def __str__(self) -> str:
        return self.name or "Hero"


def player_key(owner_id: UUID, network: str = "", name: str = "") -> int:
    """With no name, the hero's. It survives a rebuild, and no two owners have the same for an opponent."""
    return uuid5(owner_id, f"{network}/{name}").int % 2**62


GAME, POSITION, ZONE, SITUATION, DEPTH = (
    cast(WordField, Hand._meta.get_field(name)) for name in ("game", "position", "zone", "situation", "depth")
)
"""For code that writes or groups the numbers that stand for their words."""
