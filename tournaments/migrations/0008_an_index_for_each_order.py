from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F
from django.db.models.functions import Coalesce

import core.sql


def store_results(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(editor.connection.alias)
    result = F("cash_minor") + Coalesce("tickets_minor", 0) - F("investment_minor")
    tournaments.exclude(status="pending").update(result_minor=result)


def rank_results(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects.using(editor.connection.alias)
    tournaments.exclude(result_minor=None).update(
        best_first=-F("result_minor"), worst_first=F("result_minor")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0007_ranked_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_for_the_list",
        ),
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_to_count_and_find",
        ),
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_best_first",
        ),
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_worst_first",
        ),
        migrations.RemoveIndex(
            model_name="tournament",
            name="tournaments_to_sort",
        ),
        migrations.AddField(
            model_name="tournament",
            name="result_minor",
            field=models.BigIntegerField(help_text="Cash and tickets, less the investment.", null=True),
        ),
        migrations.RunPython(store_results, rank_results),
        migrations.RemoveField(
            model_name="tournament",
            name="best_first",
        ),
        migrations.RemoveField(
            model_name="tournament",
            name="worst_first",
        ),
        migrations.RemoveConstraint(
            model_name="tournament",
            name="a_final_result_is_whole",
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status", "final"), _negated=True),
                    models.Q(
                        ("cash_minor__isnull", False),
                        ("investment_minor__isnull", False),
                        ("result_minor__isnull", False),
                        ("tickets_minor__isnull", False),
                        models.Q(("currency", ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="a_final_result_is_whole",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("started_at"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_started_at",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("name_key"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_name",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("room"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_room",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("format"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_format",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("place"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_place",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("field"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_field",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("buy_in_minor"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("result_minor"),
                name="tournaments_by_buy_in",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("investment_minor"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_investment",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("result_minor"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                name="tournaments_by_result",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                models.F("owner"),
                core.sql.SortKey("hand_count"),
                models.F("ended_at"),
                models.OrderBy(models.F("id"), descending=True),
                models.F("is_hidden"),
                models.F("itm"),
                models.F("currency"),
                models.F("status"),
                models.F("room"),
                models.F("format"),
                models.F("buy_in_minor"),
                models.F("result_minor"),
                name="tournaments_by_hands",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=[
                    "owner",
                    "-ended_at",
                    "id",
                    "is_hidden",
                    "status",
                    "currency",
                    "room",
                    "format",
                    "itm",
                    "buy_in_minor",
                    "result_minor",
                    "field",
                    "table_size",
                    "confirmed_by",
                    "name_key",
                    "number",
                    "updated_at",
                ],
                name="tournaments_for_the_list",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=[
                    "owner",
                    "-ended_at",
                    "id",
                    "is_hidden",
                    "status",
                    "updated_at",
                    "name_key",
                    "number",
                    "format",
                ],
                name="tournaments_to_find",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                fields=["owner", "is_hidden", "status", "currency", "room", "format"],
                name="tournaments_to_count",
            ),
        ),
    ]
