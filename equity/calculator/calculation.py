"""Choosing a method within a budget, and carrying it out a chunk at a time."""

import secrets
import time
from typing import Any

from core.errors import Refusal, about
from core.remarks import Remark
from equity.questions import ON_THE_SPOT, Answer, Budget, Method, Question
from equity.spots import read_spot

from .deals import Survey, survey, too_tight
from .exact import Enumeration
from .known import KnownHands
from .omaha import OmahaEnumeration, OmahaSampling
from .sampled import Sampler, Sampling
from .tally import Tally

Exact = KnownHands | Enumeration | OmahaEnumeration

PROMISED_SCENARIOS = 2_500_000  # two million, with room for the error in an estimate of their number
FEW_SAMPLES = 1000
# The promised sizes can take longer than the budget when many ranges compete for the same cards.
LEEWAY_SECONDS = 0.8


def answer(question: Question, budget: Budget = ON_THE_SPOT) -> Answer:
    """
    >>> reply = answer(Question(["AhKh", "QQ+,AKs"]))
    >>> reply.method.value, reply.scenarios, round(reply.players[0].equity, 4)
    ('exact', 25684560, 0.3767)
    """
    calculation = Calculation(question, budget)
    while not calculation.is_finished:
        calculation.advance()
    return calculation.answer()


class Calculation:
    """Making one refuses a question that is wrong or too large, before any real work is done."""

    def __init__(self, question: Question, budget: Budget) -> None:
        self.question, self.budget = question, budget
        self.spot = read_spot(question.hands, question.board, question.dead, question.game)
        if question.next_cards and len(self.spot.board) not in (3, 4):
            refusal = Refusal("no_next_card", "The equity for each next card needs a flop or a turn.")
            raise refusal.about("next_cards")
        self.seed = secrets.randbits(48) if question.seed is None else question.seed
        self.engine = self._engine()
        self.tally = Tally.empty(len(self.spot.seats), next_cards=question.next_cards)
        self.seconds_spent = 0.0

    @property
    def is_exact(self) -> bool:
        return not isinstance(self.engine, Sampler)

    @property
    def seconds(self) -> float:
        """An estimate of the whole."""
        return self.engine.seconds

    @property
    def progress(self) -> float:
        return self.engine.progress(self.tally)

    @property
    def is_finished(self) -> bool:
        return self.progress >= 1

    def advance(self) -> None:
        """Do a small fraction of a second's work."""
        if self.seconds_spent > 5 + 3 * self.budget.seconds:  # the estimate was far out
            raise self.budget.milliseconds.refusal()
        start = time.thread_time()
        self.engine.advance(self.tally)
        self.seconds_spent += time.thread_time() - start

    def save(self) -> dict[str, Any]:
        return {"position": self.engine.position, "tally": self.tally.to_json(), "spent": self.seconds_spent}

    def resume(self, saved: dict[str, Any]) -> None:
        self.engine.position, self.seconds_spent = saved["position"], saved["spent"]
        self.tally = Tally.from_json(saved["tally"])

    def answer(self) -> Answer:
        """When sampling, it can be read at any time after the first sample."""
        sampled = not self.is_exact
        return Answer(
            method=Method.MONTE_CARLO if sampled else Method.EXACT,
            scenarios=self.tally.scenarios,
            seed=self.seed if sampled else None,
            players=self.tally.players(self.spot, sampled=sampled),
            next_cards=self.tally.next_cards(self.spot, sampled=sampled)
            if self.question.next_cards
            else None,
            warnings=self._warnings(),
        )

    def _engine(self) -> Exact | Sampler:
        question, budget = self.question, self.budget
        if question.method != Method.EXACT and question.samples:
            with about("samples"):
                budget.samples.check(question.samples)
        ranges, most_seconds = survey(self.spot), budget.seconds + LEEWAY_SECONDS

        exact = None
        if question.method != Method.MONTE_CARLO:
            exact = self._exact(ranges)
            promised = exact.scenarios <= PROMISED_SCENARIOS and exact.seconds <= most_seconds
            affordable = budget.seconds if question.method == Method.EXACT else budget.cheap_seconds
            if promised or exact.seconds <= affordable:
                return exact
            if question.method == Method.EXACT:
                raise budget.milliseconds.refusal()

        sampling = self._sampler(ranges)
        fitting = int(
            (budget.seconds if question.target_margin else budget.cheap_seconds) / sampling.sample_seconds
        )
        usual = budget.samples.maximum if question.target_margin else budget.usual_samples
        sampling.samples = question.samples or max(min(usual, fitting), FEW_SAMPLES)
        if exact and not question.target_margin and exact.seconds <= min(sampling.seconds, most_seconds):
            return exact
        if sampling.sample_seconds > 0.01:
            raise too_tight(ranges.seats)
        if sampling.seconds > most_seconds:
            raise budget.milliseconds.refusal()
        return sampling

    def _exact(self, ranges: Survey) -> Exact:
        if self.spot.is_omaha:
            return OmahaEnumeration(self.spot)
        if all(len(seat.cards) == 2 for seat in self.spot.seats):
            return KnownHands(self.spot)
        return Enumeration(self.spot, ranges)

    def _sampler(self, ranges: Survey) -> Sampler:
        if self.spot.is_omaha:
            return OmahaSampling(self.spot, self.seed, self.question.target_margin)
        return Sampling(self.spot, ranges, self.seed, self.question.target_margin)

    def _warnings(self) -> list[Remark]:
        warnings = self.spot.warnings
        if self.is_exact or not self.is_finished:
            return warnings
        if self.tally.scenarios < FEW_SAMPLES:
            warnings.append(Remark("few_samples", "With so few samples, the margin itself is unreliable."))
        if (target := self.question.target_margin) and self.tally.margins().max() > target:
            warnings.append(
                Remark(
                    "margin_not_reached", "The samples allowed ran out before the target margin was reached."
                )
            )
        return warnings
