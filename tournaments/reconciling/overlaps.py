"""Confirmed results over the days of one event, which has one cost and one prize.

Trackers and players write an event on any of its days, or on all of them. An amount that repeats another day's
is counted once. One that only may do so is counted as given, and noted.
"""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.terms import Format, Status

from . import notes
from .booking import Booking
from .facts import Facts


def counted_once(days: Sequence[Booking]) -> list[Booking]:
    """The days of one event, in the order in which they were played."""
    found = list(days)
    counting = [at for at, day in enumerate(days) if _counts(day)]
    if paying := [at for at in counting if days[at].counted.investment_minor]:
        for at in paying[1:]:
            found[at] = _without_cost(found[at], days[paying[0]].counted)
    if winning := [at for at in counting if _returned(days[at].counted)]:
        for at in winning[:-1]:
            found[at] = _without_prize(found[at], days[winning[-1]].counted)
    return found


def _without_cost(day: Booking, flight: Facts) -> Booking:
    if not day.confirmed:
        return day
    cost = day.confirmed.investment_minor
    if day.counted.currency != flight.currency or cost not in (flight.investment_minor, flight.buy_in_minor):
        return day.noting(notes.may_repeat(flight.number))
    free = day.confirmed_as(replace(day.confirmed, investment_minor=0))
    return free.noting(notes.cost_counted_in(flight.number))


def _without_prize(day: Booking, last: Facts) -> Booking:
    """The bounties won on the way are the day's own."""
    own, given, prize = _returned(day.files), _returned(day.counted), _returned(last)
    if not day.confirmed or given <= own:
        return day
    if day.counted.currency != last.currency or given not in (prize, prize + own):
        return day.noting(notes.may_repeat(last.number))
    as_in_files = replace(
        day.confirmed,
        cash_minor=day.files.cash_minor or 0,
        tickets_minor=day.files.tickets_minor or 0,
        bounties_minor=None,
        itm=None,
    )
    return day.confirmed_as(as_in_files).noting(notes.prize_counted_in(last.number))


def _counts(day: Booking) -> bool:
    return day.status is Status.FINAL and day.format is not Format.BONUS


def _returned(facts: Facts) -> int:
    return (facts.cash_minor or 0) + (facts.tickets_minor or 0)
