from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from accounts.models import Slot
from bankroll import services
from bankroll.limits import REBUYS
from bankroll.models import RunningSession, Session
from tests.support import at_once, ok, refused

from .books import CASH, RUNNING, SESSIONS, cash, enter, only_bankroll, rows, start, stats

START = {"kind": "cash", "room": "Clube", "currency": "USD", "buy_in": "100"}


def ago(**length):
    return (timezone.now() - timedelta(**length)).isoformat()


def rebuy(api, running, **fields):
    return api.post(f"{RUNNING}{running['id']}/rebuys/", fields)


def finish(api, running, **fields):
    return api.post(f"{RUNNING}{running['id']}/finish/", fields)


def test_a_cash_session_finishes_with_its_rebuys_its_length_and_its_id(api):
    running = start(api, started_at=ago(minutes=150, seconds=20), stakes="1/2")
    ok(rebuy(api, running), 201)
    assert ok(rebuy(api, running, amount="50.50"), 201)["in_play"] == "250.50"
    session = ok(finish(api, running, cash_out="400", other_costs="10"), 201)
    assert (session["buy_in"], session["result"], session["minutes"]) == ("250.50", "139.50", 150)
    assert (session["id"], session["stakes"]) == (running["id"], "1/2")
    assert (rows(api, RUNNING), Slot.objects.count()) == ([], 1)


@pytest.mark.parametrize(
    ("second", "total", "cost"), [({}, None, "33.00"), ({"amount": "5"}, "16.00", "27.00")]
)
def test_a_tournaments_rebuys_are_reentries(api, second, total, cost):
    running = start(api, kind="tournament", buy_in="10", fee="1")
    ok(rebuy(api, running), 201)
    assert ok(rebuy(api, running, **second), 201)["in_play"] == cost
    session = ok(finish(api, running, prize="100"), 201)
    assert (session["reentries"], session["reentries_total"], session["cost"]) == (2, total, cost)


def test_a_running_session_is_in_no_figure(api):
    enter(api, "deposit", "500")
    ok(api.put("/api/v1/monthly-limits/", {"minutes": 1, "losses": [{"currency": "USD", "amount": "1"}]}))
    before = ok(api.get("/api/v1/monthly-limits/"))
    ok(rebuy(api, start(api, started_at=ago(hours=2))), 201)
    assert (rows(api, SESSIONS), stats(api)["sessions"]) == ([], 0)
    assert ok(api.get("/api/v1/monthly-limits/")) == before
    bankroll = only_bankroll(api)
    assert (bankroll["balance"], bankroll["in_play"]) == ("500.00", "200.00")


def test_a_rebuy_sent_again_counts_once_and_can_be_taken_back(api):
    running, key = start(api), str(uuid4())
    ok(rebuy(api, running, id=key), 201)
    assert ok(rebuy(api, running, id=key))["in_play"] == "200.00"
    refused(rebuy(api, running, id=key, amount="7"), 409, "rebuy_differs")
    ok(api.delete(f"{RUNNING}{running['id']}/rebuys/{key}/"), 204)
    assert rows(api, RUNNING)[0]["in_play"] == "100.00"


def test_bad_rebuys_are_refused(api):
    running = start(api)
    for amount in ("0", "-1", "1.005"):
        assert rebuy(api, running, amount=amount).status_code == 400
    RunningSession.objects.update(
        rebuys=[{"id": str(uuid4()), "amount_minor": 1, "at": ago(hours=0)}] * REBUYS.maximum
    )
    assert "200" in ok(rebuy(api, running), 400)["detail"]


def test_finishing_twice_makes_one_session(api):
    running = start(api)
    first = ok(finish(api, running, cash_out="0"), 201)
    assert (first["result"], first["minutes"]) == ("-100.00", 1)
    assert ok(finish(api, running, cash_out="999")) == first
    ok(rebuy(api, running), 404)
    ok(api.delete(f"{RUNNING}{running['id']}/"), 404)
    assert Session.objects.count() == 1


def test_a_forgotten_session_finishes_with_an_earlier_end(api):
    running = start(api, started_at="2025-03-10T20:00:00")
    refused(finish(api, running, cash_out="1"), 400, "session_too_long")
    refused(finish(api, running, cash_out="1", ended_at="2025-03-10T19:59:00"), 400, "ends_before_start")
    refused(finish(api, running, cash_out="1", ended_at=ago(hours=-1)), 400, "in_the_future")
    refused(finish(api, running, cash_out="1", ended_at=ago(hours=1), minutes=5), 400, "ambiguous_end")
    refused(finish(api, running, ended_at="2025-03-10T23:30:00"), 400, "required")
    assert ok(finish(api, running, cash_out="1", ended_at="2025-03-10T23:30:00"), 201)["minutes"] == 210


def test_its_start_can_be_corrected_under_a_sessions_rules(api):
    running = start(api, kind="tournament", buy_in="10", fee="0.50")
    address = f"{RUNNING}{running['id']}/"
    ok(rebuy(api, running), 201)
    refused(api.patch(address, {"started_at": ago(hours=-1)}), 400, "in_the_future")
    ok(api.patch(address, {"currency": "JPY", "fee": "1"}), 400)
    changed = ok(api.patch(address, {"kind": "cash", "buy_in": "20", "room": "Clube"}))
    assert (changed["fee"], changed["in_play"]) == ("0.00", "30.50")
    refused(api.post(RUNNING, START | {"fee": "1"}), 400, "wrong_kind")
    services.merge_rooms(owner=api.user, source="Clube", target="Aurora")
    assert ok(api.get(address))["room"] == "Aurora"


def test_it_holds_its_place_in_the_quota_until_it_is_discarded(sign_up):
    free = sign_up(plan="free")
    kept, dropped = start(free), start(free)
    for _ in range(8):
        cash(free)
    refused(free.post(SESSIONS, CASH), 403, "session_limit")
    refused(free.post(RUNNING, START), 403, "session_limit")
    ok(finish(free, kept, cash_out="1"), 201)
    ok(free.delete(f"{RUNNING}{dropped['id']}/"), 204)
    assert Slot.objects.count() == Session.objects.count() == 9


def test_it_is_its_owners_alone(api, stranger):
    running, theirs = start(api), cash(stranger)
    ok(rebuy(stranger, running), 404)
    ok(finish(stranger, running, cash_out="1"), 404)
    ok(finish(api, theirs, cash_out="1"), 404)
    RunningSession.objects.update(id=theirs["id"])
    assert ok(finish(api, theirs, cash_out="1"), 201)["id"] != theirs["id"]
    assert rows(stranger, SESSIONS)[0]["cash_out"] == "150.00"


@pytest.mark.django_db(transaction=True)
def test_taps_that_race_add_each_rebuy_once_and_make_one_session(api):
    running, keys = start(api), [str(uuid4()), str(uuid4())]
    at_once(lambda index: rebuy(api, running, id=keys[index % 2]), 4)
    statuses = at_once(lambda _: finish(api, running, cash_out="0").status_code, 3)
    assert (sorted(statuses), Session.objects.get().result_minor) == ([200, 200, 201], -30000)
