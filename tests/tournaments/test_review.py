import pytest
from django.core.management import call_command

from hands.models import Hand
from imports import rebuilding, upgrading
from imports.models import Dossier
from tests.support import ok, refused
from tests.tournaments.files import (
    coin_hand,
    gg_hand,
    note_codes,
    pick,
    stars_hand,
    stars_summary,
    tournament,
    upload,
)
from tournaments.serializers import review_examples as examples
from tournaments.serializers.review import ReviewedHandSerializer

AK_AGAINST_QUEENS = 0.4621445724
THREE_PAID = {
    "field": 9,
    "pool": "$44.10 USD",
    "rows": ("1: Bob (Chile), $24.10", "2: Ana (Brazil), $12.00", "3: Cid (Peru), $8.00"),
    "closing": ("You finished in 2nd place.",),
}
SECOND = ["Ana finished the tournament in 2nd place and received $12.00."]


def get(api, route, **query):
    return ok(api.get(f"/api/v1/{route}", query))


def review(api):
    return get(api, f"tournaments/{tournament(api)['id']}/review/")


def hands(api):
    return get(api, f"tournaments/{tournament(api)['id']}/hands/")


def first_replay(api):
    return get(api, f"hands/{hands(api)['results'][0]['id']}/")


def test_an_all_in_is_worth_its_equity(api):
    upload(api, stars_hand(1, stack=210) + stars_hand(2, stack=200, busts=True))
    found = review(api)
    fold, shove = found["hands"]
    assert list(fold) == list(ReviewedHandSerializer().fields)
    assert pick(fold, "stack", "m", "zone", "net", "short", "all_in") == (210, 7, "orange", -10, True, None)
    assert shove["all_in"]["expected_net"] == pytest.approx(400 * AK_AGAINST_QUEENS - 200)
    assert found["luck_bb"] == pytest.approx(-20 * AK_AGAINST_QUEENS)
    assert get(api, "review/luck/")["curve"][0]["cumulative_bb"] == pytest.approx(found["luck_bb"])
    assert [reason["code"] for reason in found["crucial_hands"][0]["reasons"]] == ["largest_loss", "busted"]
    assert [pick(group, "up_to_bb", "situation") for group in found["xray"]] == [(10, "all_in"), (15, "open")]


def test_statistics_across_tournaments_agree_with_the_review(api):
    upload(api, stars_hand(1, stack=210) + stars_hand(2, stack=200, busts=True))
    across, own = get(api, "review/stats/"), review(api)
    assert pick(across["stats"]["steal"], "count", "chances") == (1, 2)
    assert pick(across, "by_zone", "by_position") == pick(own, "by_zone", "by_position")
    assert get(api, "review/stats/", room="ggpoker")["hands"] == 0
    assert get(api, "review/stats/", **{"from": "2026-03-01", "to": "2026-03-01"})["hands"] == 2
    assert get(api, "review/stats/", to="2026-02-28")["hands"] == 0
    backwards = ok(api.get("/api/v1/review/luck/", {"from": "2026-03-02", "to": "2026-03-01"}), 400)
    assert backwards["errors"][0]["code"] == "empty_range"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (gg_hand(name="Night Bounty $5", busts=True), "luck_not_measured"),
        (gg_hand(name="Daily Flipout", busts=True), "automatic_all_in"),
        (stars_summary(), "no_hands"),
    ],
    ids=["bounty", "automatic", "summary"],
)
def test_luck_that_is_not_measured_says_why(api, text, note):
    upload(api, text)
    assert (review(api)["luck_bb"], note_codes(review(api)) - {"luck_is_the_deck"}) == (None, {note})
    assert get(api, "review/luck/")["all_ins"] == 0


@pytest.mark.parametrize("cards", ["Ah Qd", "Qs Qs", "Qs", "2c Qd"])
def test_impossible_cards_have_no_equity(api, cards):
    upload(api, stars_hand(busts=True).replace("Qs Qd", cards))
    assert review(api)["hands"][0]["all_in"] is None


def test_a_reentry_starts_a_new_line(api):
    bust = stars_hand(1, busts=True, money=["Ana finished the tournament"])
    upload(api, bust + stars_hand(2) + stars_hand(3, stack=4000))
    points = [pick(each, "entry", "reentry", "gap", "luck_free_stack") for each in review(api)["hands"]]
    assert points == [(1, False, False, 1500), (2, True, False, 1500), (2, False, True, 4000)]


def test_a_replay_opens_on_the_first_decision_and_ends_with_the_pot_paid(api):
    upload(api, coin_hand())
    replay = first_replay(api)
    start, *_, end = steps = replay["steps"]
    moves = ["start", "raise", "call", "return", "show", "deal", "deal", "deal", "collect"]
    assert [step["move"] for step in steps] == moves
    assert pick(start, "pot", "to_act", "to_call") == (526, 1, 150)
    assert [seat["cards"] for seat in start["seats"]] == [["Ah", "Kh"], []]
    assert (end["pot"], [seat["stack"] for seat in end["seats"]]) == (0, [3338.8, 0])
    assert pick(replay, "n", "of", "previous", "next") == (1, 1, None, None)


