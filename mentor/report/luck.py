"""What the deck did in the all-ins, beside what the graded decisions gave up."""

from collections import Counter
from collections.abc import Iterator

from core.remarks import N_, Remark
from equity.cards import parse_cards
from hands.lines import HeroHand, Luck
from histories.hand import Hand
from mentor import phrases
from mentor.grading.grades import Grade, Verdict
from mentor.grading.notes import NO_SPOTS, model_of
from mentor.phrases import bb, hole, paragraph, percent
from tournaments.review.report import BOUNTIES, OTHER_GAMES

from .evidence import Evidence, about, ev_lost, stayed_in
from .statements import Statement

NOTABLE_BB = 3
ENOUGH_DECISIONS = 10

# Stored reports hold these wordings, which must stay in the catalogue.
N_("Bounties keep this from being counted in bb.")
N_("You had no two-way all-in with cards still to come, so there is no luck to measure.")


def write(evidence: Evidence) -> Iterator[Statement]:
    yield from _deck(evidence)
    yield from _every_all_in(evidence)
    yield from _decisions(evidence)
    yield from _balance(evidence)


def _deck(evidence: Evidence) -> Iterator[Statement]:
    all_ins = [(hand, hand.all_in) for hand in evidence.review.all_ins if hand.all_in]
    if evidence.review.luck_bb is None:
        yield from _showdowns(evidence)
    elif not all_ins:
        yield Statement(
            Remark(
                "no_all_ins",
                "You had no two-way all-in with cards still to come.",
            )
        )
    else:
        swing, luck = max(all_ins, key=lambda pair: abs(pair[1].difference_bb))
        if len(lucks := [pair[1] for pair in all_ins]) > 1:
            total = Remark(
                "all_ins",
                "In %(count)s two-way all-ins your equity averaged %(equity)s%%. "
                "They were worth %(expected)s bb to you, and brought %(actual)s bb.",
                count=len(all_ins),
                equity=percent(sum(each.equity for each in lucks) / len(all_ins)),
                expected=bb(sum(each.expected_bb for each in lucks)),
                actual=bb(sum(each.actual_bb for each in lucks)),
            )
            yield about(evidence.review.all_ins, total)
        yield about([swing], _swing(swing, luck, is_only=len(all_ins) == 1))


def _showdowns(evidence: Evidence) -> Iterator[Statement]:
    """Where there is no two-way figure: how often the cards won."""
    if not evidence.outcome.has_bounties:
        yield Statement(OTHER_GAMES)
        return
    if not (found := evidence.equities):
        yield from [] if evidence.review.adjusted_hands else [Statement(BOUNTIES)]
        return
    hands, expected = [hand for hand in evidence.hands if hand.number in found], sum(found.values())
    count = Remark(
        "showdowns",
        "You were in a two-way all-in with cards to come in %(hands)s, with %(equity)s%% equity on average. "
        "You won %(won)s of them, where the odds gave %(expected)s (a split pot counts as half).",
        hands=phrases.hands(len(hands)),
        equity=percent(expected / len(hands)),
        won=sum(_share_won(evidence.parsed[hand.number]) for hand in hands),
        expected=round(expected, 1),
    )
    yield about(hands, count)


def _every_all_in(evidence: Evidence) -> Iterator[Statement]:
    """The review's total, where it covers more than the two-way figure."""
    total = evidence.review.adjusted
    if total and total.all_ins > len(evidence.review.all_ins):
        counted = Remark(
            "every_all_in",
            "Counting every all-in whose hands were all shown (%(hands)s), your cards were worth %(expected)s bb "
            "and brought %(actual)s bb.",
            hands=phrases.hands(total.all_ins),
            expected=bb(total.expected_bb),
            actual=bb(total.actual_bb),
        )
        yield about(
            evidence.review.adjusted_hands, paragraph([counted, *[BOUNTIES] * evidence.outcome.has_bounties])
        )


