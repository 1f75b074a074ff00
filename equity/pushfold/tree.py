"""The decisions of a push/fold hand, in three levels: pushing, calling and overcalling.

A decision is named by its *line*: the seats already all-in, then the seat that decides. Its parent is that
line without the last seat. Each level is sorted by the deciding seat, so the parents of one seat's
decisions are the first rows of the level above, and a whole turn is a pair of slices.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from .matchups import Floats
from .table import MOST_ALL_IN, Table

Line = tuple[int, ...]


@dataclass(frozen=True)
class Turn:
    seat: int
    rows: slice
    parents: slice


class Level:
    def __init__(self, table: Table, above: list[Line], seats: Collection[int]) -> None:
        self.lines: list[Line] = []
        self.turns: list[Turn] = []
        parents: list[int] = []
        for position, seat in enumerate(table.order):
            lines = [(*line, seat) for line in above if not line or line[-1] in table.order[:position]]
            if lines and seat in seats:
                rows = slice(len(self.lines), len(self.lines) + len(lines))
                self.turns.append(Turn(seat, rows, slice(len(lines))))
                self.lines += lines
                parents += range(len(lines))
        self.parents = np.array(parents, dtype=np.intp)
        self.seats = np.array(self.lines, dtype=np.intp)
        self.has_choice = np.array([table.has_choice(line[-1], line[:-1]) for line in self.lines])

    def back_up(self, if_all_fold: Floats, chance: Floats, if_all_in: Floats) -> Floats:
        """The value of each parent, given each decision's chance of going all-in and its value then."""
        value = if_all_fold.copy()
        for turn in reversed(self.turns):
            value[turn.parents] += chance[turn.rows] * (if_all_in[turn.rows] - value[turn.parents])
        return value

    def back_up_seats(self, if_all_fold: Floats, chance: Floats, if_all_in: Floats) -> tuple[Floats, Floats]:
        """The same for values by seat, with what folding is worth to the seat at each decision."""
        value, folding = if_all_fold.copy(), np.empty_like(chance)
        for turn in reversed(self.turns):
            folding[turn.rows] = value[turn.parents, turn.seat]
            value[turn.parents] += chance[turn.rows, None] * (if_all_in[turn.rows] - value[turn.parents])
        return value, folding

    def reach(self, of_parents: Floats, chance: Floats) -> Floats:
        """How often each decision comes up."""
        unanswered, reach = of_parents.copy(), np.empty_like(chance)
        for turn in self.turns:
            reach[turn.rows] = unanswered[turn.parents]
            unanswered[turn.parents] *= 1 - chance[turn.rows]
        return reach


def grow(table: Table, first_in: Collection[int]) -> list[Level]:
    """The subgames in which one of these seats is the first all-in. Levels that stay empty are left out.

    A seat that is all-in by posting is in every line, so it takes up a level by itself.
    """
    entrants: list[Collection[int]] = [[seat] for seat in table.all_in_by_posting] or [first_in]
    entrants += [table.seats] * (MOST_ALL_IN - len(entrants))
    levels: list[Level] = []
    for seats in entrants:
        levels.append(Level(table, levels[-1].lines if levels else [()], seats))
    return [level for level in levels if level.lines]
