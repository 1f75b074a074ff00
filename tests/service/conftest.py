"""One service for all the fault trials. Each leaves it whole again."""

from pathlib import Path

import pytest

from scripts.service import prepared
from tests.service.support import ON_SERVERS, OwnRedis, archive, books, imported, upload


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    if not ON_SERVERS:
        yield None
        return
    server = OwnRedis(tmp_path_factory.mktemp("redis"))
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def _troubled(redis):
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.service.slowed.settings",
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "REDIS_URL": redis.url if redis else "",
        "FELTBOOK_JOB_STALE_SECONDS": "2",
        "FELTBOOK_METRICS_TOKEN": "for-the-scraper",
        "FELTBOOK_PROXIES": "1",
        "FELTBOOK_THROTTLE": "on",
    }
    with prepared(**settings) as service:
        service.start_all(workers=2)
        yield service
        service.kill()


@pytest.fixture
def troubled(_troubled):
    """A failing trial shows what the service logged meanwhile, requests apart."""
    before = len(_troubled.log)
    yield _troubled
    print(*(line for line in _troubled.log[before:].splitlines() if "Request answered" not in line), sep="\n")


@pytest.fixture(scope="session")
def undisturbed(_troubled):
    """The report and the books of the whole archive, when nothing goes wrong."""
    client = _troubled.sign_up()
    report = imported(client, upload(client, archive()))
    assert len(books(client)["tournaments"]) == 30
    return report, books(client)
