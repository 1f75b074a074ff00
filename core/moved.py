"""Import paths that a release had. They keep working for other programs; the project uses only the new ones."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

MOVED = {
    "bankroll.selectors.sessions": ["bankroll.selectors.simulation"],
    "core.idempotency.replies": ["core.idempotency.replies"],
    "core.monitoring.metrics": ["core.monitoring.tallies"],
    "equity.jobs": ["equity.tasks"],
    "equity.pushfold.jobs": ["equity.tasks"],
    "mentor.services.jobs": ["mentor.tasks"],
    "tournaments.admin": ["imports.admin", "hands.admin"],
    "tournaments.books.hand_rows": ["hands.rows"],
    "tournaments.books.rebuilding": ["imports.rebuilding", "tournaments.books.screen_names"],
    "tournaments.books.sources": ["imports.sources"],
    "tournaments.books.upgrading": ["imports.upgrading"],
    "tournaments.chores": ["imports.chores"],
    "tournaments.examples": ["histories.examples"],
    "tournaments.examples.career": ["histories.examples.career"],
    "tournaments.examples.events": ["histories.examples.events"],
    "tournaments.examples.robots": ["histories.examples.robots"],
    "tournaments.examples.table": ["histories.examples.table"],
    "tournaments.examples.writing": ["histories.examples.writing"],
    "tournaments.importing": ["imports"],
    "tournaments.importing.archives": ["imports.archives"],
    "tournaments.importing.blocks": ["imports.blocks"],
    "tournaments.importing.problems": ["imports.problems", "tournaments.rebuilders"],
    "tournaments.importing.sorting": ["imports.sorting"],
    "tournaments.importing.staging": ["imports.staging"],
    "tournaments.importing.steps": ["imports.steps"],
    "tournaments.importing.storage": ["imports.storage"],
    "tournaments.limits": ["imports.limits", "histories.limits"],
    "tournaments.management": ["imports.management"],
    "tournaments.management.commands": ["imports.management.commands"],
    "tournaments.management.commands.import_files": ["imports.management.commands.import_files"],
    "tournaments.management.commands.rebuild": ["imports.management.commands.rebuild"],
    "tournaments.models": ["imports.models", "hands.models"],
    "tournaments.models.hands": ["hands.models"],
    "tournaments.models.imports": ["imports.models.uploads"],
    "tournaments.models.sources": ["imports.models.sources"],
    "tournaments.reconciling.evidence": ["imports.evidence"],
    "tournaments.reconciling.purse": ["tournaments.reconciling.totals"],
    "tournaments.review.blinds": ["histories.blinds"],
    "tournaments.review.lines": ["hands.lines"],
    "tournaments.review.luck": ["hands.luck"],
    "tournaments.review.positions": ["hands.positions"],
    "tournaments.review.preflop": ["hands.preflop", "hands.statistics", "hands.decisions"],
    "tournaments.review.replay": ["hands.replay"],
    "tournaments.review.selectors.hands": ["hands.selectors.stored"],
    "tournaments.review.selectors.search": ["hands.selectors.search", "tournaments.review.selectors.hands"],
    "tournaments.review.stats": ["hands.tallies"],
    "tournaments.review.zones": ["hands.zones"],
    "tournaments.room_names": ["histories.networks"],
    "tournaments.rooms": ["histories"],
    "tournaments.rooms.amounts": ["histories.amounts"],
    "tournaments.rooms.clock": ["histories.clock"],
    "tournaments.rooms.coinpoker": ["histories.formats.coinpoker", "histories.formats.coinpoker.current"],
    "tournaments.rooms.dealer": ["histories.formats.lines.reader"],
    "tournaments.rooms.ggpoker": ["histories.formats.ggpoker"],
    "tournaments.rooms.ggpoker.hands": ["histories.formats.ggpoker.hands"],
    "tournaments.rooms.ggpoker.summaries": ["histories.formats.ggpoker.summaries"],
    "tournaments.rooms.hands": ["histories.hand", "histories.chips"],
    "tournaments.rooms.headers": ["histories.formats.base"],
    "tournaments.rooms.money_lines": ["histories.formats.lines.money", "histories.amounts"],
    "tournaments.rooms.moves": ["histories.chips", "histories.formats.lines.language"],
    "tournaments.rooms.pokerstars": ["histories.formats.pokerstars"],
    "tournaments.rooms.pokerstars.hands": ["histories.formats.pokerstars.hands"],
    "tournaments.rooms.pokerstars.standings": ["histories.standings"],
    "tournaments.rooms.pokerstars.summaries": ["histories.formats.pokerstars.summaries"],
    "tournaments.rooms.reading": ["histories.formats"],
    "tournaments.rooms.summaries": ["histories.summary"],
    "tournaments.serializers.criteria": ["tournaments.queries"],
    "tournaments.serializers.hands": ["hands.serializers"],
    "tournaments.serializers.imports": ["imports.serializers"],
    "tournaments.serializers.review": ["tournaments.serializers.criteria"],
    "tournaments.services.imports": ["imports.services"],
    "tournaments.statement.risk": ["tournaments.statement.risk"],
    "tournaments.tasks": ["imports.tasks"],
    "tournaments.terms": ["histories.networks", "core.choices"],
    "tournaments.views.hands": ["hands.views"],
    "tournaments.views.imports": ["imports.views"],
}
"""Each old module, and where what it has lost now is."""

RENAMED = {
    "Haul": "ParsedFiles",
    "hauls": "parse_batch",
    "is_either_stars": "names_several_rooms",
    "deal": "read_table",
    "Outing": "Result",
    "once_unhurried": "once_outside_transaction",
}


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _PartlyMoved(name, spec.origin)
            return spec
        return ModuleSpec(name, _WhollyMoved(name, ""), is_package=True)


class _PartlyMoved(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_find, self.name)


class _WhollyMoved(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_find, self.name)
        names = (name for new in MOVED[self.name] for name in vars(import_module(new)))
        vars(module)["__all__"] = [name for name in names if not name.startswith("_")]


def _find(old: str, name: str) -> Any:
    if not name.startswith("_"):
        for new in MOVED[old]:
            found = vars(import_module(new))
            if (now := name if name in found else RENAMED.get(name)) in found:
                return found[now]
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())
