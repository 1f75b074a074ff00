"""What the player added to imported tournaments, as tables. Their headings are the API's field names."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal

from django.utils.text import slugify

from accounts.models import User
from core.money import Money
from core.tables.writing import Value, write_csv
from imports.models import Import
from mentor.models import DrillCard, PayoutTable, StandingReview, StudyItem
from notes.models import PlayerNote
from notes.selectors import own_notes
from tournaments.models import Audit, Confirmation, Correction, ScreenName

from .zipping import File

Table = tuple[str, Sequence[str], Iterable[Sequence[Value]]]

_AMOUNTS = ("investment", "cash", "tickets", "bounties", "buy_in")
_OF_AN_AUDIT = ("title", "scope", "first_day", "last_day", "created_at", "time_zone", "is_dated")
_AUDITED = ("currency", "investment", "returned", "tickets", "bounties", "buy_in", "place")


def additions(owner: User, language: str) -> Iterator[File]:
    def local(value: Value) -> Value:
        if isinstance(value, list | dict):
            return json.dumps(value)
        return value.astimezone(owner.zone) if isinstance(value, datetime) else value

    for name, headings, rows in _tables(owner):
        yield (
            f"tables/{name}.csv",
            write_csv(headings, ([*map(local, row)] for row in rows), language=language),
        )


def _tables(owner: User) -> Iterator[Table]:
    plain = {
        "corrections": (Correction, "network number room format flight_number"),
        "screen-names": (ScreenName, "name"),
        "study": (StudyItem, "network tournament_number hand_number note studied_at created_at reasons"),
        "player-notes": (PlayerNote, "network name note colour created_at"),
        "payouts": (PayoutTable, "network number prizes_minor players_left"),
        "drill": (DrillCard, "network hand_number turn answers streak last_play due_at"),
        "standing-review": (StandingReview, "created_at"),
        "imports": (Import, "title created_at state room time_zone files tournaments source"),
    }
    for name, (model, columns) in plain.items():
        rows = model.objects.filter(owner=owner).order_by("created_at", "id")  # type: ignore[attr-defined]
        yield name, columns.split(), rows.values_list(*columns.split())

    confirmations = (
        Confirmation.objects.filter(owner=owner).select_related("closing").order_by("network", "number")
    )
    headings = ["network", "number", "currency", *_AMOUNTS, "place", "itm", "is_closing", "closed_at"]
    yield "confirmations", headings, map(_confirmation, confirmations.iterator())
    yield _notes(owner)
    yield from _audits(owner)


def _notes(owner: User) -> Table:
    """The latest written last: a restore writes them in this order, which keeps the order of their list."""
    notes = own_notes(owner).reverse().iterator(chunk_size=500)
    rows = ((*each.subject, ", ".join(each.tag_names), each.text, each.created_at) for each in notes)
    return "notes", ["network", "tournament_number", "hand_number", "tags", "note", "created_at"], rows


def _confirmation(row: Confirmation) -> list[Value]:
    amounts = (getattr(row, f"{name}_minor") for name in _AMOUNTS)
    money = (None if minor is None else Money(minor, row.currency) for minor in amounts)
    return [
        row.network,
        row.number,
        row.currency,
        *money,
        row.place,
        row.itm,
        row.is_closing,
        row.closing.created_at if row.closing else None,
    ]


def _audits(owner: User) -> Iterator[Table]:
    index: list[list[Value]] = []
    for count, audit in enumerate(Audit.objects.filter(owner=owner).order_by("created_at", "id"), 1):
        name = f"audits/{count}-{slugify(audit.title.rsplit('.', 1)[0])[:60]}".rstrip("-")
        rows = audit.rows.order_by("line").values_list("room", "network", "number", *_AUDITED)
        cells = ([room or network, *map(_without_padding, rest)] for room, network, *rest in rows)
        yield name, ["room", "number", *_AUDITED], cells
        index.append([f"{name}.csv", *(getattr(audit, column) for column in _OF_AN_AUDIT)])
    yield "audits", ["file", *_OF_AN_AUDIT], index


def _without_padding(value: Value) -> Value:
    return value.normalize() if isinstance(value, Decimal) else value
