"""What a review says of itself, and of a mistake."""

from collections.abc import Iterator, Sequence

from core.remarks import N_, Remark
from tournaments.review.prizes import Prizes

from .grades import Grade, Model
from .spots import Facing, Play

NO_SPOTS = Remark("no_spots", "You had no decision to make at an effective stack of 25 bb or less.")
BY_ICM = Remark("icm", "Graded under ICM where pay jumps may matter.")
NO_PAYOUTS = Remark(
    "chips",
    "The payouts are not known, so near the money a play is tried both in chips and with usual payouts. "
    "Give the payouts and the players left for firmer verdicts.",
)

_MISTAKES = {
    (Facing.NOBODY, Play.FOLD): N_(
        "You folded %(hand)s first in (%(position)s, %(stack)s bb effective). "
        "The equilibrium pushes %(share)s%% of hands there, and folding this one gave up %(lost)s bb."
    ),
    (Facing.NOBODY, Play.ALL_IN): N_(
        "You pushed %(hand)s first in (%(position)s, %(stack)s bb effective). "
        "The equilibrium pushes only %(share)s%% of hands there, and pushing this one gave up %(lost)s bb."
    ),
    (Facing.ALL_IN, Play.FOLD): N_(
        "You folded %(hand)s to an all-in (%(position)s, %(stack)s bb effective). "
        "The equilibrium calls with %(share)s%% of hands there, and folding this one gave up %(lost)s bb."
    ),
    (Facing.ALL_IN, Play.ALL_IN): N_(
        "You called an all-in with %(hand)s (%(position)s, %(stack)s bb effective). "
        "The equilibrium calls with only %(share)s%% of hands there, and this call gave up %(lost)s bb."
    ),
}


_PLAYS = {
    Play.FOLD: Remark("play", "folding"),
    Play.CHECK: Remark("play", "checking"),
    Play.CALL: Remark("play", "calling"),
    Play.RAISE: Remark("play", "raising"),
    Play.ALL_IN: Remark("play", "going all-in"),
}
_SITUATIONS = {
    Facing.NOBODY: Remark("facing", "first in"),
    Facing.ALL_IN: Remark("facing", "facing an all-in"),
    Facing.RAISE: Remark("facing", "facing a raise"),
    Facing.LIMP: Remark("facing", "after a limp"),
}


def review_notes(grades: Sequence[Grade], prizes: Prizes, *, has_payouts: bool = False) -> Iterator[Remark]:
    models = {grade.model for grade in grades} - {""}
    if not grades:
        yield NO_SPOTS
    if Model.ICM in models:
        yield BY_ICM
    if models and isinstance(prizes.payouts, Remark) and not has_payouts:
        yield NO_PAYOUTS


def model_of(grades: Sequence[Grade]) -> Remark:
    if any(each["code"] == "bounty_worth" for grade in grades for each in grade.assumptions):
        return Remark("model", "%(model)s, with the bounties counted", model=_prize_model_of(grades))
    return _prize_model_of(grades)


def _prize_model_of(grades: Sequence[Grade]) -> Remark:
    if len(models := {grade.model for grade in grades}) > 1:
        return Remark("model", "under ICM where pay jumps may matter and otherwise in chips")
    return Remark("model", "under ICM") if Model.ICM in models else Remark("model", "in chips, without ICM")


def mistake(grade: Grade) -> Remark:
    if len(grade.options) > 2 or (Facing(grade.facing), Play(grade.play)) not in _MISTAKES or grade.turn > 1:
        return Remark(
            "off_table",
            "With %(hand)s %(situation)s (%(position)s, %(stack)s bb effective), %(best)s was worth at least "
            "%(lost)s bb more than %(play)s.",
            hand=grade.hand_class,
            situation=_SITUATIONS[Facing(grade.facing)],
            position=grade.position,
            stack=round(grade.effective_stack_bb, 1),
            best=_PLAYS[Play(grade.best_play)],
            play=_PLAYS[Play(grade.play)],
            lost=round(grade.ev_lost_bb or 0, 2),
        )
    return Remark(
        "off_table",
        _MISTAKES[Facing(grade.facing), Play(grade.play)],
        hand=grade.hand_class,
        position=grade.position,
        stack=round(grade.effective_stack_bb, 1),
        share=round(100 * (grade.range_share or 0)),
        lost=round(grade.ev_lost_bb or 0, 2),
    )
