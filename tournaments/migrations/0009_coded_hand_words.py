from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Case, Value, When

from core.words import WordField

FIELDS = {
    "game": WordField(["holdem", "short_deck", "omaha", "stud", "draw", "other"], default="holdem"),
    "position": WordField(
        ["", "UTG", "UTG+1", "UTG+2", "UTG+3", "LJ", "HJ", "CO", "BTN", "SB", "BB"], default=""
    ),
    "zone": WordField(["", "green", "yellow", "orange", "red", "dead"], default=""),
    "situation": WordField(
        ["", "no_decision", "open", "facing_limp", "facing_open", "three_bet", "all_in"], default=""
    ),
}


def respell(apps: Apps, editor: BaseDatabaseSchemaEditor, *, as_digits: bool = True) -> None:
    """The columns still hold text. Altering them turns the digits into numbers."""
    changes = {}
    for name, field in FIELDS.items():
        pairs = ((word, str(code)) if as_digits else (str(code), word) for word, code in field.codes.items())
        changes[name] = Case(*(When(**{name: old}, then=Value(new)) for old, new in pairs))
    apps.get_model("tournaments", "Hand").objects.using(editor.connection.alias).update(**changes)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0008_an_index_for_each_order"),
    ]

    operations = [
        migrations.RunPython(respell, lambda apps, editor: respell(apps, editor, as_digits=False)),
        *(migrations.AlterField("hand", name, field) for name, field in FIELDS.items()),
    ]
