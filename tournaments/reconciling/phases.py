"""Events played over several days. Each day has its own number, and only the name links them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

FIRST_DAY, LAST_DAY = 1, 99

_PHASE = re.compile(
    r"(?<![\w-])(?:(?:Day|Stage) ?(\d)(?:[-/]?[A-Z])?|(Flip Stage|Flight [A-Z\d]\d?)|(Go Stage)"
    r"|(Final (?:Day|Stage)))(?![\w-])",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"\[[^]]*\]")


@dataclass(frozen=True, slots=True)
class Day:
    number: str
    series: str
    stage: int
    started_at: int
    advanced: bool


def stage_of(name: str) -> int:
    """0 for an ordinary event.

    >>> [stage_of(name) for name in ("Main [Day 1B]", "Main [Final Day]", "Main [2-Day]", "Satellite to Day 2")]
    [1, 99, 0, 0]
    """
    found = _PHASE.search(name)
    if not found or re.search(r"(?<!road )\bto\b|satellite", name[: found.start()], re.IGNORECASE):
        return 0
    return int(found[1]) if found[1] else FIRST_DAY if found[2] else 2 if found[3] else LAST_DAY


def series_of(name: str) -> str:
    """
    >>> series_of("Phase-M: $55 Festival [Day 1] [Turbo]") == series_of("Phase-M: $55 Festival - Day 2")
    True
    """
    return " ".join(re.findall(r"\w+", _PHASE.sub("", _BRACKETS.sub("", name)).casefold()))


def link_days(days: Iterable[Day], chosen: Mapping[str, str]) -> dict[str, str]:
    """Which flight each later day continues. `chosen` holds the player's own links, which may lead nowhere.

    A later day takes the latest earlier flight that advanced. Other flights still open at that point are not
    offered to a later day of the same stage: that would be the next edition, with a buy-in of its own.
    """
    ordered = sorted(days, key=lambda day: (day.started_at, day.stage, day.number))
    advancing = {day.number for day in ordered if day.advanced}
    later_days = {day.number for day in ordered if day.stage > FIRST_DAY}
    links = {day: flight for day, flight in chosen.items() if day in later_days and flight in advancing}
    taken = set(links.values())
    waiting: dict[str, list[Day]] = {}
    for day in ordered:
        flights = waiting.setdefault(day.series, [])
        if day.stage > FIRST_DAY:
            earlier = [flight for flight in flights if flight.stage < day.stage]
            flights[:] = [flight for flight in flights if flight.stage >= day.stage]
            if earlier and day.number not in chosen:
                links[day.number] = earlier[-1].number
        if day.advanced and day.number not in taken:
            flights.append(day)
    return links


def events_of(links: Mapping[str, str]) -> Iterator[list[str]]:
    """The days that `link_days` joins, each event's from the first.

    >>> list(events_of({"3": "2", "2": "1", "9": "8"}))
    [['1', '2', '3'], ['8', '9']]
    """
    following = {flight: day for day, flight in links.items()}
    for first in sorted(following.keys() - links.keys()):
        days = [first]
        while days[-1] in following:
            days.append(following[days[-1]])
        yield days