def _share_won(hand: Hand) -> float:
    from equity.showdown import showdown

    rival = next(player for player in stayed_in(hand) if player is not hand.hero)
    holes = [parse_cards("".join(player.cards)) for player in (hand.hero, rival) if player]
    return showdown(holes, parse_cards("".join(hand.board))).equity[0]


def _swing(hand: HeroHand, luck: Luck, *, is_only: bool) -> Remark:
    if is_only:
        which = Remark("swing", "Your one two-way all-in was hand %(hand)s.", hand=hand.ordinal)
    else:
        which = Remark("swing", "The largest swing was hand %(hand)s.", hand=hand.ordinal)
    figures = Remark(
        "swing",
        "With %(equity)s%% equity, %(cards)s was worth %(expected)s bb and brought %(actual)s bb.",
        equity=percent(luck.equity),
        cards=hole(hand.cards),
        expected=bb(luck.expected_bb),
        actual=bb(luck.actual_bb),
    )
    return paragraph([which, figures])


def _decisions(evidence: Evidence) -> Iterator[Statement]:
    graded, mistakes = evidence.graded, evidence.mistakes
    if not evidence.grades:
        yield Statement(NO_SPOTS)
    if graded:
        count = Remark(
            "decisions",
            "Your play before the flop was graded in %(hands)s, %(model)s.",
            hands=_hands(graded),
            model=model_of(graded),
        )
        found = Remark("no_mistakes", "You made no mistake there.")
        if mistakes:
            found = Remark(
                "mistakes",
                "You left the equilibrium in %(hands)s, at a cost of %(lost)s bb.",
                hands=_hands(mistakes),
                lost=round(ev_lost(mistakes), 2),
            )
        thin = [Remark("thin", "That is thin evidence of how you play short.")] * (
            len(graded) < ENOUGH_DECISIONS
        )
        yield about(mistakes or graded, paragraph([count, found, *thin]), is_thin=bool(thin))
    if ungraded := [grade for grade in evidence.grades if grade.verdict == Verdict.UNGRADED]:
        reasons = [Remark.from_json(grade.reason) for grade in ungraded if grade.reason]
        ((code, times),) = Counter(reason.code for reason in reasons).most_common(1)
        count = Remark(
            "ungraded",
            "Short-stacked play was not graded in %(hands)s.",
            hands=phrases.hands(len(ungraded)),
        )
        why = next(reason for reason in reasons if reason.code == code)
        if times < len(ungraded):
            why = Remark(
                "why", "The commonest reason (%(hands)s): %(why)s", hands=phrases.hands(times), why=why
            )
        yield about(ungraded, paragraph([count, why]))


def _hands(grades: list[Grade]) -> Remark:
    return phrases.hands(len({grade.hand_number for grade in grades}))


def _balance(evidence: Evidence) -> Iterator[Statement]:
    luck, lost = evidence.review.luck_bb, ev_lost(evidence.mistakes)
    if luck is None or not evidence.review.all_ins:
        return
    if abs(luck) < NOTABLE_BB:
        said = [
            Remark(
                "even_luck",
                "In two-way all-ins the deck was about even with you (%(luck)s bb).",
                luck=bb(luck),
            )
        ]
    elif luck > 0:
        said = [
            Remark(
                "good_luck",
                "In two-way all-ins the deck gave you %(luck)s bb more than your due.",
                luck=bb(luck),
            )
        ]
    else:
        said = [
            Remark(
                "bad_luck",
                "In two-way all-ins the deck gave you %(luck)s bb less than your due.",
                luck=bb(-luck),
            )
        ]
    if lost > abs(luck):
        said.append(Remark("decisions_weighed", "Your pre-flop mistakes weighed more than the cards."))
    elif lost and luck <= -NOTABLE_BB:
        said.append(
            Remark("cards_weighed", "That outweighs your pre-flop mistakes, but only those are yours to fix.")
        )
    elif lost and luck >= NOTABLE_BB:
        said.append(Remark("luck_covered", "That hid the cost of your pre-flop mistakes."))
    yield about([*evidence.review.all_ins, *evidence.mistakes], paragraph(said))
