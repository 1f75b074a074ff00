import io
import json
from dataclasses import dataclass
from itertools import chain
from typing import IO, Any
from uuid import UUID

from accounts.entitlements import check_quota, take_slots
from accounts.models import User
from backup import schema
from backup.account.archive import Archive, is_zip
from backup.limits import BACKUP_BYTES, BACKUP_VALUES
from backup.schema.fields import checked
from bankroll.models import MonthlyLimit, ReserveRule, TicketUse
from bankroll.rooms import NETWORKS
from bankroll.services.adding import Additions, insert, store_sessions
from core.errors import Conflict, Refusal
from core.jobs.runner import see_through
from core.json_size import check_values
from core.locking import owner_lock
from core.models import Job
from core.remarks import Remark
from core.text import decode
from imports.archives import Member
from imports.models import Import, ImportState
from imports.services import SentFile, queue_import, receive_upload

from .additions import ExportedAdditions
from .ids import keep_free_ids
from .live import LiveNights
from .missing import add_missing
from .nights import Nights
from .rates import store_exchange_rates
from .running import discard_finished, new_running_sessions, store_running_sessions

WITHOUT_TOURNAMENTS = Remark(
    "tournaments_not_in_backup",
    "This backup does not hold imported tournaments, or their corrections and notes, so the balances of online "
    "rooms are wrong until you import those files again. “Export everything” makes a ZIP that restores all of it.",
)


@dataclass(frozen=True)
class Count:
    created: int
    duplicates: int


@dataclass(frozen=True)
class Restored:
    sessions: Count
    entries: Count
    games: Count
    groups: Count
    reserve_rules: Count
    warnings: list[Remark]
    import_job: UUID | None = None
    """The import of an account export's tournaments."""
    running_sessions: Count = Count(0, 0)
    live_games: Count = Count(0, 0)
    exchange_rates: Count = Count(0, 0)


@dataclass(frozen=True)
class Received:
    """A backup or an account export, with the export's room files already kept as an upload."""

    content: bytes
    upload: dict[str, Any] | None = None
    """Its `id`, and the `files` that `queue_import` needs."""


def restore(*, owner: User, content: bytes) -> Restored:
    """Adds what the account lacks, all of it or none. What it already has stays as it is now."""
    return restore_file(owner=owner, file=io.BytesIO(content))


def restore_file(*, owner: User, file: IO[bytes]) -> Restored:
    """An account export's tournaments are in the books by the time this returns."""
    received = receive(owner, file)
    try:
        restored = Restoration(owner, received.content, received.upload).store()
    except BaseException:
        discard(received.upload)
        raise
    if restored.import_job:
        see_through(Job.objects.get(pk=restored.import_job))
    return restored


def receive(owner: User, file: IO[bytes]) -> Received:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    if not is_zip(head := file.read(4)):
        BACKUP_BYTES.check(size)
        return Received(head + file.read())
    archive = Archive(file)
    content = archive.without_rooms()
    if not archive.has_rooms:
        return Received(content)
    file.seek(0)
    upload, sent = receive_upload(owner=owner, files=[SentFile("feltbook-export.zip", size, file)])
    return Received(content, {"id": str(upload.pk), "files": sent})


def discard(upload: dict[str, Any] | None) -> None:
    if upload:
        Import.objects.filter(pk=upload["id"], state=ImportState.RECEIVING).delete()


class Restoration:
    """A backup that has been checked and compared with the account. Only `store` takes a lock."""

    def __init__(self, owner: User, content: bytes, upload: dict[str, Any] | None = None) -> None:
        self._owner, self._upload, self._exported = owner, upload, None
        if is_zip(content):
            archive = Archive(io.BytesIO(content))
            self._exported, content = ExportedAdditions(archive), archive.read("backup.json")
        self._backup = _checked(content)
        sessions, entries = self._backup["sessions"], self._backup["entries"]
        for record in chain(sessions, entries):
            record.owner_id = owner.pk
        names = [(name["key"], name["room"]) for name in self._backup["room_names"]]
        self._new = Additions(owner, sessions, entries, names)

    def store(self) -> Restored:
        owner, backup, new = self._owner, self._backup, self._new
        with owner_lock(owner.pk):
            warnings = self._exported.store_settings(owner) if self._exported else self._lacks()
            new.confirm()
            nights = Nights(owner, backup)
            discard_finished(owner, new.sessions)
            running = new_running_sessions(owner, backup["running_sessions"], new.sessions)
            live = LiveNights(nights)
            check_quota(owner, len(new.sessions) + len(running) + len(nights.new_games) + live.places_needed)
            keep_free_ids(new.sessions)
            store_sessions(owner, new.sessions)
            store_running_sessions(owner, running, new.rooms)
            keep_free_ids(new.entries)
            insert(new.entries)
            live.store(nights.store(take_slots(owner, len(nights.new_games)), new.rooms))
            rules = [
                rule | {"room": new.rooms.named(rule["room"], rule["currency"])}
                for rule in backup["reserve_rules"]
            ]
            created = {
                "sessions": len(new.sessions),
                "running_sessions": len(running),
                "entries": len(new.entries),
                "games": len(nights.new_games),
                "live_games": len(live.new),
                "groups": nights.groups.created,
                "reserve_rules": add_missing(ReserveRule, owner, rules),
                "exchange_rates": store_exchange_rates(owner, backup["exchange_rates"]),
            }
            add_missing(MonthlyLimit, owner, backup["monthly_limits"])
            add_missing(TicketUse, owner, backup["ticket_uses"])
            import_job = self._store_tournaments(self._exported) if self._exported else None
        counts = {name: Count(count, len(backup[name]) - count) for name, count in created.items()}
        return Restored(**counts, warnings=warnings + nights.warnings, import_job=import_job)

    def _store_tournaments(self, exported: ExportedAdditions) -> UUID | None:
        exported.store(self._owner)
        if not self._upload:
            return None
        if not (upload := Import.objects.filter(pk=self._upload["id"]).first()):
            raise Conflict(
                "upload_expired", "The restore waited too long for a worker. Send the export again."
            )
        upload.owner_zone = exported.time_zone  # for the files that name no zone, as when they first came
        return queue_import(upload, [Member(*member) for member in self._upload["files"]]).pk

    def _lacks(self) -> list[Remark]:
        """The first backups did not count the tournaments that they left out, but an online room betrays some."""
        backup, held = self._backup, self._owner.tournaments.count()
        if "tournaments_left_out" in backup:
            is_short = held < backup["tournaments_left_out"]
        else:
            is_short = not held and any(entry.room in NETWORKS for entry in backup["entries"])
        return [WITHOUT_TOURNAMENTS] if is_short else []


def _checked(content: bytes) -> dict[str, Any]:
    BACKUP_BYTES.check(len(content))
    document = _parsed(decode(content))
    if not isinstance(document, dict) or document.get("format") != schema.FORMAT:
        raise Refusal(
            "not_a_backup",
            "This is not a Feltbook backup, or it is cut short. Send the file as it was saved.",
        )
    if isinstance(version := document.get("version"), int) and version > schema.VERSION:
        raise Refusal(
            "unknown_version", "This backup was made by a newer Feltbook. Update this one to restore it."
        )
    return checked(schema.BackupSerializer(), document)


def _parsed(text: str) -> Any:
    check_values(text, BACKUP_VALUES)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
