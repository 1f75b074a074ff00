"""Whether a review or a report still describes its tournament.

It is judged on reading, from the digests of the texts. So no import has to know of the mentor, and importing
the same files again outdates nothing.
"""

import hashlib
from collections import defaultdict
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from core.remarks import Remark
from mentor.models import PayoutTable
from tournaments.models import Tournament

VERSION = 3
"""Raise it whenever the same hands would be graded or reported differently."""

OUTDATED = Remark("outdated", "This tournament has changed since this was made. Ask for it again.")


def fingerprints(tournaments: QuerySet[Tournament]) -> dict[UUID, str]:
    given = PayoutTable.objects.filter(
        owner=OuterRef("owner"), network=OuterRef("network"), number=OuterRef("number")
    )
    rows = tournaments.order_by().values_list(
        *("pk", "dossier__version", "dossier__texts__digest", "place", "format"),
        Subquery(given.values("updated_at")),
    )
    texts = defaultdict(list)
    for pk, *text in rows:
        texts[pk].append(repr(text))
    return {pk: _digest(VERSION, sorted(found)) for pk, found in texts.items()}


def review_fingerprint(tournament: Tournament) -> str:
    return fingerprints(Tournament.objects.filter(pk=tournament.pk)).get(tournament.pk, "")


def report_fingerprint(tournament: Tournament) -> str:
    """A report also tells the result, which the player can correct."""
    money = tournament.currency, tournament.investment_minor, tournament.cash_minor, tournament.tickets_minor
    return _digest(review_fingerprint(tournament), money, tournament.result_minor, tournament.place)


def _digest(*values: object) -> str:
    return hashlib.blake2b(repr(values).encode(), digest_size=16).hexdigest()
