"""Splitting nets into as many groups that sum to zero as possible.

A group of k players settles among itself in k - 1 payments, so every group found saves one. The problem is
NP-hard: up to `EXACT_SIZE` nets it is solved outright, and above that within a fixed amount of work.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import TypeAlias

Group: TypeAlias = list[int]
"""Positions in the list of nets."""

EXACT_SIZE = 22
_ATTEMPTS = 8
_PAIRS_BUDGET = 250_000
_WINDOWS, _WINDOW_SIZE = 10, 18


def opposite_pairs(nets: Sequence[int]) -> tuple[list[Group], Group]:
    """Players who cancel out, and the rest. Some best split always keeps such a pair to itself."""
    pairs: list[Group] = []
    waiting: dict[int, Group] = defaultdict(list)
    for player, net in enumerate(nets):
        if waiting[-net]:
            pairs.append([waiting[-net].pop(), player])
        else:
            waiting[net].append(player)
    return pairs, sorted(player for players in waiting.values() for player in players)


def most_groups(nets: Sequence[int], players: Group) -> list[Group]:
    """As many disjoint zero-sum groups as there can be among at most `EXACT_SIZE` players.

    k such groups are a chain of k zero-sum subsets, each inside the next. A family of subsets is held as
    one integer whose bit number m stands for the subset with mask m, so that adding a player to every
    subset at once is a single shift.

    >>> most_groups([5, 7, -2, -3, -1, -6], [0, 1, 2, 3, 4, 5])
    [[0, 2, 3], [1, 4, 5]]
    """
    zero_sum = _zero_sum_subsets([nets[player] for player in players])
    lacking = _subsets_lacking_each(len(players))
    chain_ends = [1]  # of chains of length 0: the empty subset
    while longer := zero_sum & _strict_supersets(chain_ends[-1], lacking):
        chain_ends.append(longer)
    chain = [(1 << len(players)) - 1]
    for ends in reversed(chain_ends):
        inside = ends & _subsets_of(chain[-1])
        chain.append((inside & -inside).bit_length() - 1)
    masks = [outer ^ inner for inner, outer in pairwise(reversed(chain[1:]))]
    return [[player for bit, player in enumerate(players) if mask >> bit & 1] for mask in masks]


def many_groups(nets: Sequence[int], players: Group) -> list[Group]:
    """The best of a few seeded attempts. Work is counted, not timed, so that the result never varies."""
    chance = random.Random(0)
    attempts = max(1, min(_ATTEMPTS, _PAIRS_BUDGET // len(players) ** 2))
    return max(
        (_attempt(nets, chance.sample(players, len(players)), chance) for _ in range(attempts)), key=len
    )


def without(players: Group, groups: Sequence[Group]) -> Group:
    taken = {player for group in groups for player in group}
    return [player for player in players if player not in taken]


def _attempt(nets: Sequence[int], players: Group, chance: random.Random) -> list[Group]:
    """Take groups away, the smallest first, until the exact search can finish."""
    groups = _small_groups(nets, players, 3)
    groups += _small_groups(nets, without(players, groups), 4)
    for _ in range(_WINDOWS):
        if len(rest := without(players, groups)) > EXACT_SIZE:
            groups += most_groups(nets, chance.sample(rest, _WINDOW_SIZE))
    rest = without(players, groups)
    return groups + most_groups(nets, rest) if len(rest) <= EXACT_SIZE else groups


def _small_groups(nets: Sequence[int], players: Group, size: int) -> list[Group]:
    """Zero-sum groups of three or of four: a pair, and the player or earlier pair that cancels it."""
    free, groups = set(players), []
    by_sum = {nets[player]: [player] for player in players} if size == 3 else {}
    for first, second in combinations(players, 2):
        if first in free and second in free:
            total = nets[first] + nets[second]
            group = {first, second, *by_sum.get(-total, ())}
            if len(group) == size and group <= free:
                groups.append(sorted(group))
                free -= group
                if len(free) <= EXACT_SIZE:
                    break
                if size == 3:
                    by_sum = {nets[player]: [player] for player in players if player in free}
            elif size == 4:
                by_sum[total] = [first, second]
    return groups


def _zero_sum_subsets(nets: Sequence[int]) -> int:
    import numpy as np  # slow to import, and most commands never settle a game

    half = len(nets) // 2
    low, high = (np.array(_subset_sums(part), dtype=np.int64) for part in (nets[:half], nets[half:]))
    return int.from_bytes(np.packbits(high[:, None] == -low, bitorder="little").tobytes(), "little")


def _subset_sums(nets: Sequence[int]) -> list[int]:
    sums = [0]
    for net in nets:
        sums += [total + net for total in sums]
    return sums


def _subsets_of(mask: int) -> int:
    family = 1
    for bit in range(mask.bit_length()):
        if mask >> bit & 1:
            family |= family << (1 << bit)
    return family


def _subsets_lacking_each(size: int) -> list[int]:
    return [_subsets_of(((1 << size) - 1) ^ (1 << bit)) for bit in range(size)]


def _strict_supersets(family: int, lacking: Sequence[int]) -> int:
    grown = 0
    for bit, without_bit in enumerate(lacking):
        grown |= ((family | grown) & without_bit) << (1 << bit)
    return grown
