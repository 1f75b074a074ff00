import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "network",
                    models.CharField(
                        choices=[
                            ("pokerstars", "pokerstars"),
                            ("ggpoker", "ggpoker"),
                            ("coinpoker", "coinpoker"),
                            ("winamax", "winamax"),
                            ("888poker", "888poker"),
                            ("ipoker", "ipoker"),
                            ("wpn", "wpn"),
                            ("partypoker", "partypoker"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "tournament_number",
                    models.CharField(blank=True, help_text="Empty for a cash hand.", max_length=60),
                ),
                (
                    "hand_number",
                    models.CharField(blank=True, help_text="Empty for a tournament.", max_length=40),
                ),
                ("text", models.TextField(blank=True)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-updated_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="PlayerNote",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "network",
                    models.CharField(
                        choices=[
                            ("pokerstars", "pokerstars"),
                            ("ggpoker", "ggpoker"),
                            ("coinpoker", "coinpoker"),
                            ("winamax", "winamax"),
                            ("888poker", "888poker"),
                            ("ipoker", "ipoker"),
                            ("wpn", "wpn"),
                            ("partypoker", "partypoker"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="The screen name, exactly as the room writes it.", max_length=100
                    ),
                ),
                ("note", models.TextField(blank=True)),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("red", "Red"),
                            ("orange", "Orange"),
                            ("yellow", "Yellow"),
                            ("green", "Green"),
                            ("blue", "Blue"),
                            ("purple", "Purple"),
                        ],
                        max_length=6,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-updated_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Tag",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                ("name", models.CharField(max_length=40)),
                (
                    "key",
                    models.TextField(
                        help_text="The name without its case and accents, which can make it longer."
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(help_text="Among its note's tags, from 0.")),
                (
                    "note",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tags",
                        to="notes.note",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.AddConstraint(
            model_name="note",
            constraint=models.UniqueConstraint(
                fields=("owner", "network", "tournament_number", "hand_number"), name="one_note_per_subject"
            ),
        ),
        migrations.AddConstraint(
            model_name="note",
            constraint=models.CheckConstraint(
                condition=models.Q(("hand_number", ""), ("tournament_number", ""), _negated=True),
                name="a_note_has_a_subject",
            ),
        ),
        migrations.AddConstraint(
            model_name="playernote",
            constraint=models.UniqueConstraint(
                fields=("owner", "network", "name"), name="one_note_per_player"
            ),
        ),
        migrations.AddIndex(
            model_name="tag",
            index=models.Index(fields=["owner", "key"], name="tags_by_key"),
        ),
        migrations.AddConstraint(
            model_name="tag",
            constraint=models.UniqueConstraint(fields=("note", "key"), name="one_of_each_tag"),
        ),
    ]
