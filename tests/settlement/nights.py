"""Ledgers with invented names, and short ways to talk about a night."""

from tests.support import ok

# In cents. Lia comes back as "lia" while still seated, and Téo rejoins as "Téo2" on the same device.
POKERNOW = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Téo2",Zx81-kkPq0,2026-03-04T02:30:00.000Z,,2000,,0,-2000
"lia",-Q7mmA01bc,2026-03-04T01:00:00.000Z,,1000,500,3250,2750
"007",u8Yt_0aaLm,2026-03-04T00:10:00.000Z,2026-03-04T03:00:00.000Z,150000,152250,0,2250
"Téo",Zx81-kkPq0,2026-03-04T00:05:00.000Z,2026-03-04T02:05:00.000Z,2000,0,0,-2000
"Lia",Hh20ppQr5s,2026-03-04T00:00:00.250Z,2026-03-04T01:30:00.000Z,1000,0,0,-1000
"""
NIGHT = {"Ana": (50, 120), "Bia": (50, 20), "Caio": (100, 85), "Davi": (50, 25)}
RANDOM_KEY = "123e4567-e12b-12d1-a456-426655440000"


def rows(night):
    return [{"name": name, "buy_in": paid, "cash_out": left} for name, (paid, left) in night.items()]


def save(client, night=NIGHT, **fields):
    source = {} if "ledger" in fields else {"players": rows(night)}
    return ok(client.post("/api/v1/games/", {"currency": "BRL", **source, **fields}), 201)


def correct(client, game, **fields):
    return ok(client.patch(f"/api/v1/games/{game['id']}/", fields))


def reread(client, record, kind="games"):
    return ok(client.get(f"/api/v1/{kind}/{record['id']}/"))


def mark(client, record, payer, paid=True, kind="games"):
    transfer = next(each for each in record["transfers"] if each["from"] == payer)
    return client.patch(f"/api/v1/{kind}/{record['id']}/transfers/{transfer['id']}/", {"paid": paid})


def set_details(client, game, name, **details):
    return client.patch(f"/api/v1/games/{game['id']}/players/{player(game, name)['id']}/", details)


def player(game, name):
    return next(each for each in game["players"] if each["name"] == name)


def results(reply):
    return {each["name"]: each["result"] for each in reply["players"]}


def plan(reply):
    return sorted(
        f"{each['from']}>{each['to']} {each['amount']}" + " paid" * each.get("paid", False)
        for each in reply["transfers"]
    )


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


def cost(paid_by, amount, *shared_by, description="Pizza"):
    return {"description": description, "paid_by": paid_by, "amount": amount, "shared_by": list(shared_by)}


def due(reply, payer):
    return next(each for each in reply["transfers"] if each["from"] == payer and not each["paid"])
