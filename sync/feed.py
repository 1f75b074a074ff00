"""The feed of changes.

Writes know nothing of it. Each reading compares every object's stamp with the one last seen, and numbers what differs.
So nothing depends on the order in which transactions commit, or on how a row was written or deleted: whatever one
reading cannot yet see, the next one finds.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Max
from django.utils import timezone

from accounts.models import User
from core.bulk import in_chunks, insert_rows
from core.errors import Gone, Refusal
from core.locking import owner_lock
from core.sql import plain_rows

from .etags import digest, state_of
from .models import Change, Feed
from .sources import BY_TYPE, SOURCES, Source, object_id

DAYS_DELETIONS_ARE_KEPT = 90
_DELETED = ""


class Cursor(NamedTuple):
    epoch: str
    began_at: int
    """The feed's last number when this client began. It never held what had been deleted by then."""
    number: int

    @classmethod
    def read(cls, text: str) -> "Cursor":
        if not (found := re.fullmatch(r"([0-9a-f]{12})-([0-9]{1,18})-([0-9]{1,18})", text)):
            raise Refusal(
                "bad_cursor", "This is not a cursor of the feed. Send the last one that it gave, or none."
            ).about("cursor")
        return cls(found[1], int(found[2]), int(found[3]))

    def __str__(self) -> str:
        return "-".join(map(str, self))


@dataclass(frozen=True)
class Page:
    changes: list[dict[str, Any]]
    cursor: str
    more: bool


def changes_after(owner: User, text: str, size: int, context: dict[str, Any]) -> Page:
    """Each changed object once, as it is now. `context` is for the serializers."""
    given = Cursor.read(text) if text else None
    feed = Feed.objects.filter(owner=owner).first()
    # Only a last page promises that nothing is missing, so those before it are spared the comparing.
    if not (feed and given and len(_after(owner, given, size)) > size):
        feed = catch_up(owner)
    cursor = given or Cursor(feed.epoch.hex[:12], feed.last_number, 0)
    changes = _after(owner, cursor, size)
    # After the changes are read, in case another request has forgotten some deletions meanwhile.
    _check(cursor, Feed.objects.get(pk=feed.pk))
    page, more = changes[:size], len(changes) > size
    reached = (
        page[-1].number if more else max(cursor.number, feed.last_number, *(each.number for each in page))
    )
    return Page(_shown(owner, page, context), str(cursor._replace(number=reached)), more)


def catch_up(owner: User) -> Feed:
    """It takes the lock, and writes, only if something has changed."""
    feed = Feed.objects.filter(owner=owner).first()
    changed = [
        each for each in SOURCES if not feed or feed.digests.get(each.type) != _digest(each.stamps(owner))
    ]
    if feed and not changed:
        return feed
    with owner_lock(owner.pk):
        feed, _ = Feed.objects.get_or_create(owner=owner)
        for source in changed:
            _compare(feed, source, source.stamps(owner))
        _forget_old_deletions(feed)
        feed.save()
    return feed


def _after(owner: User, cursor: Cursor, size: int) -> list[Change]:
    """A page, and one more if there is one."""
    later = Change.objects.filter(owner=owner, number__gt=cursor.number)
    return list(later.exclude(stamp=_DELETED, number__lte=cursor.began_at).order_by("number")[: size + 1])


def _compare(feed: Feed, source: Source, rows: list[Any]) -> None:
    known = Change.objects.filter(owner_id=feed.owner_id, type=source.type)
    seen = dict(plain_rows(known.values_list("object_id", "stamp")))
    now = dict.fromkeys(seen, _DELETED) | {object_id(key): _digest(stamp) for key, *stamp in rows}
    different = [(key, stamp) for key, stamp in now.items() if stamp != seen.get(key)]
    for some in in_chunks(key for key, _ in different if key in seen):
        known.filter(object_id__in=some).delete()
    today = timezone.now().toordinal()
    numbered = [
        (number, source.type, *each, today) for number, each in enumerate(different, feed.last_number + 1)
    ]
    insert_rows(
        Change, "owner_id", ["number", "type", "object_id", "stamp", "noticed_on"], {feed.owner_id: numbered}
    )
    feed.last_number += len(numbered)
    feed.digests[source.type] = _digest(rows)


def _forget_old_deletions(feed: Feed) -> None:
    long_ago = timezone.now().toordinal() - DAYS_DELETIONS_ARE_KEPT
    old = Change.objects.filter(owner_id=feed.owner_id, stamp=_DELETED, noticed_on__lt=long_ago)
    if last := old.aggregate(last=Max("number"))["last"]:
        feed.forgotten_through = last
        old.delete()


def _check(cursor: Cursor, feed: Feed) -> None:
    knows_through = max(cursor.began_at, cursor.number)
    if cursor.epoch != feed.epoch.hex[:12] or not feed.forgotten_through <= knows_through <= feed.last_number:
        raise Gone(
            "cursor_expired",
            "This cursor is too old. Start again with none, and replace your copy with what comes.",
        )


def _shown(owner: User, changes: list[Change], context: dict[str, Any]) -> list[dict[str, Any]]:
    wanted: dict[str, list[str]] = defaultdict(list)
    for change in changes:
        wanted[change.type] += [change.object_id] * (change.stamp != _DELETED)
    found = {name: BY_TYPE[name].shown(owner, ids, context) for name, ids in wanted.items()}
    return [
        _entry(BY_TYPE[each.type], each.object_id, found[each.type].get(each.object_id)) for each in changes
    ]


def _entry(source: Source, key: str, shown: Any) -> dict[str, Any]:
    etag = f'"{state_of(shown, source.view)}"' if shown and source.has_etag else None
    return {"type": source.type, "id": key, "deleted": shown is None, "object": shown, "etag": etag}


def _digest(values: Any) -> str:
    return digest(repr(values).encode())
