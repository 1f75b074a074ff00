"""The words and links of the overview."""

from django import template
from django.urls import reverse
from django_stubs_ext import StrOrPromise

from core.money import Money
from overview.arithmetic.rates import Rate
from overview.arithmetic.results import Total
from overview.selectors.attention import Subject
from overview.selectors.sources import SOURCES

from .charts import Series
from .figures import number

register = template.Library()

_PAGES = {
    "game": "night",
    "tab": "tab",
    "live_game": "live-night",
    "running_session": "running-session",
    "bankroll": "bankroll",
}


@register.filter
def source_label(source: str) -> StrOrPromise:
    return SOURCES[source].label


@register.filter
def subject_url(subject: Subject) -> str:
    return reverse(_PAGES[subject.type], args=[subject.id])


@register.filter
def running_total(total: Total) -> Series:
    return [(point.date, Money(point.cumulative, total.currency)) for point in total.curve]


@register.filter
def rate_in_words(rate: Rate) -> str:
    """Never with three decimals, which would read as thousands."""
    decimals = -int(rate.rate.normalize().as_tuple().exponent)
    shown = number(rate.rate, 2 if decimals <= 2 else min(max(decimals, 4), 12))
    return f"1 {rate.from_currency} = {shown} {rate.to_currency}"
