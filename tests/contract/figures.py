"""What must read the same from saved data, in any later version."""

from pathlib import Path

SAVED = Path(__file__).with_name("saved")
EMAIL = "ana@example.com"

IN_A_BACKUP = {
    "sessions/": ("kind", "room", "currency", "result", "notes"),
    "bankroll-entries/": ("kind", "room", "currency", "amount", "date"),
    "games/": ("title", "played_on", "currency"),
    "groups/": ("name",),
    "tabs/": ("currency",),
}
IN_A_DATABASE = IN_A_BACKUP | {
    "bankrolls/": ("room", "currency", "balance"),
    "tournaments/": ("id", "number", "room", "format", "status", "investment", "cash", "hands", "started_at"),
    "hands/": ("id", "number", "net"),
    "audits/": ("title", "rows"),
    "study-items/": ("id", "note"),
}


def figures(get, lists):
    """`get` takes a route under the API's base, and gives its JSON."""
    return {
        route: sorted(([row[name] for name in names] for row in get(route)["results"]), key=str)
        for route, names in lists.items()
    }
