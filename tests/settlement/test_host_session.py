from accounts.models import Slot
from tests.bankroll.books import SESSIONS, cash, rows
from tests.support import ok, refused

GAMES = "/api/v1/games/"
LEDGER = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Ana",a1,2025-03-11T00:00:00.000Z,2025-03-11T02:00:00.000Z,5000,8000,0,3000
"ana2",a2,2025-03-11T02:30:00.000Z,2025-03-11T03:00:00.000Z,1000,0,0,-1000
"Bia",b1,2025-03-11T00:10:00.000Z,2025-03-11T03:00:00.000Z,5000,3000,0,-2000
"""


def typed(**cash_outs):
    return [{"name": name, "buy_in": "50", "cash_out": amount} for name, amount in cash_outs.items()]


def save(api, **night):
    return ok(api.post(GAMES, {"played_on": "2025-03-10", "currency": "BRL", **night}), 201)


def claim(api, game, name, **more):
    player = next(player["id"] for player in game["players"] if player["name"] == name)
    return api.put(f"{GAMES}{game['id']}/session/", {"player": player, **more})


def mine(api, *names):
    (session,) = rows(api, SESSIONS)
    return tuple(session[name] for name in names)


def test_the_ledgers_times_give_the_hours_and_a_merge_is_followed(api):
    game = save(api, ledger=LEDGER, chip_value="0.01")
    ok(claim(api, game, "ana2"))
    assert mine(api, "result", "minutes", "started_at") == ("-10.00", 30, "2025-03-10T23:30:00-03:00")
    ok(api.patch(f"{GAMES}{game['id']}/", {"merges": [["Ana", "ana2"]], "played_on": "2025-03-08"}))
    assert mine(api, "result", "minutes", "started_at") == ("20.00", 150, "2025-03-08T21:00:00-03:00")


def test_typed_rows_ask_for_the_hours_and_corrections_keep_what_the_host_added(api):
    game = save(api, players=typed(Ana=80, Bia=20))
    refused(claim(api, game, "Ana"), 400, "minutes_required")
    address = f"{SESSIONS}{ok(claim(api, game, 'Ana', minutes=180))['id']}/"
    ok(api.patch(address, {"other_costs": "4", "notes": "pizza"}))
    refused(api.patch(address, {"cash_out": "1"}), 409, "follows_game_night")
    ok(api.patch(f"{GAMES}{game['id']}/", {"players": typed(Ana=90, Bia=20), "absorb": "equally"}))
    assert mine(api, "result", "other_income", "minutes", "notes") == ("31.00", "-5.00", 180, "pizza")
    assert ok(claim(api, game, "Bia"))["result"] == "-39.00"


def test_a_host_who_is_struck_out_is_told(api):
    game = save(api, players=typed(Ana=80, Bia=20))
    ok(claim(api, game, "Ana", minutes=60))
    corrected = ok(api.patch(f"{GAMES}{game['id']}/", {"players": typed(Caio=80, Bia=20)}))
    assert [warning["code"] for warning in corrected["warnings"]] == ["host_removed"]
    assert rows(api, SESSIONS) == []


def test_the_session_shares_the_nights_place(sign_up, stranger):
    free = sign_up(plan="free")
    game = save(free, players=typed(Ana=80, Bia=20))
    for _ in range(9):
        cash(free)
    refused(claim(stranger, game, "Ana", minutes=60), 404, "not_found")
    session = ok(claim(free, game, "Ana", minutes=60))
    ok(free.delete(f"{SESSIONS}{session['id']}/"), 204)
    refused(free.get(f"{GAMES}{game['id']}/session/"), 404, "not_found")
    ok(claim(free, game, "Ana", minutes=60))
    assert (Slot.objects.count(), len(rows(free, SESSIONS))) == (10, 10)
    ok(free.delete(f"{GAMES}{game['id']}/"), 204)
    assert (Slot.objects.count(), len(rows(free, SESSIONS))) == (9, 9)


def test_a_retried_night_is_saved_once(api):
    night = {"players": typed(Ana=80, Bia=20), "currency": "BRL"}
    first, again = (ok(api.post(GAMES, night, headers={"Idempotency-Key": "n"}), 201) for _ in range(2))
    assert (first, Slot.objects.count()) == (again, 1)
