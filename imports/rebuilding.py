"""Reading stale dossiers again.

The reading happens outside any transaction. Its result is written only if the dossier's revision is still
the one that was read; otherwise whoever raised the revision will rebuild it in turn.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from django.db.models import F, Model, QuerySet, Sum

from core.locking import owner_lock
from core.remarks import Remark

from .evidence import Evidence
from .models import Dossier, Import, SourceText
from .sources import AlreadyRead, load_evidence

Reading = TypeVar("Reading")

VERSION = 6
"""Raise it whenever the same texts would be read differently: a job then reads them again."""

DOSSIERS_AT_ONCE = 500
BYTES_AT_ONCE = 1_200_000
"""Compressed: about 5,000 hands, which bounds both memory and the time for which the lock is held."""


class Rebuilder(ABC, Generic[Reading]):
    """What one kind of dossier becomes. An app defines its own in `rebuilders.py`."""

    kinds: ClassVar[dict[str, "Rebuilder[Any]"]] = {}
    kind: ClassVar[str]
    tables: ClassVar[tuple[type[Model], ...]]
    """Those that it fills, the one that lists read first. An import keeps their planner statistics fresh."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        Rebuilder.kinds[cls.kind] = cls()

    @abstractmethod
    def read(self, owner_id: UUID, evidence: Evidence) -> Reading:
        """The slow part, outside any transaction."""

    @abstractmethod
    def write(self, owner_id: UUID, readings: Mapping[Dossier, Reading], gone: Collection[Dossier]) -> None:
        """Under the owner's lock. Changes to the dossiers themselves are saved with `save_as_read`."""

    def mark_dependants(self, owner_id: UUID) -> int:
        """Once nothing is stale: mark as stale those that depend on what others now say, and count them."""
        return 0

    def after_import(self, upload: Import) -> Iterable[Remark]:
        """Warnings for its report."""
        return ()


def mark_stale(dossiers: QuerySet[Dossier]) -> int:
    """Call it under the owner's lock."""
    return dossiers.update(revision=F("revision") + 1, stale=True)


def stale_dossiers(owner_id: UUID) -> QuerySet[Dossier]:
    return Dossier.objects.filter(owner_id=owner_id, stale=True)


def settle(owner_id: UUID, should_pause: Callable[[], bool] = lambda: False) -> bool:
    """Rebuild until nothing of the owner's is stale, and say whether that point was reached."""
    while stale_dossiers(owner_id).exists() or _mark_dependants(owner_id):
        rebuild(owner_id, stale_dossiers(owner_id), should_pause)
        if should_pause():
            return False
    return True


def rebuild(
    owner_id: UUID,
    dossiers: QuerySet[Dossier],
    should_pause: Callable[[], bool],
    already_read: AlreadyRead | None = None,
) -> None:
    """Rebuild some of these, and always at least one. The rest stay stale."""
    for group in _groups(dossiers):
        evidence = load_evidence(group, already_read)
        for kind in {dossier.kind for dossier in group}:
            rebuilder, own = Rebuilder.kinds[kind], [dossier for dossier in group if dossier.kind == kind]
            readings = {
                each: rebuilder.read(owner_id, evidence[each.pk]) for each in own if each.pk in evidence
            }
            _write(owner_id, rebuilder, own, readings)
        if should_pause():
            return


def warnings_about(upload: Import) -> list[dict[str, Any]]:
    return [
        each.to_json() for rebuilder in Rebuilder.kinds.values() for each in rebuilder.after_import(upload)
    ]


def save_as_read(dossiers: Collection[Dossier], fields: Collection[str] = ()) -> None:
    for dossier in dossiers:
        dossier.version, dossier.stale = VERSION, False
    Dossier.objects.bulk_create(  # as an upsert, which is many times faster than `bulk_update`
        dossiers, update_conflicts=True, unique_fields=["id"], update_fields=["stale", "version", *fields]
    )


def _mark_dependants(owner_id: UUID) -> int:
    return sum(rebuilder.mark_dependants(owner_id) for rebuilder in Rebuilder.kinds.values())


def _groups(dossiers: QuerySet[Dossier]) -> Iterator[list[Dossier]]:
    first = list(dossiers.defer("facts").order_by("pk")[:DOSSIERS_AT_ONCE])
    texts = SourceText.objects.filter(dossier__in=first, deliveries__isnull=False)
    sizes = dict(texts.values_list("dossier").annotate(Sum("size")))
    group: list[Dossier] = []
    size = 0
    for dossier in first:
        group.append(dossier)
        size += sizes.get(dossier.pk, 0)
        if size >= BYTES_AT_ONCE or dossier is first[-1]:
            yield group
            group, size = [], 0


def _write(
    owner_id: UUID, rebuilder: Rebuilder[Reading], dossiers: list[Dossier], readings: dict[Dossier, Reading]
) -> None:
    with owner_lock(owner_id):
        unchanged = set(
            stale_dossiers(owner_id)
            .filter(pk__in=[each.pk for each in dossiers])
            .values_list("pk", "revision")
        )
        current = [dossier for dossier in dossiers if (dossier.pk, dossier.revision) in unchanged]
        gone = [dossier for dossier in current if dossier not in readings]
        SourceText.objects.filter(dossier__in=current, deliveries=None).only("pk").delete()
        Dossier.objects.filter(pk__in=[dossier.pk for dossier in gone]).delete()
        rebuilder.write(owner_id, {each: readings[each] for each in current if each in readings}, gone)
