"""What a review says of itself, and of a mistake."""

from collections.abc import Iterator, Sequence

from core.remarks import N_, Remark
from tournaments.review.prizes import NOT_ONE_TABLE, Prizes

from .grades import Grade, Model
from .spots import Facing, Play

NO_SPOTS = Remark("no_spots", "You had no decision to make at an effective stack of 15 bb or less.")
BY_ICM = Remark("icm", "Graded under ICM where the files prove the payouts and every stack.")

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


def review_notes(grades: Sequence[Grade], prizes: Prizes) -> Iterator[Remark]:
    models = {grade.model for grade in grades}
    if not grades:
        yield NO_SPOTS
    if Model.ICM in models:
        yield BY_ICM
    if Model.CHIPS in models:
        yield Remark(
            "chips",
            "Graded in chips, which overrates a risk taken near the money. %(why)s",
            why=prizes.payouts if isinstance(prizes.payouts, Remark) else NOT_ONE_TABLE,
        )


def model_of(grades: Sequence[Grade]) -> Remark:
    if len(models := {grade.model for grade in grades}) > 1:
        return Remark("model", "under ICM where the files allow it and otherwise in chips")
    return Remark("model", "under ICM") if Model.ICM in models else Remark("model", "in chips, without ICM")


def mistake(grade: Grade) -> Remark:
    return Remark(
        "off_table",
        _MISTAKES[Facing(grade.facing), Play(grade.play)],
        hand=grade.hand_class,
        position=grade.position,
        stack=round(grade.effective_stack_bb, 1),
        share=round(100 * (grade.range_share or 0)),
        lost=round(grade.ev_lost_bb or 0, 2),
    )
