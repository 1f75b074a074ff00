"""Derived rows, made when a client first asks for changes. Only `sync.feed` writes them."""

import uuid

from django.conf import settings
from django.db import models


class Feed(models.Model):
    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    epoch = models.UUIDField(default=uuid.uuid4, help_text="In each cursor, so that another feed's is known.")
    last_number = models.BigIntegerField(default=0)
    forgotten_through = models.BigIntegerField(
        default=0, help_text="The last deletion that is no longer kept."
    )
    digests = models.JSONField(default=dict, help_text="For each type, of all its stamps when last compared.")

    def __str__(self) -> str:
        return f"feed of {self.owner_id}"


class Change(models.Model):
    """The latest change to one object."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    number = models.BigIntegerField(help_text="Its place in the owner's feed.")
    type = models.CharField(max_length=20)
    object_id = models.CharField(max_length=36)
    stamp = models.CharField(
        max_length=16, blank=True, help_text="Of the object as it then was. Empty if deleted."
    )
    noticed_on = models.IntegerField(help_text="The day, as an ordinal.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "number"], name="one_change_per_number"),
            models.UniqueConstraint(fields=["owner", "type", "object_id"], name="one_change_per_object"),
        ]

    def __str__(self) -> str:
        return f"{self.type} {self.object_id}"
