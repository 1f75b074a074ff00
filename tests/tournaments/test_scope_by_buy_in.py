import pytest

from tests.support import ok
from tests.tournaments.files import stars_hand, upload


@pytest.mark.parametrize(
    ("query", "numbers"),
    [({"buy_in_min": "6"}, ["4002001"]), ({"buy_in_max": "5.50"}, ["4001001"]), ({"buy_in_max": "0"}, [])],
)
def test_a_search_for_hands_takes_a_range_of_buy_ins(api, query, numbers):
    upload(api, stars_hand(), stars_hand(tournament=4002, buy_in="$10+$1 USD"))
    assert [each["number"] for each in ok(api.get("/api/v1/hands/", query))["results"]] == numbers
