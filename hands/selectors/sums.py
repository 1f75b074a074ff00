"""Adding hands up in the database."""

from django.db.models import Count, F, FloatField, QuerySet, Sum
from django.db.models.functions import Cast

from hands.models import Hand
from hands.positions import Position
from hands.statistics import CHANCE, STATS, TAKEN
from hands.tallies import Cell, Statistics, statistics
from hands.zones import Zone

_REVIEWED = sum(CHANCE[name] | TAKEN[name] for name in STATS)


def statistics_over(hands: QuerySet[Hand]) -> Statistics:
    groups = (
        hands.filter(stack__isnull=False)
        .values_list("zone", "position", F("flags").bitand(_REVIEWED))
        .annotate(hands=Count("*"), net_bb=in_big_blinds("net"))
    )
    return statistics([_cell(*group) for group in groups])


def in_big_blinds(column: str) -> Sum:
    return Sum(Cast(column, FloatField()) / F("big_blind"), output_field=FloatField())


def _cell(zone: str, position: str, flags: int, hands: int, net_bb: float) -> Cell:
    return Cell(Zone(zone), Position(position) if position else None, flags, hands, net_bb)
