"""Accounts with some play in them."""

from datetime import UTC, datetime

from histories.examples import SCHEDULE, play_event, play_sitting, room_files
from tests.support import ok
from tests.tournaments.files import upload

API = "/api/v1/"


def get(api, route, **query):
    return ok(api.get(API + route, query))


def opponent(api, name):
    [found] = [row for row in get(api, "players/", search=name)["results"] if row["name"] == name]
    return f"players/{found['id']}/"


def pair(sheet, stat):
    return sheet["stats"][stat]["count"], sheet["stats"][stat]["chances"]


def import_sitting(api, hands=150, day=2):
    upload(
        api, play_sitting(number=day, started_at=datetime(2026, 3, day, 23, 30, tzinfo=UTC), hands=hands).text
    )


def import_schedule(api):
    """One of each kind of event, on the first days of March."""
    events = (
        play_event(
            listing, number=4_000_000_000 + day, started_at=datetime(2026, 3, day, 15, tzinfo=UTC), hero="Ana"
        )
        for day, listing in enumerate(SCHEDULE, 1)
    )
    upload(api, *(file for event in events for file in room_files(event).items()))
