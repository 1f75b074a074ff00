from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F
from django.db.models.functions import Coalesce


def rank_results(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(editor.connection.alias)
    known = tournaments.exclude(status="pending").exclude(investment_minor=None).exclude(cash_minor=None)
    result = F("cash_minor") + Coalesce("tickets_minor", 0) - F("investment_minor")
    known.update(best_first=-result, worst_first=result)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0006_searchable_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="best_first",
            field=models.BigIntegerField(
                default=9223372036854775807, help_text="To sort by: minus the result."
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="worst_first",
            field=models.BigIntegerField(default=9223372036854775807, help_text="To sort by: the result."),
        ),
        migrations.RunPython(rank_results, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("is_hidden", False)),
                fields=["owner", "best_first", "-ended_at", "id"],
                name="tournaments_best_first",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("is_hidden", False)),
                fields=["owner", "worst_first", "-ended_at", "id"],
                name="tournaments_worst_first",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=[
                    "owner",
                    "is_hidden",
                    "ended_at",
                    "-id",
                    "buy_in_minor",
                    "investment_minor",
                    "hand_count",
                    "place",
                    "field",
                ],
                name="tournaments_to_sort",
            ),
        ),
    ]
