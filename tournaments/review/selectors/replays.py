"""One hand, ready to be replayed."""

from dataclasses import dataclass, field

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.errors import Forbidden
from core.money import Money
from core.remarks import Remark
from hands.all_ins import PotShare, measure, pot_shares
from hands.lines import Adjusted, HandLine, HeroHand, Luck, hand_id
from hands.models import Hand
from hands.positions import Position, positions
from hands.replay import Step, replay
from hands.selectors.stored import line_of, parsed_hand, unreadable
from histories import hand as parsed
from tournaments.models import Tournament
from tournaments.review.prizes import WITHOUT_BOUNTIES, Share, shares
from tournaments.review.report import BOUNTIES

from .hands import prizes_of

POT_IS_SHORT = Remark(
    "pot_is_short",
    "The room paid out less than this pot, and does not say why. You had folded, so your result stands.",
)
TEXT_ONLY = Remark("text_only", "Hands of this game cannot be replayed. Download the room's text instead.")


@dataclass(frozen=True, slots=True)
class Seat:
    player: parsed.Player
    position: Position | None
    is_hero: bool


@dataclass(frozen=True, slots=True)
class Icm:
    """Either the shares or what is missing."""

    prizes: list[Money] = field(default_factory=list)
    """Those still to be won, from first place down."""
    shares: list[Share] = field(default_factory=list)
    missing: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    @property
    def currency(self) -> str | None:
        return self.prizes[0].currency if self.prizes else None


@dataclass(frozen=True, slots=True)
class Replay:
    tournament: Tournament | None
    """None for a cash hand, which has no two-way `all_in` or ICM either."""
    line: HandLine
    hand: parsed.Hand
    previous: str | None
    next: str | None
    seats: list[Seat]
    steps: list[Step]
    """Empty for stud and draw."""
    all_in: Luck | None
    icm: Icm | None
    """This and the all-in are None without the plan that has them, and then a note says so."""
    notes: list[Remark]
    of: int
    """How many hands its tournament has, or its day at its stakes."""
    adjusted: Adjusted | None = None
    """Any measured all-in of the hero's. In a tournament it needs the plan too."""
    pots: list[PotShare] = field(default_factory=list)
    """Those that the hero could win in that all-in."""

    @property
    def currency(self) -> str | None:
        return stakes.currency if (stakes := self.hand.event.stakes) else None


def replay_of(owner: User, row: Hand) -> Replay:
    """`row` comes from `find_hand` or `own_hand`."""
    line, hand = line_of(row), parsed_hand(row)
    if hand is None:
        raise unreadable()
    beside = Hand.objects.filter(dossier__public_id=row.dossier_id, index__in=[row.index - 1, row.index + 1])
    ids = {index: hand_id(row.dossier_id, number) for index, number in beside.values_list("index", "number")}
    named = positions(hand)
    notes = [] if line.has_replay else [TEXT_ONLY]
    notes += [POT_IS_SHORT] * hand.is_short
    tournament: Tournament | None = None if hand.event.stakes else row.tournament
    all_in = icm = adjusted = None
    try:
        if tournament:
            require(owner, Feature.TOURNAMENT_ANALYSIS)
            all_in = line.all_in if isinstance(line, HeroHand) else None
            icm = _icm(tournament, hand) if line.has_replay else None
        if not (tournament and tournament.is_automatic):
            adjusted = _adjusted(hand, line)
    except Forbidden as locked:
        notes.append(Remark("plan_required", "All-in luck and ICM are not shown. %(why)s", why=locked.remark))
    if adjusted and tournament and tournament.has_bounties:
        notes.append(BOUNTIES)
    return Replay(
        tournament=tournament,
        line=line,
        hand=hand,
        previous=ids.get(row.index - 1),
        next=ids.get(row.index + 1),
        seats=[Seat(player, named.get(player), player is hand.hero) for player in hand.players],
        steps=replay(hand) if line.has_replay else [],
        all_in=all_in,
        icm=icm,
        notes=notes,
        of=tournament.hand_count
        if tournament
        else Hand.objects.filter(dossier__public_id=row.dossier_id).count(),
        adjusted=adjusted,
        pots=pot_shares(hand, hand.hero) if adjusted and hand.hero else [],
    )


def _adjusted(hand: parsed.Hand, line: HandLine) -> Adjusted | None:
    """From the text, so that a hand stored by an earlier version has it at once."""
    if hand.hero is None or (gamble := measure(hand).get(hand.hero)) is None:
        return None
    return Adjusted(gamble.expected_net, hand.hero.net, line.big_blind, gamble.outcomes)


def _icm(tournament: Tournament, hand: parsed.Hand) -> Icm:
    proved = prizes_of(tournament)
    if (remaining := proved.remaining(hand)) is None:
        return Icm(missing=proved.missing(hand))
    return Icm(
        prizes=[Money(minor, remaining.currency) for minor in remaining.prizes_minor],
        shares=shares(hand, remaining),
        notes=[WITHOUT_BOUNTIES] if tournament.has_bounties else [],
    )
