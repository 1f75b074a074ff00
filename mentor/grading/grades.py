"""A spot, judged by the EV that the hero's play gave up at every end of what is unknown."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from itertools import islice
from typing import Any

import numpy as np

from core.errors import Refusal
from equity.cards import CLASSES
from equity.preflop.betting import FOLD
from equity.preflop.choices import Choice, mistakes
from equity.preflop.hands import strength
from tournaments.review.prizes import Prizes

from . import reasons
from .assumptions import assumptions, condition
from .ends import Ends
from .setting import Setting
from .solving import PushFold, Question, question_for, tolerance_bb
from .spots import Play, Spot

__all__ = ["Grade", "Model", "Verdict", "grade", "tolerance_bb"]

CLEAR_FOLD_BB = 0.3
"""A fold that is best by this much where playing pays most, in chips with large bounties, needs no other end."""
WEAK = 0.5
"""Equity against a random hand. Below it, four folds in five are clear, so a rounded table is worth trying."""
MIXED = 0.2
"""A play that the equilibrium makes so often is right, though the solver's last digits may favour another."""


class Verdict(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    """The other play was better, by less than the model can vouch for."""
    MISTAKE = "mistake"
    UNGRADED = "ungraded"
    DEPENDS = "depends"
    """It is wrong at one end of something unknown, and not at the other."""


class Model(StrEnum):
    CHIPS = "chips"
    ICM = "icm"


@dataclass(frozen=True, slots=True)
class Grade:
    """Plain values, each stored in the column of the same name. EVs are in big blinds, under ICM too."""

    hand_number: str
    ordinal: int
    cards: str
    position: str
    players: int
    effective_stack_bb: float
    facing: str
    all_in_from: list[str]
    play: str
    verdict: str = Verdict.UNGRADED
    reason: dict[str, Any] | None = None

    model: str = ""
    hand_class: str = ""
    best_play: str = ""
    all_in_gain_bb: float | None = None
    """Over folding."""
    ev_lost_bb: float | None = None
    ev_lost_minor: int | None = None
    currency: str = ""
    tolerance_bb: float | None = None
    range_share: float | None = None
    range_weights: list[float] | None = None
    """In the order of `equity.cards.CLASSES`: the chance of not folding, or of raising where a check is free."""
    turn: int = 1
    line: list[dict[str, Any]] = field(default_factory=list)
    """What came before, folds apart: each `position`, its `action`, and the `to` of a raise or an all-in."""
    assumptions: list[dict[str, Any]] = field(default_factory=list)
    options: list[dict[str, Any]] = field(default_factory=list)
    """Each `play` on offer, with its `to`, `share` and `gain_bb` over the first. For a mistake, also its `weights`,
    and the classes with which it is one of the `mistakes`."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def grade(spot: Spot, ordinal: int, prizes: Prizes, setting: Setting | None = None) -> Grade:
    setting = setting or Setting()
    listed = Grade(
        hand_number=spot.hand.number,
        ordinal=ordinal,
        turn=spot.turn,
        cards="".join(spot.hero.cards[:7]),
        position=spot.seats.get(spot.hero, ""),
        players=sum(player.dealt_in for player in spot.hand.players),
        effective_stack_bb=spot.effective_stack_bb,
        facing=spot.facing,
        all_in_from=[spot.seats.get(player, "") for player in spot.all_in],
        play=spot.play,
        line=[
            {"position": spot.seats.get(player, ""), "action": move.kind, "to": spot.size_of(player, move)}
            for player, move in spot.before
            if move != FOLD
        ],
    )
    obstacle = spot.obstacle or setting.absences.get(spot.hand.number)
    if obstacle is None:
        try:
            return _by_either_solver(listed, spot, prizes, setting)
        except Refusal as refusal:
            obstacle = reasons.BY_REFUSAL.get(refusal.code, refusal.remark)
    return replace(listed, reason=obstacle.to_json())


def _by_either_solver(listed: Grade, spot: Spot, prizes: Prizes, setting: Setting) -> Grade:
    """Push/fold refuses a spot that may draw a crowd. The whole game widens its tolerance there instead."""
    try:
        ends = Ends.of(question_for(spot), setting, prizes.remaining(spot.hand))
        return _judged(listed, _shared(ends) or ends, prizes)
    except Refusal as refusal:
        if refusal.code != "crowded":
            raise
    return _by_either_solver(listed, replace(spot, is_push_fold=False), prizes, setting)


def _shared(ends: Ends) -> Ends | None:
    """The spot at a rounded table, if the play is a clear fold there. Rounding can only ever find a play right."""
    spot = ends.question.spot
    if (
        spot.play is Play.FOLD
        and strength()[CLASSES.index(spot.hand_class)] < WEAK
        and (like := ends.rounded())
    ):
        with suppress(Refusal):
            if _is_clear_fold(like.question, next(like.solved())[1]):
                return like
    return None


def _is_clear_fold(question: Question, choice: Choice) -> bool:
    held = CLASSES.index(question.spot.hand_class)
    return question.move == FOLD and bool(choice.losses[1:, held].min() >= CLEAR_FOLD_BB)


def _judged(listed: Grade, ends: Ends, prizes: Prizes) -> Grade:
    """A play that stands at two opposite corners is no mistake, so only other plays need the rest."""
    question, remaining = ends.question, ends.solved()
    solved = dict(islice(remaining, 1))
    held = question.spot.hand_class
    made = solved[ends.corners[0]].moves.index(question.move), CLASSES.index(held)
    if not _is_clear_fold(question, solved[ends.corners[0]]):
        solved.update(islice(remaining, 1))
    if any(choice.excess[made] > 0 for choice in solved.values()):
        solved.update(remaining)
    excess = {corner: float(choice.excess[made]) for corner, choice in solved.items()}

    kindest = min(solved, key=lambda corner: (excess[corner] > 0, solved[corner].losses[made]))
    choice, jumps = solved[kindest], ends.jumps[kindest.jumps]
    verdict, evs = _verdict(ends, [*solved.values()], choice, made), choice.evs[:, made[1]]
    # A mistake is set against a play that proves it. One with a higher EV may be too uncertain to.
    rivals = choice.gaps[made[0], :, made[1]] > 0 if verdict is Verdict.MISTAKE else True
    best = int(np.where(rivals, evs, -np.inf).argmax())
    lost, plays = float(evs[best] - evs[made[0]]), [question.play_of(move) for move in choice.moves]
    can_fold = choice.moves[0] == FOLD
    return replace(
        listed,
        verdict=verdict,
        reason=condition(ends, excess).to_json() if verdict is Verdict.DEPENDS else None,
        model=Model.ICM if jumps.prizes else Model.CHIPS,
        hand_class=held,
        best_play=plays[best],
        all_in_gain_bb=round(float(evs[-1] - evs[0]), 3) if can_fold and plays[-1] is Play.ALL_IN else None,
        ev_lost_bb=0 if verdict is Verdict.RIGHT else round(lost, 3),
        ev_lost_minor=round(lost * ends.table(kindest).big_blind_value) if jumps.is_money else None,
        currency=_currency(ends, prizes) if jumps.is_money else "",
        tolerance_bb=round(float(choice.tolerances[made[0], best]), 3),
        range_share=round(1 - float(choice.shares[0]), 4),
        range_weights=_weights(1 - choice.played[0]),
        assumptions=[each.to_json() for each in assumptions(ends)],
        options=_options(choice, plays, made[1], [*solved.values()] if verdict is Verdict.MISTAKE else []),
    )


def _verdict(ends: Ends, solved: list[Choice], kindest: Choice, made: tuple[int, int]) -> Verdict:
    if any(choice.excess[made] > 0 for choice in solved):
        return Verdict.MISTAKE if mistakes(solved)[made] else Verdict.DEPENDS
    is_mixed = not isinstance(ends.question, PushFold) and kindest.played[made] >= MIXED
    return Verdict.CLOSE if kindest.losses[made] and not is_mixed else Verdict.RIGHT


def _options(choice: Choice, plays: list[Play], held: int, every_end: list[Choice]) -> list[dict[str, Any]]:
    options: list[dict[str, Any]] = [
        {
            "play": play,
            "to": move.to or None,
            "share": round(float(share), 4),
            "gain_bb": round(float(gain), 3),
        }
        for play, move, share, gain in zip(
            plays, choice.moves, choice.shares, choice.evs[:, held] - choice.evs[0, held], strict=True
        )
    ]
    for index, option in enumerate(options if every_end else ()):
        is_wrong = mistakes(every_end)[index]
        option["weights"] = _weights(choice.played[index])
        option["mistakes"] = [hand for hand, wrong in zip(CLASSES, is_wrong, strict=True) if wrong]
    return options


def _weights(chances: np.ndarray) -> list[float]:
    return [round(min(max(chance, 0.0), 1.0), 3) for chance in chances.tolist()]


def _currency(ends: Ends, prizes: Prizes) -> str:
    proved = prizes.remaining(ends.question.spot.hand)
    return proved.currency if proved else ends.setting.currency
