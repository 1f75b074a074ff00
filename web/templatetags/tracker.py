"""The tracker's statistics in a player's words, and its grids."""

from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from django import template
from django.utils.translation import gettext_lazy as _

from hands.queries import STATISTIC_NAMES
from tracker.selectors.sheets import Grid
from tracker.tallies import Tally

from .figures import compact, percent

register = template.Library()

MEANINGS = {
    _("Before the flop"): {
        "vpip": _("Called or raised, of the hands with a decision"),
        "pfr": _("Raised, of the hands with a decision"),
        "limp": _("Called, first in"),
        "three_bet": _("Re-raised the first raise"),
        "squeeze": _("Re-raised a raise that had been called"),
        "fold_to_three_bet": _("Made the first raise, and folded to the second"),
        "four_bet": _("Re-raised the second raise"),
        "steal": _("Raised first in from CO, BTN or SB"),
        "fold_to_steal": _("Folded a blind to a steal"),
        "open_shove": _("All-in, of the raises first in"),
        "open_then_fold": _("Raised first in, and folded to a re-raise"),
    },
    _("From the flop on"): {
        "saw_flop": _("Of the hands dealt"),
        "cbet_flop": _("Raised last before the flop, and bet it"),
        "fold_to_cbet_flop": _("Folded to that bet"),
        "cbet_turn": _("Bet the turn after a c-bet on the flop"),
        "check_raise_flop": _("Checked, and then raised a bet"),
        "aggression": _("Bets and raises, of all actions but checks"),
        "went_to_showdown": _("Of the flops seen"),
        "won_at_showdown": _("Won any pot, of the showdowns"),
        "won_when_saw_flop": _("Won any pot, of the flops seen"),
    },
}
_SHADES = 3


@register.simple_tag
def statistic_groups(tally: Tally) -> list[tuple[Any, list[dict[str, Any]]]]:
    return [
        (
            title,
            [
                {"name": name, "label": STATISTIC_NAMES[name], "meaning": meaning, "of": tally.stats[name]}
                for name, meaning in meanings.items()
            ],
        )
        for title, meanings in MEANINGS.items()
    ]


@register.simple_tag
def narrowed(address: str, **choices: str) -> str:
    """
    >>> narrowed("/hands/?position=SB&position=BB&room=wpn", position="UTG+1")
    '/hands/?position=UTG%2B1&room=wpn'
    """
    parts = urlsplit(address)
    return parts._replace(query=urlencode(parse_qs(parts.query) | choices, doseq=True)).geturl()


@register.filter
def hud(tally: Tally) -> str:
    """VPIP/PFR and the hands, as players read them beside a seat: `24/18 · 120`."""
    rates = (percent(tally.stats[name].rate, 0).removesuffix("%") for name in ("vpip", "pfr"))
    return f"{'/'.join(rates)} · {compact(tally.hands)}"


@register.filter
def actions(grid: Grid) -> list[tuple[str, dict[str, float]]]:
    """For `action_grid`. A hand that was both called and raised counts as raised."""
    raised, played = (
        {name: each.stats[stat].rate or 0 for name, each in grid.classes.items()} for stat in ("pfr", "vpip")
    )
    return [
        ("raise", raised),
        ("call", {name: played[name] - raised[name] for name in played}),
        (
            "fold",
            {name: 1 - played[name] if grid.classes[name].stats["vpip"].chances else 0 for name in played},
        ),
    ]


@register.filter
def shaded(grid: Grid) -> list[tuple[str, Tally, str]]:
    """Each class with its shade, by its rank among the totals won or lost, so that one large pot dims no other."""
    sizes = sorted(abs(each.net.total) for each in grid.classes.values() if each.net.total)

    def shade(total: float) -> str:
        return (
            f"{'won' if total > 0 else 'lost'}-{1 + _SHADES * sizes.index(abs(total)) // len(sizes)}"
            if total
            else ""
        )

    return [(name, each, shade(each.net.total)) for name, each in grid.classes.items()]
