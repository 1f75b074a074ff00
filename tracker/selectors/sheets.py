"""A player's statistics, and the hero's starting hands."""

from dataclasses import dataclass, replace

import numpy as np

from accounts.models import User
from cash.selectors import days_in
from core.currencies import PLAY_MONEY
from core.remarks import Remark
from equity.cards import CLASSES
from hands.depths import Depth
from hands.models import DEPTH, POSITION, Appearance, player_key
from hands.positions import Position
from hands.records import NO_CLASS
from histories.hand import Game
from imports.filing import CASH, TOURNAMENT
from imports.upgrading import incomplete
from tournaments.filters import matching
from tournaments.terms import Format
from tracker.tallies import Spins, Tally, Totals, spins

from .samples import Sample, Scope, sample_of

HAS_PLAY_MONEY = Remark(
    "includes_play_money",
    "These figures mix play money with real money. Choose a currency to keep them apart.",
)


@dataclass(frozen=True)
class Sheet:
    total: Tally
    by_position: dict[Position, Tally]
    """Those played, in order of action."""
    by_depth: dict[Depth, Tally]
    spins: Spins | None
    notes: list[Remark]


@dataclass(frozen=True)
class Grid:
    total: Tally
    classes: dict[str, Tally]
    """All 169, row by row."""
    notes: list[Remark]


def hero_sheet(owner: User, scope: Scope) -> Sheet:
    return sheet_of(owner, player_key(owner.pk), scope)


def sheet_of(owner: User, player: int, scope: Scope) -> Sheet:
    sample = sample_of(owner, player, scope)
    records, depths = sample.records, len(DEPTH.words)
    totals = Totals(records, records["position"] * depths + records["depth"], len(POSITION.words) * depths)
    by_position = {
        each: totals.of(range(POSITION.codes[each] * depths, (POSITION.codes[each] + 1) * depths))
        for each in Position
    }
    by_depth = {each: totals.of(slice(DEPTH.codes[each], None, depths)) for each in Depth}
    return Sheet(
        totals.of(),
        {each: tally for each, tally in by_position.items() if tally.hands},
        {each: tally for each, tally in by_depth.items() if tally.hands},
        _spins(owner, player, scope, sample) if TOURNAMENT in scope.kinds else None,
        _notes(owner, player, scope),
    )


def starting_hands(owner: User, scope: Scope) -> Grid:
    """The hero's, in Hold'em."""
    hero = player_key(owner.pk)
    records = sample_of(owner, hero, replace(scope, game=Game.HOLDEM)).records
    totals = Totals(records, records["hand_class"], NO_CLASS + 1)
    classes = {name: totals.of([index]) for index, name in enumerate(CLASSES)}
    return Grid(totals.of(slice(NO_CLASS)), classes, _notes(owner, hero, scope))


def _spins(owner: User, player: int, scope: Scope, sample: Sample) -> Spins | None:
    """Each game counts whatever position or depth is chosen, so that those parts add up to the whole."""
    played = matching(owner, scope.tournaments).filter(
        format=Format.SPIN, dossier__appearances__player=player
    )
    games = list(played.values_list("dossier", flat=True))
    own = sample.where(np.isin(sample.dossiers, games))
    return spins(own.records, own.dossiers, len(games)) if len(own.records) else None


def _notes(owner: User, player: int, scope: Scope) -> list[Remark]:
    seen = Appearance.objects.filter(player=player).values("dossier")
    days = days_in(owner, scope.cash).filter(dossier__in=seen if CASH in scope.kinds else [])
    currencies = set(days.values_list("currency", flat=True).distinct())
    return incomplete(owner) + [HAS_PLAY_MONEY] * (PLAY_MONEY in currencies and len(currencies) > 1)
