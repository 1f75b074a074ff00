"""What tournaments, their formats and their rooms are called."""

from django import template

from tournaments.models import Tournament
from tournaments.statement.labels import format_label, label
from tournaments.terms import Room

register = template.Library()
register.filter("tournament_label", label)


@register.filter
def tournament_format(tournament: Tournament) -> str:
    return format_label(tournament.format, tournament.network)


@register.filter
def room_label(room: str) -> str:
    return Room(room).label
