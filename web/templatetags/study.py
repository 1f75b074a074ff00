"""Chips, big blinds and the words of tournament study."""

from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from hands.preflop import Situation
from hands.queries import SITUATIONS, ZONES
from hands.zones import LOWEST_M, Zone
from histories.chips import CHIP
from mentor.grading.grades import Verdict
from mentor.grading.leaks import Band
from mentor.grading.spots import Facing, Play
from tournaments.models import Tournament
from tournaments.review.xray import Depth
from tournaments.statement.labels import label
from web.forms.tournaments import StatementFilterForm

from .figures import DASH, number, signed_number
from .poker import cards

register = template.Library()

FACING = {
    Facing.NOBODY.value: SITUATIONS[Situation.OPEN],
    Facing.LIMP.value: SITUATIONS[Situation.FACING_LIMP],
    Facing.RAISE.value: pgettext_lazy("situation", "Facing a raise"),
    Facing.ALL_IN.value: pgettext_lazy("situation", "Facing an all-in"),
}
VERDICTS = {
    Verdict.RIGHT.value: ("success", "check", pgettext_lazy("verdict", "On the chart")),
    Verdict.CLOSE.value: ("", "info", pgettext_lazy("verdict", "Close")),
    Verdict.MISTAKE.value: ("error", "close", pgettext_lazy("verdict", "Off the chart")),
    Verdict.DEPENDS.value: ("warning", "info", pgettext_lazy("verdict", "It depends")),
}


@register.filter
def tournament_title(tournament: Tournament) -> str:
    """A description breaks only between its parts, never inside "US$ 0,50"."""
    if tournament.name:
        return tournament.name
    return label(tournament).replace(" ", "\N{NO-BREAK SPACE}").replace("·\N{NO-BREAK SPACE}", "· ")


@register.simple_tag
def hole_cards(codes: Iterable[str] | None, size: str = "") -> str:
    """The highest first, as players say them. Rooms print them as they were dealt."""
    return cards(sorted(codes or (), key=lambda code: "AKQJT98765432".find(code[0])), size)


@register.filter
def bb(value: float | str | None, decimals: int = 1) -> str:
    return _in_bb(number(value, decimals))


@register.filter
def signed_bb(value: float | str | None, decimals: int = 1) -> str:
    return _in_bb(signed_number(value, decimals))


@register.filter
def chips(hundredths: float) -> str:
    """Only CoinPoker's have decimals."""
    return number(hundredths / CHIP, _decimals(hundredths))


@register.filter
def amount(hundredths: float | str, big_blind: int) -> str:
    """In big blinds and in chips. The page's switch shows one of them."""
    if isinstance(hundredths, str):
        return DASH
    return _either(bb(hundredths / big_blind), chips(hundredths))


@register.filter
def signed_amount(hundredths: float | str, big_blind: int) -> str:
    if isinstance(hundredths, str):
        return DASH
    return _either(signed_bb(hundredths / big_blind), signed_number(hundredths / CHIP, _decimals(hundredths)))


@register.filter
def zone(name: str) -> str:
    return format_html('<span class="zone {}">{}</span>', name, ZONES[name]) if name else DASH


@register.filter
def m_range(name: Zone) -> str:
    """
    >>> [m_range(each) for each in (Zone.GREEN, Zone.RED, Zone.DEAD)]
    ['M ≥ 20', 'M 1–6', 'M < 1']
    """
    lowest = LOWEST_M[name]
    above = min((edge for edge in LOWEST_M.values() if edge > lowest), default=None)
    if above is None:
        return f"M ≥ {lowest}"
    return f"M {lowest}\N{EN DASH}{above}" if lowest else f"M < {above}"


@register.filter
def depth(band: Depth | Band) -> str:
    edges = {"above": band.above_bb, "up_to": band.up_to_bb}
    if band.up_to_bb is None:
        return _("Over %(above)s bb") % edges
    return (_("%(above)s to %(up_to)s bb") if band.above_bb else _("Up to %(up_to)s bb")) % edges


@register.filter
def situation(name: str | None) -> str:
    return str(SITUATIONS.get(name or "", DASH))


@register.filter
def facing(name: str) -> str:
    return str(FACING[name])


@register.filter
def play(name: str, faced: str) -> str:
    """Players use the English words in Portuguese too."""
    if name == Play.ALL_IN:
        return "Call" if faced == Facing.ALL_IN else "All-in"
    return name.capitalize()


@register.filter
def option(offered: dict[str, Any]) -> str:
    name = "All-in" if offered["play"] == Play.ALL_IN else offered["play"].capitalize()
    return f"{name} {number(offered['to'], 1)}" if offered["to"] else name


@register.filter
def earlier(line: Sequence[dict[str, Any]]) -> str:
    """The actions before a decision, such as `CO raise 2.2, BTN all-in 8.5`."""
    steps = (
        (each["position"], each["action"].replace("_", "-"), each["to"] and number(each["to"], 1))
        for each in line
    )
    return ", ".join(" ".join(filter(None, step)) for step in steps)


@register.inclusion_tag("web/study/parts/verdict.html")
def verdict(name: str) -> dict[str, Any]:
    return dict(zip(("tone", "sign", "words"), VERDICTS[name], strict=True))


@register.filter
def can_be_reviewed(tournament: Tournament) -> bool:
    return bool(tournament.hand_count) and not tournament.is_automatic


def _decimals(hundredths: float) -> int:
    return 2 if isinstance(hundredths, int) and hundredths % CHIP else 0


def _in_bb(figure: str) -> str:
    return figure if figure == DASH else format_html("{}\N{NO-BREAK SPACE}bb", figure)


def _either(in_bb: str, in_chips: str) -> str:
    return format_html('<span class="in-bb">{}</span><span class="in-chips">{}</span>', in_bb, in_chips)


@register.simple_tag(takes_context=True)
def study_scope(context: template.Context) -> str:
    """The query that keeps the chosen tournaments from one tab to the next."""
    given = context["request"].GET
    kept = {name: given[name] for name in StatementFilterForm.base_fields if given.get(name)}
    return f"?{urlencode(kept)}" if kept else ""
