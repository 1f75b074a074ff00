import pytest
from django.test import Client


@pytest.fixture
def visitor(db):
    return Client()


@pytest.fixture
def player(user):
    """A browser in which `user` is signed in."""
    client = Client()
    client.force_login(user)
    return client
