"""What the commands refuse. tests/service/test_backups.py has them succeed."""

import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from core.databases import BackupError
from core.databases.moving import copy_to_postgresql


def test_a_backup_overwrites_no_file(user, tmp_path):
    (tmp_path / "taken").write_text("last week's")
    with pytest.raises(CommandError, match="already exists"):
        call_command("backup_database", tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "last week's"


def test_the_wrong_database_does_not_pass_for_a_backup(db, tmp_path):
    with pytest.raises(CommandError, match="has no accounts"):
        call_command("backup_database", tmp_path / "new")


def test_only_a_backup_is_restored(db, tmp_path):
    (tmp_path / "notes").write_text("not a database")
    with closing(sqlite3.connect(tmp_path / "foreign")) as foreign:
        foreign.execute("CREATE TABLE recipes (name)")
    for name, reason in [
        ("notes", "is neither"),
        ("foreign", "as a Feltbook database"),
        ("absent", "No such file"),
    ]:
        with pytest.raises(CommandError, match=reason):
            call_command("restore_database", tmp_path / name)


def test_another_versions_tables_are_not_moved():
    with closing(sqlite3.connect(":memory:")) as older:
        older.execute("CREATE TABLE django_migrations AS SELECT 'core' AS app, '0001_initial' AS name")
        with pytest.raises(BackupError, match="Another version"):
            copy_to_postgresql(older)
