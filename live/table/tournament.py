"""A tournament night."""

from collections.abc import Mapping, Sequence

from core.errors import Conflict
from core.money import split

from .base import Player, Table, foreign_line
from .lines import Kind, Line
from .payouts import Method, deal, suggested_shares


class TournamentTable(Table):
    """Places and prizes follow from the whole log, so a late entry or a rebuy moves those already out."""

    def __init__(self, shares: Sequence[int] = ()) -> None:
        super().__init__()
        self.shares = shares
        self.pool_minor = 0
        self.deal: Line | None = None
        self._out: list[Player] = []

    @property
    def prizes(self) -> list[int]:
        """One for each player, from first place down. A field smaller than the payouts shares the whole pool."""
        field = len(self.players)
        paid = split(self.pool_minor, (self.shares or suggested_shares(field))[:field])
        return paid + [0] * (field - len(paid))

    def dealt(self, method: Method, stacks: Mapping[str, int]) -> dict[str, int]:
        """What a deal between those still in would pay each."""
        names = [player.name for player in self.players.values() if player not in self._out]
        if len(names) < 2 or sorted(stacks) != sorted(names) or not all(stacks.values()):
            raise Conflict(
                "deal_needs_stacks",
                "A deal needs two players or more, and the chips of each who is still in: %(names)s.",
                names=", ".join(names),
            )
        return deal(method, stacks, self.prizes[: len(names)])

    def _play(self, line: Line) -> None:
        if self.deal and line.kind is not Kind.CLOCK:
            raise Conflict("deal_made", "A deal has ended the tournament. Strike it out to go on.")
        match line.kind:
            case Kind.BUY_IN | Kind.REBUY:
                self._buy(line)
            case Kind.ADD_ON:
                self._charge(self._still_in(line.player), line).add_ons += 1
                self.pool_minor += line.amount_minor or 0
            case Kind.ELIMINATION:
                self._eliminate(line)
            case Kind.DEAL:
                self.dealt(Method(line.method), line.stacks)
                self.deal = line
            case Kind.CASH_OUT:
                raise foreign_line()

    def _buy(self, line: Line) -> None:
        """Either kind brings back someone who is out."""
        known = self._known(line.player) if line.kind is Kind.REBUY else self.players.get(line.player)
        if known and known in self._out:
            self._out.remove(known)
        elif known and line.kind is Kind.BUY_IN:
            raise Conflict(
                "already_in", "%(name)s is already in. Write down a rebuy instead.", name=known.name
            )
        self._enter(line)
        self.pool_minor += line.amount_minor or 0

    def _eliminate(self, line: Line) -> None:
        player, hunters = self._still_in(line.player), [self._still_in(name) for name in line.eliminated_by]
        if len(self.seated) < 2 or player in hunters:
            raise Conflict(
                "needs_an_opponent", "Only another player can eliminate %(name)s.", name=player.name
            )
        if player.head_minor and not hunters:
            raise Conflict(
                "who_eliminated", "%(name)s has a bounty. Say who eliminated them.", name=player.name
            )
        for hunter, share in zip(hunters, split(player.head_minor, [1] * len(hunters)), strict=True):
            hunter.bounties_minor += share
        player.head_minor, player.stays[-1].ended_at = 0, line.at
        self._out.append(player)

    def _still_in(self, name: str) -> Player:
        if not (player := self._known(name)).is_seated:
            raise Conflict("already_out", "%(name)s is already out.", name=name)
        return player

    def _pay(self) -> None:
        prizes = self.prizes
        for place, player in zip(range(len(prizes), 0, -1), self._out, strict=False):
            player.place, player.prize_minor = place, prizes[place - 1]
        if self.deal:
            self._end(self.dealt(Method(self.deal.method), self.deal.stacks))
        elif len(self.seated) == 1 and self._out:
            self._end({self.seated[0].name: prizes[0]})
        for player in self.players.values():
            player.stays[-1].taken_minor = (player.prize_minor or 0) + player.bounties_minor

    def _end(self, winners: Mapping[str, int]) -> None:
        """They are in order of place, and each keeps their own bounty."""
        ended_at = self.deal.at if self.deal else self._out[-1].stays[-1].ended_at
        for place, (name, prize) in enumerate(winners.items(), 1):
            player = self.players[name]
            player.place, player.prize_minor, player.stays[-1].ended_at = place, prize, ended_at
            player.bounties_minor, player.head_minor = player.bounties_minor + player.head_minor, 0
