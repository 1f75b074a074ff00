"""Short ways to play a live night through the API."""

from tests.support import ok

API = "/api/v1/"


class Night:
    def __init__(self, api, **settings):
        self.api, self.first = api, ok(api.post(f"{API}live-games/", {"currency": "BRL"} | settings), 201)
        self.url = f"{API}live-games/{self.first['id']}/"

    def send(self, kind, player=None, **fields):
        return self.api.post(
            f"{self.url}events/", {"kind": kind, **({"player": player} if player else {}), **fields}
        )

    def log(self, kind, player=None, **fields):
        return ok(self.send(kind, player, **fields), 201)

    def seat(self, *names):
        return [self.log("buy_in", name) for name in names]

    def strike(self, event):
        return self.api.post(f"{self.url}events/{event['id']}/strike/")

    def post(self, route, **fields):
        return self.api.post(f"{self.url}{route}/", fields)

    def change(self, **settings):
        return self.api.patch(self.url, settings)

    def close(self, **terms):
        return ok(self.post("close", **terms), 201)

    def __getitem__(self, name):
        return ok(self.api.get(self.url))[name]

    def column(self, name):
        return {player["name"]: player[name] for player in self["players"]}


def new_group(api, name="Quinta"):
    return ok(api.post(f"{API}groups/", {"name": name}), 201)["id"]


def payments(game):
    return sorted(f"{each['from']}>{each['to']} {each['amount']}" for each in game["transfers"])
