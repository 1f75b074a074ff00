from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from core.bulk import in_chunks
from core.folding import name_key


def fold_names(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(editor.connection.alias)
    for ids in in_chunks(tournaments.exclude(name="").order_by().values_list("pk", flat=True)):
        named = list(tournaments.filter(pk__in=ids).only("name"))
        for each in named:
            each.name_key = name_key(each.name)[:200] or None
        tournaments.bulk_update(named, ["name_key"])


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0005_slimmer_hand_index"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_for_the_list",
        ),
        migrations.AddField(
            model_name="tournament",
            name="name_key",
            field=models.CharField(
                blank=True, help_text="The name, as it is searched and sorted.", max_length=200, null=True
            ),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=[
                    "owner",
                    "-ended_at",
                    "id",
                    "is_hidden",
                    "status",
                    "room",
                    "format",
                    "currency",
                    "buy_in_minor",
                    "investment_minor",
                    "cash_minor",
                    "tickets_minor",
                    "itm",
                    "place",
                    "field",
                    "hand_count",
                    "table_size",
                    "confirmed_by",
                    "number",
                    "name_key",
                    "started_at",
                    "updated_at",
                ],
                name="tournaments_for_the_list",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=["owner", "is_hidden", "status", "name_key", "number", "format"],
                name="tournaments_to_count_and_find",
            ),
        ),
    ]
