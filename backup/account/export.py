"""Everything in an account, as one ZIP."""

import json
from collections.abc import Callable, Iterator

from django.core.serializers.json import DjangoJSONEncoder
from django.http import StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from accounts.models import Device, User
from backup.selectors import backup
from bankroll import selectors as bankroll
from core.api.throttles import spend
from tournaments.statement.export import tournaments_csv
from tournaments.statement.listing import listing

from .additions import additions
from .room_texts import room_texts
from .zipping import File, zipped

_MAKERS: dict[str, Callable[[User], bytes]] = {
    "README.txt": lambda owner: _read_me().encode("utf-8-sig"),
    "account.json": lambda owner: json.dumps(_account(owner), cls=DjangoJSONEncoder, indent=2).encode(),
    "backup.json": backup,
    "tables/sessions.csv": lambda owner: bankroll.sessions_csv(owner, bankroll.sessions(owner)),
    "tables/entries.csv": lambda owner: bankroll.entries_csv(owner, bankroll.entries(owner)),
    "tables/tournaments.csv": lambda owner: tournaments_csv(listing(owner, show_hidden=True), owner.zone),
}


def export_download(owner: User) -> StreamingHttpResponse:
    spend("export", str(owner.pk))
    now = timezone.localtime(timezone=owner.zone)
    pieces = zipped(_files(owner, translation.get_language()), now.timetuple()[:6])
    disposition = content_disposition_header(True, f"feltbook-{now.date()}.zip")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return StreamingHttpResponse(pieces, content_type="application/zip", headers=headers)


def _files(owner: User, language: str) -> Iterator[File]:
    for name, make in _MAKERS.items():
        # This runs after the view has returned, when the request's language and zone no longer hold.
        with translation.override(language), timezone.override(owner.zone):
            content = make(owner)
        yield name, content
    yield from additions(owner, language)
    yield from room_texts(owner)


def _account(owner: User) -> dict[str, object]:
    profile = {
        name: getattr(owner, name) for name in ("email", "plan", "time_zone", "language", "created_at")
    }
    return profile | {"devices": list(Device.objects.filter(token__user=owner).values("name", "created_at"))}


def _read_me() -> str:
    paragraphs = [
        _("Everything in your Feltbook account. It holds Pix keys and your results, so keep it private."),
        _("To get all of it back, restore this ZIP as it is, under “Your data”."),
        _("backup.json: sessions, entries, rules, groups and game nights."),
        _("rooms: the rooms' text for each tournament."),
        _("tables: for a spreadsheet, with your corrections, confirmations, audited files, tags and notes."),
    ]
    return "\r\n\r\n".join(paragraphs) + "\r\n"
