"""Which seats are one person. Only a repeated name is taken for granted; the rest is for the host to say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from settlement.names import name_key

from .seats import Seat

_REJOIN_SUFFIX = re.compile(r"(.*?[^\d\s])[ _.#-]*(?:\d{1,2}|\(\d{1,2}\))")


class MergeRule(StrEnum):
    PLAYER_ID = "player_id"
    REJOIN_SUFFIX = "rejoin_suffix"


@dataclass(frozen=True)
class Suggestion:
    rule: MergeRule
    names: list[str]
    """The one to keep comes first."""


@dataclass(frozen=True)
class Person:
    name: str
    seats: Sequence[Seat]

    @property
    def nicknames(self) -> list[str]:
        return list({name_key(seat.name): seat.name for seat in reversed(self.seats)}.values())[::-1]

    @property
    def started_at(self) -> datetime | None:
        return min((seat.started_at for seat in self.seats if seat.started_at), default=None)

    @property
    def is_still_seated(self) -> bool:
        return any(seat.started_at and not seat.ended_at for seat in self.seats)

    def minutes(self, until: datetime | None) -> int | None:
        """Time at the table, with overlapping seats counted once and open ones closed at `until`."""
        if not (until and (reached := self.started_at)):
            return None
        played = timedelta()
        for start, end in sorted(
            (seat.started_at, seat.ended_at or until) for seat in self.seats if seat.started_at
        ):
            played += max(end - max(start, reached), timedelta())
            reached = max(reached, end)
        return round(played / timedelta(minutes=1)) or None


def people(
    seats: Sequence[Seat], merges: Iterable[Sequence[str]], aliases: Mapping[str, str]
) -> list[Person]:
    """In order of appearance. A merge keeps its first name; `aliases` goes from key to usual name."""
    spelling = {name_key(seat.name): seat.name for seat in reversed(seats)}
    spelling |= {name_key(name): name for name in aliases.values()}
    joined_to = {key: name_key(name) for key, name in aliases.items() if key != name_key(name)}

    def root(name: str) -> str:
        key = name_key(name)
        while key in joined_to:
            key = joined_to[key]
        return key

    for names in merges:
        roots = [root(name) for name in names if root(name) in spelling]
        joined_to |= {other: roots[0] for other in roots if other != roots[0]}
    grouped = defaultdict(list)
    for seat in seats:
        grouped[root(seat.name)].append(seat)
    return [Person(spelling[key], own) for key, own in grouped.items()]


def suggest_merges(players: Sequence[Person]) -> list[Suggestion]:
    """
    >>> seats = [Seat(name, 0, 0) for name in ("ana (2)", "Ana", "Player 1", "Player 2")]
    >>> [suggestion.names for suggestion in suggest_merges(people(seats, [], {}))]
    [['Ana', 'ana (2)']]
    """
    present = {name_key(name) for player in players for name in (player.name, *player.nicknames)}
    alike: dict[tuple[MergeRule, str], set[str]] = defaultdict(set)
    for player in players:
        for seat in player.seats:
            if seat.player_id:
                alike[MergeRule.PLAYER_ID, seat.player_id].add(player.name)
            if (stem := _stem(seat.name)) in present:  # "Player 1" and "Player 2" alone are two people
                alike[MergeRule.REJOIN_SUFFIX, stem].add(player.name)
    distinct = {
        (rule, *sorted(names, key=lambda name: (len(name), name_key(name))))
        for (rule, _), names in alike.items()
        if len(names) > 1
    }
    return [Suggestion(MergeRule(rule), names) for rule, *names in sorted(distinct)]


def _stem(name: str) -> str:
    suffixed = _REJOIN_SUFFIX.fullmatch(key := name_key(name))
    return suffixed[1] if suffixed else key
