"""What tournaments and their formats are called."""

from django import template

from tournaments.models import Tournament
from tournaments.statement.labels import format_label, label

register = template.Library()
register.filter("tournament_label", label)


@register.filter
def tournament_format(tournament: Tournament) -> str:
    return format_label(tournament.format, tournament.network)
