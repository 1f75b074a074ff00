"""In a player's words: what a verdict assumes, and what an open one depends on."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from core.currencies import EXPONENTS
from core.money import Money
from core.remarks import Parameter, Remark
from equity.preflop.styles import Style
from histories.hand import Player
from mentor.phrases import bb, listed

from .ends import Corner, Ends
from .pay_jumps import CHIPS
from .solving import PushFold

_STYLES = {
    Style.PLAYED_OUT: Remark(
        "played_out", "position and playability count after the flop, against balanced opponents"
    ),
    Style.PLAIN: Remark("plain", "flops are checked down, and your opponents play all their hands this way"),
}


def assumptions(ends: Ends) -> Iterator[Remark]:
    if isinstance(ends.question, PushFold):
        yield Remark("push_fold", "Everyone goes all-in or folds, as in the equilibrium.")
    else:
        yield Remark(
            "whole_game", "Opponents play the equilibrium, with flops both played out and checked down."
        )
    if ends.is_rounded:
        yield Remark(
            "rounded", "This fold is clear, so its figures come from a like table with rounded stacks."
        )
    if ends.jumps == [CHIPS]:
        yield Remark("in_chips", "It is in chips: the files show no pay jump near.")
    elif ends.jumps[0] is CHIPS:
        yield Remark(
            "maybe_icm",
            "It is tried in chips, and under ICM with usual payouts as if %(left)s.",
            left=ends.jumps[1].said,
        )
    else:
        left = listed([each.said for each in ends.jumps])
        yield Remark(
            "under_icm", "It is under ICM with this tournament's payouts, as if %(left)s.", left=left
        )
    if ends.bounties:
        player = _hunted(ends)
        low, high = (_in_big_blinds(ends, ends.corners[0]._replace(bounties=end), player) for end in (0, 1))
        yield Remark(
            "bounty_worth",
            "The bounty on %(who)s is worth from %(low)s to %(high)s bb.",
            who=_who(ends, player),
            low=bb(low),
            high=bb(high),
        )


def condition(ends: Ends, excess: Mapping[Corner, float]) -> Remark:
    """`excess` is above zero at the corners where the play is wrong, which may be all of them, for opposite reasons."""
    sound = min(excess, key=excess.__getitem__)
    if excess[sound] > 0:
        return Remark(
            "depends",
            "It is too bold at one end of the assumptions and too timid at the other, so it may be sound between them.",
        )
    needed: list[str] = [*Corner._fields]
    for unknown in reversed(Corner._fields):
        fewer = [each for each in needed if each != unknown]
        alike = (
            each for each in excess if all(getattr(each, name) == getattr(sound, name) for name in fewer)
        )
        needed = fewer if all(excess[corner] <= 0 for corner in alike) else needed
    conditions: list[Parameter] = [ends.jumps[sound.jumps].said] * ("jumps" in needed)
    conditions += [_bounty_condition(ends, excess, sound, needed)] if "bounties" in needed else []
    conditions += [_STYLES[ends.styles[sound.style]]] * ("style" in needed)
    return Remark("depends", "Sound if %(conditions)s.", conditions=listed(conditions))


def _bounty_condition(ends: Ends, excess: Mapping[Corner, float], sound: Corner, needed: list[str]) -> Remark:
    """The play's loss is taken to change in a straight line between the two ends."""
    fixed = [name for name in needed if name != "bounties"]
    others = [
        each
        for each in excess
        if each.bounties != sound.bounties
        and all(getattr(each, name) == getattr(sound, name) for name in fixed)
    ]
    wrong = max(others, key=excess.__getitem__)
    right, player = wrong._replace(bounties=sound.bounties), _hunted(ends)
    way = excess[right] / (excess[right] - excess[wrong])
    near, far = (ends.bounties[corner.bounties].cash(player) for corner in (right, wrong))
    amount: Parameter
    if (
        near is not None
        and far is not None
        and near != far
        and (currency := ends.setting.currency) in EXPONENTS
    ):
        amount = Money(round(Decimal(near + way * (far - near)).scaleb(EXPONENTS[currency])), currency)
    else:
        near, far = (_in_big_blinds(ends, corner, player) for corner in (right, wrong))
        amount = Remark("big_blinds", "%(amount)s bb", amount=bb(near + way * (far - near)))
    if sound.bounties:
        return Remark(
            "bounty_over",
            "the bounty on %(who)s is worth over %(amount)s",
            who=_who(ends, player),
            amount=amount,
        )
    return Remark(
        "bounty_under",
        "the bounty on %(who)s is worth under %(amount)s",
        who=_who(ends, player),
        amount=amount,
    )


def _hunted(ends: Ends) -> Player:
    """Whose bounty matters most: a covered player who is all-in, or the shortest still in, or else the hero."""
    spot = ends.question.spot
    folded = {player for player, move in spot.before if move.kind == "fold"}
    covered = [
        each for each in spot.seats if each.stack <= spot.hero.stack and each not in (*folded, spot.hero)
    ]
    return min(covered, key=lambda each: (each not in spot.all_in, each.stack), default=spot.hero)


def _in_big_blinds(ends: Ends, corner: Corner, player: Player) -> float:
    return ends.table(corner).bounties[list(ends.question.spot.seats).index(player)]


def _who(ends: Ends, player: Player) -> Parameter:
    spot = ends.question.spot
    return Remark("you", "you") if player is spot.hero else str(spot.seats[player])
