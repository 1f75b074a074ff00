"""Calendar days in a time zone, whose lengths vary and some of which have no midnight."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo

EARLIEST, LATEST = date(1990, 1, 1), date(2199, 12, 31)


def midnight_before(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(max(EARLIEST, min(day, LATEST)), time.min, zone)


def midnight_after(day: date, zone: tzinfo) -> datetime:
    return midnight_before(day, zone) + timedelta(days=1)


def split_by_day(times: Sequence[float], zone: tzinfo) -> Iterator[tuple[date, slice]]:
    """Where each day's run lies in these rising Unix times. The zone is asked once a day, not once a time.

    >>> from datetime import UTC
    >>> [(str(day), run.stop) for day, run in split_by_day([0, 86399, 86400], UTC)]
    [('1970-01-01', 2), ('1970-01-02', 3)]
    """
    start = 0
    while start < len(times):
        day = datetime.fromtimestamp(times[start], zone).date()
        end = datetime.combine(day, time.min, zone) + timedelta(days=1)
        stop = bisect_left(times, end.timestamp(), start + 1)
        yield day, slice(start, stop)
        start = stop
