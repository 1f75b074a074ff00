from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0010_names_in_each_order"),
    ]

    operations = [
        migrations.AddField(
            model_name="confirmation",
            name="is_closing",
            field=models.BooleanField(
                default=False,
                help_text="Closed as it stood, with no amount typed. It gives way to an audited row.",
            ),
        ),
    ]
