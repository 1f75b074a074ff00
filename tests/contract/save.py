"""Saves a database and a backup as this version makes them: `python -m tests.contract.save`.

Later versions must open them as they are. Run it again only when old databases are given up on purpose.
"""

import json
import os

import django


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    django.setup()

    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection
    from rest_framework.test import APIClient

    from accounts.models import User
    from config.settings import PASSWORD_HASHERS
    from scripts.service import PASSWORD
    from tests.contract.figures import EMAIL, IN_A_DATABASE, SAVED, figures
    from tests.everything import API, empty_the_queue, fill

    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    call_command("migrate", verbosity=0)
    api = APIClient()
    api.user = User.objects.create_user(EMAIL, PASSWORD, plan="max")
    api.force_authenticate(api.user)
    fill(api, "Clube São João")
    empty_the_queue(api.user)

    files = {
        "backup.json": json.dumps(api.get(f"{API}backup/").json(), indent=1, ensure_ascii=False),
        "figures.json": json.dumps(
            figures(lambda route: api.get(API + route).json(), IN_A_DATABASE), indent=1
        ),
        "database.sql": "\n".join(connection.connection.iterdump()),
    }
    for name, text in files.items():
        (SAVED / name).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
