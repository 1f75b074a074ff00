import pytest

from tests.settlement.nights import correct, reread, results, save
from tests.support import ok

NIGHT = {"Ana": (50, 120), "Bia": (50, 20), "Bibi": (40, 0)}
MERGED = {"Ana": "70.00", "Bia": "-70.00"}


@pytest.fixture
def group(api):
    return ok(api.post("/api/v1/groups/", {"name": "Tuesday"}), 201)


def aliases(api, group):
    return {each["name"]: each["aliases"] for each in reread(api, group, "groups")["members"]}


def test_a_group_remembers_a_merge_for_its_next_night(api, group):
    first = save(api, NIGHT, group=group["id"], merges=[["Bia", "Bibi"]])
    assert results(save(api, NIGHT, group=group["id"])) == MERGED
    assert results(correct(api, first, merges=[["Bia", "Bibi"]])) == MERGED
    assert api.patch(f"/api/v1/games/{first['id']}/", {"merges": []}).status_code == 409


def test_undoing_a_merge_forgets_its_alias(api, group):
    game = save(api, NIGHT, group=group["id"])
    correct(api, game, merges=[["Bia", "Bibi"]])
    assert aliases(api, group) == {"Ana": [], "Bia": ["Bibi"]}
    assert results(correct(api, game, merges=[])) == results(game)
    assert aliases(api, group) == {"Ana": [], "Bia": [], "Bibi": []}