def test_icm_shares_the_remaining_prizes(api):
    upload(api, stars_hand(stack=10_000, busts=True, money=SECOND), stars_summary(**THREE_PAID))
    icm = first_replay(api)["icm"]
    assert icm["prizes"] == ["24.10", "12.00"]
    assert [share["equity"] for share in icm["shares"]] == ["13.21", "22.89"]


@pytest.mark.parametrize(
    ("money", "pool", "missing"),
    [
        ((), "$44.10 USD", "single_table_unproved"),
        (SECOND, "$50.00 USD", "payouts_unknown"),
        (SECOND, "", "pool_unknown"),
    ],
)
def test_icm_is_never_estimated(api, money, pool, missing):
    upload(api, stars_hand(busts=True, money=money), stars_summary(**THREE_PAID | {"pool": pool}))
    icm = first_replay(api)["icm"]
    assert (icm["shares"], [each["code"] for each in icm["missing"]]) == ([], [missing])


def test_an_early_round_of_a_shootout_is_not_the_final_table(api):
    """Both matches have 90,000 + 10,000 chips, but during the first, two more players were in."""
    first = stars_hand(1, stack=10_000).replace("Bob", "Cid")
    final = stars_hand(2, stack=10_000) + stars_hand(3, stack=10_000, busts=True, money=SECOND)
    upload(api, first + final, stars_summary(**THREE_PAID))
    early, late, _ = (get(api, f"hands/{hand['id']}/")["icm"] for hand in hands(api)["results"])
    assert [each["code"] for each in early["missing"]] == ["single_table_unproved"]
    assert [share["equity"] for share in late["shares"]] == ["13.21", "22.89"]


def test_the_schemas_examples_are_what_the_routes_answer(api):
    def same(example, reply):
        if isinstance(example, dict):
            assert example.keys() == reply.keys()
            for key in example.keys() - {"id", "hand", "tournament", "detail"}:
                same(example[key], reply[key])
        elif isinstance(example, list):
            for pair in zip(example, reply, strict=True):
                same(*pair)
        elif isinstance(example, float):
            assert example == pytest.approx(reply, abs=0.01)
        elif example != examples.HAND_ID:
            assert example == reply

    upload(api, stars_hand(stack=200, busts=True))
    same(examples.HANDS.value, hands(api))
    same(examples.REPLAY.value, first_replay(api))
    same(examples.REVIEW.value, review(api))
    same(examples.STATISTICS.value, get(api, "review/stats/"))
    same(examples.LUCK.value, get(api, "review/luck/"))


def test_hands_are_found_across_tournaments(api):
    upload(api, stars_hand(stack=200, busts=True), gg_hand())
    counts = [
        get(api, "hands/", **query)["count"]
        for query in (
            {},
            {"cards": "AQs+"},
            {"cards": "Kh"},
            {"cards": "QQ"},
            {"max_stack_bb": 10},
            {"zone": "green"},
        )
    ]
    assert counts == [2, 2, 2, 0, 1, 1]
    assert get(api, "hands/", position="BTN", situation="all_in")["count"] == 1
    refused(api.get("/api/v1/hands/", {"cards": "rags"}), 400, "bad_range")


def test_the_list_replay_and_text_are_free_and_private(sign_up, stranger):
    free = sign_up(plan="free")
    upload(free, stars_hand(busts=True))
    replay, own = first_replay(free), f"tournaments/{tournament(free)['id']}"
    assert (replay["all_in"], replay["icm"], note_codes(replay)) == (None, None, {"plan_required"})
    text = free.get(f"/api/v1/hands/{replay['id']}/text/", HTTP_ACCEPT="text/plain")
    assert text.content.decode().strip() == stars_hand(busts=True).strip()
    for route in (f"{own}/review", "review/stats", "review/luck"):
        refused(free.get(f"/api/v1/{route}/"), 403, "plan_required")
    for route in (f"{own}/review", f"{own}/hands", f"hands/{replay['id']}", f"hands/{replay['id']}/text"):
        refused(stranger.get(f"/api/v1/{route}/"), 404, "not_found")
    assert get(stranger, "hands/")["count"] == get(stranger, "review/stats/")["hands"] == 0


def test_rebuild_carries_on_where_it_stopped_and_keeps_ids(api, monkeypatch, capsys):
    upload(api, stars_hand(busts=True), gg_hand(busts=True))
    before = get(api, "hands/")
    Hand.objects.update(cards="")
    Dossier.objects.update(version=0)

    def stop_after_one():
        if Dossier.objects.filter(version=rebuilding.VERSION).exists():
            raise InterruptedError

    monkeypatch.setattr(upgrading, "DOSSIERS_AT_ONCE", 1)
    with pytest.raises(InterruptedError):
        upgrading.upgrade(api.user.pk, stop_after_one)
    call_command("rebuild")
    assert capsys.readouterr().out == "Tournaments rebuilt: 1.\n"
    assert get(api, "hands/") == before
