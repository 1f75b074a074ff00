"""What was stored before the columns that are searched, sorted and coded reads the same with them."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.support import ok

from .files import audit, coin_hand, gg_hand, gg_summary, numbers, stars_hand, upload

ROUTES = (
    "tournaments/?ordering=-result",
    "tournaments/?search=satelite",
    "hands/",
    "hands/?position=BTN",
    "review/stats/",
)


@pytest.mark.django_db(transaction=True)
def test_tournaments_and_hands_come_through_whole(api):
    upload(
        api,
        gg_summary(1, name="SATÉLITE  do Main", won="$11 Entry"),
        gg_summary(2, won="$20"),
        gg_summary(3),
        gg_hand(tournament=3, busts=True),
        stars_hand(),
        stars_hand(tournament=4002).replace("Hold'em No Limit", "Omaha Pot Limit"),
        coin_hand(),
    )
    ok(audit(api, "ID,Cost,Return\n3,5.00,1.50"), 201)
    before = [ok(api.get(f"/api/v1/{route}")) for route in ROUTES]

    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    try:
        MigrationExecutor(connection).migrate([("tournaments", "0005_slimmer_hand_index")])
        with connection.cursor() as cursor:
            cursor.execute("SELECT game, position FROM tournaments_hand")
            assert {("holdem", "BTN"), ("omaha", "BTN")} <= set(cursor.fetchall())
    finally:
        MigrationExecutor(connection).migrate(latest)

    assert [ok(api.get(f"/api/v1/{route}")) for route in ROUTES] == before
    assert numbers(api, ordering="-result")[:3] == [2, 1, 3]
    assert numbers(api, search="satelite") == [1]
