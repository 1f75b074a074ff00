"""One lesson, from the costliest finding."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from core.remarks import Remark
from mentor import phrases
from mentor.grading.grades import Grade, Model
from mentor.grading.leaks import ENOUGH_MISTAKES
from mentor.grading.notes import mistake
from mentor.grading.shorthand import shorthand
from mentor.grading.spots import Facing, Play
from mentor.phrases import bb, cards, listed, paragraph

from . import crucial_hand
from .evidence import Evidence, about, ev_lost
from .luck import ENOUGH_DECISIONS, NOTABLE_BB
from .patterns import Pattern, Played, occurrences
from .statements import Statement

UNPROVED_COUNTS_FOR = 0.1
"""A pattern's cost is chips lost, which is mostly the cards' doing. A graded mistake's is EV, and counts whole."""
MOST_NAMED = 6

_ADVICE = {
    (Facing.NOBODY, Play.FOLD): Remark("push_more", "Push wider when you are short and it is folded to you."),
    (Facing.NOBODY, Play.ALL_IN): Remark(
        "push_less", "Choose your pushes more carefully: short is not any two cards."
    ),
    (Facing.ALL_IN, Play.FOLD): Remark(
        "call_more", "Call short all-ins wider: the pot already pays for much of it."
    ),
    (Facing.ALL_IN, Play.ALL_IN): Remark("call_less", "Call all-ins tighter: a call wins only at showdown."),
}
_FEW = Remark("thin", "That is thin evidence: see whether it repeats in other tournaments.")
_IN_CHIPS = Remark(
    "in_chips", "This is in chips. If the money was near, a fold was worth more than it shows."
)


@dataclass(frozen=True, slots=True)
class Finding:
    cost_bb: float
    statements: list[Statement]


def write(evidence: Evidence) -> Iterator[Statement]:
    findings = [*_leaks(evidence), *_patterns(evidence)]
    if findings:
        yield from max(findings, key=lambda finding: finding.cost_bb).statements
    else:
        yield _nothing_found(evidence)


def _leaks(evidence: Evidence) -> Iterator[Finding]:
    groups: dict[tuple[Facing, Play], list[Grade]] = defaultdict(list)
    for grade in evidence.mistakes:
        groups[Facing(grade.facing), Play(grade.play)].append(grade)
    for kind, grades in groups.items():
        yield Finding(ev_lost(grades), list(_leak(_ADVICE[kind], grades)))


def _leak(advice: Remark, grades: list[Grade]) -> Iterator[Statement]:
    worst, is_thin = grades[0], len(grades) < ENOUGH_MISTAKES
    said = [advice]
    if len(grades) > 1:
        said.append(
            Remark(
                "leak",
                "It cost you %(lost)s bb over %(hands)s, above all with %(held)s.",
                lost=round(ev_lost(grades), 2),
                hands=phrases.hands(len(grades)),
                held=listed(list(dict.fromkeys(grade.hand_class for grade in grades))[:MOST_NAMED]),
            )
        )
    yield about(grades, paragraph(said + [_FEW] * is_thin), is_thin=is_thin)
    example = [Remark("example", "See hand %(hand)s.", hand=worst.ordinal), mistake(worst)]
    if (text := shorthand(worst.range_weights or [])) and (worst.range_share or 0) < 0.95:
        example.append(Remark("range", "The range for that table: %(range)s.", range=text))
    if worst.model == Model.CHIPS and worst.play == Play.FOLD:
        example.append(_IN_CHIPS)
    yield about([worst], paragraph(example))


def _patterns(evidence: Evidence) -> Iterator[Finding]:
    for pattern, hands in occurrences(evidence):
        if (lost := -sum(played.over_folding_bb for played in hands)) >= NOTABLE_BB:
            yield Finding(lost * UNPROVED_COUNTS_FOR, list(_pattern(pattern, hands, lost)))


def _pattern(pattern: Pattern, hands: list[Played], lost: float) -> Iterator[Statement]:
    lines, worst = (
        [played.line for played in hands],
        min(hands, key=lambda played: played.over_folding_bb).line,
    )
    yield about(lines, Remark(pattern.code, pattern.advice))
    said = [
        Remark("pattern", pattern.finding, hands=phrases.hands(len(hands))),
        Remark("cost", "That left you %(lost)s bb worse off than folding before the flop.", lost=bb(lost)),
    ]
    if any(line.all_in for line in lines):
        said.append(Remark("at_equity", "All-ins count here at their equity."))
    said += [
        Remark(
            "example", "Start with hand %(hand)s, %(cards)s.", hand=worst.ordinal, cards=cards(worst.cards)
        ),
        Remark("thin", "This is thin evidence: a result to look into, and not a proved mistake."),
    ]
    yield about(lines, paragraph(said), is_thin=True)


def _nothing_found(evidence: Evidence) -> Statement:
    said = [Remark("no_finding", "These rules find no costly mistake in the hands that they can judge.")]
    if (evidence.review.luck_bb or 0) <= -NOTABLE_BB and evidence.outcome.place != 1:
        said.append(
            Remark("variance", "The all-ins went against you, so do not change your game for this result.")
        )
    if (hand := crucial_hand.choose(evidence)) and all(
        grade.hand_number != hand.number for grade in evidence.graded
    ):
        said.append(
            Remark(
                "study",
                "They cannot grade hand %(hand)s, which mattered most: study that one.",
                hand=hand.ordinal,
            )
        )
    is_thin = len(evidence.graded) < ENOUGH_DECISIONS
    if is_thin:
        said.append(Remark("thin", "With so few graded decisions, that is thin evidence of good play."))
    return about([*evidence.graded, *([hand] if hand else [])], paragraph(said), is_thin=is_thin)
