import pytest
from django.core.cache import caches
from redis import ConnectionError as RedisConnectionError

from core.api import throttles
from core.outages import Breaker


@pytest.fixture
def ask(anonymous, settings):
    settings.THROTTLE, settings.RATES = True, {"api": (2, 10**9)}
    return lambda forwarded: anonymous.get("/api/v1/limits/", HTTP_X_FORWARDED_FOR=forwarded).status_code


@pytest.mark.parametrize(
    ("proxies", "same_client", "another"),
    [
        (1, "192.0.2.{}, 203.0.113.9", "203.0.113.10"),
        (2, "192.0.2.{0}, 203.0.113.9, 198.51.100.{0}", "203.0.113.10, 198.51.100.1"),
        (1, "203.0.113.9:5000{}", "203.0.113.10:50001"),
        (1, "2001:db8:0:1::{}", "2001:db8:0:2::1"),
    ],
)
def test_behind_proxies_each_client_has_one_allowance(ask, settings, proxies, same_client, another):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": proxies}
    assert [ask(same_client.format(number)) for number in range(3)] == [200, 200, 429]
    assert ask(another) == 200


def test_without_redis_each_process_counts_by_itself_and_rarely_tries_again(ask, monkeypatch):
    tries = []

    def refuse(*args):
        tries.append(args)
        raise RedisConnectionError

    monkeypatch.setattr(caches["default"], "add", refuse)
    monkeypatch.setattr(throttles, "_shared", Breaker("No Redis", RedisConnectionError))
    assert [ask("") for _ in range(3)] == [200, 200, 429]
    assert len(tries) == 1
