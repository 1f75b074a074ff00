"""A second, plain account of the push/fold game, to hold the solver against.

It shares only the file of match-ups: the tree, the pots, ICM and the best replies are worked out afresh, one
decision at a time and in double precision.
"""

from functools import cache
from itertools import permutations

import numpy as np

from equity.cards import CLASS_COMBOS, CLASSES
from equity.pushfold.matchups import FILE

DEALT = np.array([len(CLASS_COMBOS[hand]) / 1326 for hand in CLASSES])
with np.load(FILE) as stored:
    WINS, TIES = stored["wins"].astype(float), stored["ties"].astype(float)
    FACTORS = {
        places: stored["factors"][:, :, stored["shapes"] == index].astype(float).transpose(1, 0, 2).copy()
        for index, places in enumerate([(0, 1, 2), (0, 0, 1), (0, 1, 1), (0, 0, 0)])
    }


def results(*rivals):
    """Given the hero's class: the chance that rivals hold these ranges, by the places (the hero's first)."""
    held = [rival * DEALT for rival in rivals]
    if len(held) == 1:
        return {(0, 1): WINS @ held[0], (0, 0): TIES @ held[0], (1, 0): held[0] @ WINS}
    chances = {}
    for shape, factors in FACTORS.items():
        for own, one, other in permutations(range(3)):
            chance = factors[own] @ ((held[0] @ factors[one]) * (held[1] @ factors[other]))
            places = (shape[own], shape[one], shape[other])
            chances[places] = chances.get(places, 0) + chance
            if shape != (0, 1, 2):  # the first table gave this tie away by lot
                chances[own, one, other] -= chance
    return chances


def posts(table):
    """What each seat bets before the deal, and the big blind's ante."""
    blinds = [0] * (len(table.stacks) - 2) + [table.small_blind, 1]
    bets = [min(stack, table.ante + blind) for stack, blind in zip(table.stacks, blinds, strict=True)]
    return bets, min(table.big_blind_ante, table.stacks[-1] - bets[-1])


def settle(table, places):
    """Everyone's chips after a showdown among `places`, which maps seats to the rank of their hands."""
    bets, pot = posts(table)
    chips = [*table.stacks[:-1], table.stacks[-1] - pot]
    bets = [chips[seat] if seat in places else bet for seat, bet in enumerate(bets)]
    chips = [own - bet for own, bet in zip(chips, bets, strict=True)]
    contenders = list(places)
    while contenders:
        layer = min(bets[seat] for seat in contenders)
        pot += sum(min(bet, layer) for bet in bets)
        bets = [max(bet - layer, 0) for bet in bets]
        winners = [seat for seat in contenders if places[seat] == min(map(places.get, contenders))]
        for seat in winners:
            chips[seat] += pot / len(winners)
        pot, contenders = 0, [seat for seat in contenders if bets[seat] > 1e-9]
    return [own + unmatched for own, unmatched in zip(chips, bets, strict=True)]


def prize_money(table, chips):
    prizes = [*table.payouts, *[0] * len(chips)]
    alive = [seat for seat, own in enumerate(chips) if own > 1e-9]
    money = np.zeros(len(chips))
    for podium in permutations(alive, min(len(alive), len(table.payouts))):
        chance, in_play = 1, sum(chips)
        for seat in podium:
            chance, in_play = chance * chips[seat] / in_play, in_play - chips[seat]
        for seat, prize in zip(podium, prizes, strict=False):
            money[seat] += chance * prize
    began = sorted((own for seat, own in enumerate(table.stacks) if seat not in alive), reverse=True)
    for seat in set(range(len(chips))) - set(alive):
        money[seat] = np.mean(
            [prizes[len(alive) + i] for i, own in enumerate(began) if own == table.stacks[seat]]
        )
    return money


