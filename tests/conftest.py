import os
import uuid
from pathlib import Path

import pytest
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import settings as hypothesis_settings
from rest_framework.test import APIClient

from accounts import services
from accounts.models import User
from scripts.service import PASSWORD

hypothesis_settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("repeatable")


def _has_database(item):
    return bool(item.get_closest_marker("django_db") or {"db", "transactional_db"} & {*item.fixturenames})


def _is_on_real_processes(item):
    return not _has_database(item) and bool(
        item.get_closest_marker("trial") or item.path.parent.name == "service"
    )


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Only a test with a database or a real service, and no browser, can tell one kind of storage from another.

    Those on real processes go first. They are slow, and at the end would leave every worker but one idle.
    """
    for item in items:
        if not (_has_database(item) or _is_on_real_processes(item)):
            item.add_marker(pytest.mark.once)
    yield
    items.sort(key=_is_on_real_processes, reverse=True)


@pytest.fixture(autouse=True)
def _nothing_carries_over():
    yield
    cache.clear()
    translation.deactivate()
    timezone.deactivate()


@pytest.fixture
def sign_up(db):
    """Makes a user, and returns a client that carries their token and has them as `.user`."""

    def make(**fields):
        client = APIClient()
        client.user = User.objects.create_user(f"{uuid.uuid4().hex[:12]}@example.com", PASSWORD, **fields)
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {services.issue_token(user=client.user).token}")
        return client

    return make


@pytest.fixture
def api(sign_up):
    return sign_up(plan="max")


@pytest.fixture
def user(api):
    return api.user


@pytest.fixture
def stranger(sign_up):
    return sign_up(plan="max")


@pytest.fixture
def anonymous(db):
    return APIClient()


@pytest.fixture(scope="session")
def cases():
    """Real files and reference answers, which are other people's and so live outside the project."""
    if not (folder := os.environ.get("FELTBOOK_CASES")):
        pytest.skip("FELTBOOK_CASES does not name a folder of reference cases")
    return Path(folder)
