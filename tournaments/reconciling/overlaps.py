"""Confirmed results over the days of one event, which has one cost and one prize.

Trackers and players write an event on any of its days, or on all of them. An amount that repeats another day's
is counted once. One that only may do so is counted as given, and noted.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from tournaments.terms import Format, Status

from . import notes
from .booking import Booking
from .facts import Facts
from .phases import FIRST_DAY, series_of


def counted_once(days: Sequence[Booking]) -> list[Booking]:
    """The days of one event, in the order in which they were played."""
    found = list(days)
    counting = [at for at, day in enumerate(days) if _counts(day)]
    if paying := [at for at in counting if days[at].counted.investment_minor]:
        for at in paying[1:]:
            found[at] = _without_cost(found[at], days[paying[0]].counted)
    if winning := [at for at in counting if _returned(days[at].counted)]:
        *earlier, last = winning
        whole = sum(_returned(days[at].files) for at in counting)
        prize = _returned(days[last].counted)
        for at in earlier:
            repeats = {prize, prize + _returned(days[at].files), whole}
            found[at] = _with_own_winnings(found[at], days[last].counted, repeats)
        if on_the_way := [found[at].counted for at in earlier if _returned(found[at].counted)]:
            total = _returned(days[last].files) + sum(map(_returned, on_the_way))
            found[last] = _with_own_winnings(
                found[last], on_the_way[-1], {total} if days[last].files.is_final else ()
            )
    return found


def doubting_unlinked(days: Sequence[Booking]) -> list[Booking]:
    """Days of any events. Where the files do not say how a flight ended, it may be part of the next later day."""
    found = list(days)
    unsettled: dict[str, list[int]] = defaultdict(list)
    for at in sorted(range(len(days)), key=lambda at: (days[at].files.started_at, days[at].files.stage)):
        day, series = days[at], series_of(days[at].files.name)
        if day.files.stage > FIRST_DAY:
            for flight in unsettled.pop(series, []):
                if _counts(day) and _overlap(days[flight].counted, day.counted):
                    found[flight] = days[flight].noting(notes.may_repeat(day.files.number))
        if _counts(day) and not day.files.is_final:
            unsettled[series].append(at)
    return found


def _overlap(flight: Facts, day: Facts) -> bool:
    return bool(flight.investment_minor and day.investment_minor) or 0 < _returned(day) <= _returned(flight)


def _without_cost(day: Booking, flight: Facts) -> Booking:
    if not day.confirmed:
        return day
    cost = day.confirmed.investment_minor
    if day.counted.currency != flight.currency or cost not in (flight.investment_minor, flight.buy_in_minor):
        return day.noting(notes.may_repeat(flight.number))
    free = day.confirmed_as(replace(day.confirmed, investment_minor=0))
    return free.noting(notes.cost_counted_in(flight.number))


def _with_own_winnings(day: Booking, other: Facts, repeats: Container[int]) -> Booking:
    """`repeats` holds the returns that are known to include the other day's."""
    given, files = _returned(day.counted), day.files
    if not day.confirmed or given <= _returned(files):
        return day
    if day.counted.currency != other.currency or given not in repeats:
        return day.noting(notes.may_repeat(other.number))
    as_in_files = replace(
        day.confirmed,
        cash_minor=files.cash_minor or 0,
        tickets_minor=files.tickets_minor or 0,
        bounties_minor=files.bounties_minor,
        itm=files.itm,
    )
    return day.confirmed_as(as_in_files).noting(notes.winnings_counted_in(other.number))


def _counts(day: Booking) -> bool:
    return day.status is Status.FINAL and day.format is not Format.BONUS


def _returned(facts: Facts) -> int:
    return (facts.cash_minor or 0) + (facts.tickets_minor or 0)