class Audit:
    """`ranges` maps (seat, seats that chose to go all-in) to probabilities. Any other seat stays in."""

    def __init__(self, table, ranges):
        self.table, self.ranges = table, ranges
        bets, dead = posts(table)
        bets[-1] += dead
        seats = range(len(bets))
        self.posted_all = tuple(seat for seat in seats if table.stacks[seat] - bets[seat] < 1e-9)
        self.acting = [seat for seat in seats if seat not in self.posted_all]
        self.payoff, self.outcomes, self.average = (
            cache(self.payoff),
            cache(self.outcomes),
            cache(self.average),
        )

    def payoff(self, line, places):
        chips = settle(self.table, dict(zip(line, places, strict=True)))
        if not self.table.payouts:
            return np.subtract(chips, self.table.stacks)
        return prize_money(self.table, chips) - prize_money(self.table, self.table.stacks)

    def range_of(self, seat, line):
        before = line[: line.index(seat)]
        return self.ranges.get((seat, before[len(self.posted_all) :]), np.ones(len(CLASSES)))

    def outcomes(self, hero, line):
        """By the hero's class: the chance that the rest of the line hold their ranges, and seats' values."""
        rivals = [seat for seat in line if seat != hero]
        chances = results(*(self.range_of(rival, line) for rival in rivals)) if rivals else {(0,): DEALT**0}
        met = sum(chances.values())
        total = sum(
            np.outer(chance, self.payoff((hero, *rivals), places)) for places, chance in chances.items()
        )
        return met, total / met[:, None]

    def behind(self, seat, line):
        return [later for later in self.acting if later > seat] if len(line) < 3 else []

    def all_in_ev(self, hero, line):
        met, values = self.outcomes(hero, line)
        ev, nobody_yet = 0, 1
        for later in self.behind(line[-1], line):
            comes_in = np.minimum(self.outcomes(hero, (*line, later))[0] / met, 1)
            ev += nobody_yet * comes_in * self.all_in_ev(hero, (*line, later))
            nobody_yet *= 1 - comes_in
        return ev + nobody_yet * values[:, hero]

    def holding(self, line):
        """How likely the line's last seat is to hold each class."""
        weights = DEALT * self.outcomes(line[-1], line)[0]
        return weights / weights.sum()

    def chance(self, line):
        return self.holding(line) @ self.range_of(line[-1], line)

    def average(self, line, last_to_act):
        """Every seat's value, with `line` all-in and the seats after `last_to_act` still to speak."""
        for later in self.behind(last_to_act, line):
            joined, chance = (*line, later), self.chance((*line, later))
            value = chance * self.average(joined, later) if chance else 0
            return (
                value + (1 - chance) * self.average(line, later)
                if line or later != self.acting[-1]
                else value
            )
        weights = self.holding(line) * self.range_of(line[-1], line)
        return weights @ self.outcomes(line[-1], line)[1] / weights.sum()

    def evs(self, seat, all_in):
        """Of going all-in, by class, and of folding."""
        line = (*self.posted_all, *all_in)
        return self.all_in_ev(seat, (*line, seat)), self.average(line, seat)[seat]

    def reach(self, seat, all_in):
        reach, line = 1, self.posted_all
        for earlier in self.acting[: self.acting.index(seat)]:
            chance = self.chance((*line, earlier))
            reach *= chance if earlier in all_in else 1 - chance
            line += (earlier,) * (earlier in all_in)
        return reach

    def loss(self, seat, all_in):
        """What the best reply would add at one decision, once it has come up."""
        pushing, folding = self.evs(seat, all_in)
        played = self.ranges[seat, all_in]
        lost = np.maximum(pushing, folding) - (played * pushing + (1 - played) * folding)
        return self.holding((*self.posted_all, *all_in, seat)) @ lost

    def gain(self):
        return sum(self.reach(*spot) * self.loss(*spot) for spot in self.ranges)


def ranges_of(solution):
    return {(each.seat, each.all_in): np.array([*each.hands.values()]) for each in solution.decisions}
