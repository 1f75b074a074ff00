"""A spot solved at both ends of each thing that its files leave unknown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from core.currencies import EXPONENTS
from equity.preflop.choices import Choice
from equity.preflop.styles import Style
from equity.pushfold import Table
from histories.blinds import blinds_of
from tournaments.review.prizes import Payouts

from . import reasons
from .bounties import Bounties, bounty_ends
from .likeness import rounded
from .pay_jumps import PayJumps, pay_jumps
from .setting import Setting
from .solving import PushFold, Question, refusal


class Corner(NamedTuple):
    """Which end of each unknown, as indexes into the lists of `Ends`."""

    jumps: int
    bounties: int
    style: int


@dataclass(frozen=True)
class Ends:
    question: Question
    setting: Setting
    jumps: list[PayJumps]
    bounties: list[Bounties]
    """Empty in an event without them."""
    is_rounded: bool = False

    @classmethod
    def of(cls, question: Question, setting: Setting, proved: Payouts | None) -> "Ends":
        spot, bounties = question.spot, []
        if spot.has_bounties:
            if not setting.starting_stack:
                raise refusal(reasons.BOUNTIES)
            bounties = bounty_ends(spot.hand, setting, setting.starting_stack)
        return cls(question, setting, pay_jumps(spot.hand, setting, proved), bounties)

    def rounded(self) -> "Ends | None":
        """At a table that like spots share. Push/fold is quick, so it always has the exact one."""
        question = self.question
        if isinstance(question, PushFold) or not (
            table := rounded(self.table(self.corners[0]), question.spot)
        ):
            return None
        return replace(self, question=replace(question, table=table), is_rounded=True)

    @property
    def styles(self) -> tuple[Style, ...]:
        return self.question.styles

    @cached_property
    def corners(self) -> list[Corner]:
        """The first two are opposite: chips with large bounties, and pay jumps with small ones."""
        ends = range(len(self.jumps)), reversed(range(len(self.bounties) or 1)), range(len(self.styles))
        first, *others = map(Corner._make, product(*ends))
        return [first, *reversed(others)]

    def solved(self) -> Iterator[tuple[Corner, Choice]]:
        for corner in self.corners:
            yield corner, self.question.solve(self.table(corner), self.styles[corner.style])

    def table(self, corner: Corner) -> Table:
        spot, jumps, table = self.question.spot, self.jumps[corner.jumps], self.question.table
        big_blind = blinds_of(spot.hand).big
        if jumps.prizes:
            sitting_out = (
                player.stack for player in spot.hand.players if player not in spot.seats and player.stack
            )
            others = tuple(chips / big_blind for chips in (*jumps.others, *sitting_out))
            table = replace(table, payouts=jumps.prizes, others=others)
        if not self.bounties:
            return table
        bounties = self.bounties[corner.bounties]
        worth = self._entry_in_big_blinds(table, jumps, bounties, big_blind) * bounties.discount
        return replace(table, bounties=tuple(bounties.shares[player] * worth for player in spot.seats))

    def _entry_in_big_blinds(
        self, table: Table, jumps: PayJumps, bounties: Bounties, big_blind: int
    ) -> float:
        """What one entry adds to the prize pool. At first that buys a starting stack, and later more."""
        if jumps.prizes and not jumps.is_money:
            return 1 / table.big_blind_value
        if jumps.prizes and bounties.entry and self.setting.currency in EXPONENTS:
            return float(bounties.entry * 10 ** EXPONENTS[self.setting.currency] / table.big_blind_value)
        return (self.setting.starting_stack or 0) / big_blind
