"""The areas of the product and their sections. A page belongs to the longest path that starts its own."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Section:
    path: str
    label: StrOrPromise


@dataclass(frozen=True)
class Area:
    name: str
    label: StrOrPromise
    icon: str
    sections: list[Section]


AREAS = [
    Area(
        "games",
        _("Home games"),
        "people",
        [
            Section("/settle/", _("Settle up")),
            Section("/live/", _("Live")),
            Section("/games/", _("Nights")),
            Section("/groups/", _("Groups")),
        ],
    ),
    Area(
        "equity",
        _("Equity"),
        "spade",
        [
            Section("/equity/", _("Hands")),
            Section("/equity/odds/", _("Odds")),
            Section("/equity/icm/", _("ICM")),
            Section("/equity/push-fold/", _("Push/fold")),
            Section("/equity/preflop/", _("Pre-flop")),
        ],
    ),
    Area(
        "bankroll",
        _("Bankroll"),
        "chip",
        [
            Section("/sessions/", _("Sessions")),
            Section("/sessions/statistics/", _("Statistics")),
            Section("/bankrolls/", _("Bankrolls")),
            Section("/data/", _("Data")),
        ],
    ),
    Area(
        "online",
        "Online",
        "trophy",
        [
            Section("/statement/", _("Statement")),
            Section("/tournaments/", _("Tournaments")),
            Section("/tracker/", "Tracker"),
            Section("/study/", _("Study")),
            Section("/imports/", _("Import")),
        ],
    ),
    Area("account", _("Account"), "person", [Section("/account/", _("Account"))]),
]


def locate(path: str) -> tuple[Area, Section] | tuple[None, None]:
    """
    >>> area, section = locate("/equity/push-fold/42/")
    >>> area.name, section.path
    ('equity', '/equity/push-fold/')
    """
    found = [(area, section) for area in AREAS for section in area.sections if path.startswith(section.path)]
    return max(found, key=lambda place: len(place[1].path)) if found else (None, None)
