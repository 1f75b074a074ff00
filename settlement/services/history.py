"""How a night compares with its own past, and with the host's other nights."""

import hashlib
from collections.abc import Sequence

from django.db.models import Max, Q
from django.utils import timezone

from core.money import Money
from core.remarks import Remark
from settlement.calculator import Settlement
from settlement.models import Game, Player
from settlement.names import name_key

_CORRECTIONS_KEPT = 50


def note_correction(game: Game, before: Sequence[Player], settlement: Settlement) -> None:
    old = {player.name: Money(player.result_minor, game.currency) for player in before}
    new = {name: Money(minor, settlement.terms.currency) for name, minor in settlement.results.items()}
    if before and old != new:
        changes = [
            {"name": name, "before": _amount(old.get(name)), "after": _amount(new.get(name))}
            for name in old | new
            if old.get(name) != new.get(name)
        ]
        entry = {"at": timezone.now().isoformat(), "changes": changes}
        game.corrections = [*game.corrections, entry][-_CORRECTIONS_KEPT:]


def _amount(money: Money | None) -> str | None:
    return None if money is None else f"{money.amount:f}"


def fingerprint(settlement: Settlement) -> str:
    nets = sorted((name_key(player.name), player.net_minor) for player in settlement.players)
    return hashlib.sha256(repr(nets).encode()).hexdigest()


def duplicate_warnings(game: Game) -> list[Remark]:
    """Two downloads of one game differ in their amounts, but not in when the first player sat down."""
    same = Q(owner_id=game.owner_id, fingerprint=game.fingerprint)
    if game.started_at:
        same |= Q(owner_id=game.owner_id, started_at=game.started_at)
    earlier = Game.objects.filter(same, created_at__lte=game.created_at).exclude(pk=game.pk)
    return [
        Remark(
            "duplicate_ledger",
            "This looks like the night of %(day)s, which you had already saved. If so, delete one of them.",
            day=day.isoformat(),
        )
        for day in [earlier.aggregate(last=Max("played_on"))["last"]]
        if day
    ]
