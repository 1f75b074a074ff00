"""The names under which an owner plays on PokerStars: those their files prove, and those they declare."""

import hashlib
from collections.abc import Collection
from uuid import UUID

from tournaments.models import Dossier, ScreenName


def screen_names(owner_id: UUID) -> frozenset[str]:
    proved = Dossier.objects.filter(owner_id=owner_id).exclude(hero="").values_list("hero", flat=True)
    declared = ScreenName.objects.filter(owner_id=owner_id).values_list("name", flat=True)
    return frozenset(proved.distinct()) | frozenset(declared)


def digest_of(names: Collection[str]) -> str:
    return hashlib.blake2b("\n".join(sorted(names)).encode(), digest_size=8).hexdigest()
