"""A tournament with two hands, and a cash hand."""

from typing import NamedTuple

from tests.bankroll.books import rows
from tests.cash.hands import hand as cash_hand
from tests.support import ok
from tests.tournaments.files import stars_hand, stars_summary, tournament, upload

API = "/api/v1/"


class Scene(NamedTuple):
    """Each as the part of an address that names it."""

    tournament: str
    hand: str
    cash_hand: str


def send_files(api):
    return upload(api, stars_hand(1), stars_hand(2), stars_summary(), cash_hand(number=7))


def imported(api):
    send_files(api)
    first = min(rows(api, f"{API}hands/"), key=lambda hand: hand["number"])
    cash = rows(api, f"{API}cash/hands/")[0]
    return Scene(f"tournaments/{tournament(api, 4001)['id']}", f"hands/{first['id']}", f"hands/{cash['id']}")


def write(api, subject, *tags, note=""):
    return ok(api.put(f"{API}{subject}/note/", {"tags": list(tags), "note": note}))


def read(api, subject):
    found = ok(api.get(f"{API}{subject}/note/"))
    return found["tags"], found["note"]
