"""The mentor's jobs. They solve outside any transaction, and write only if the tournament is as they read it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from core.errors import Conflict
from core.jobs import Again, Done, Turn, Work
from core.locking import owner_lock
from imports.rebuilding import settle
from tournaments.models import Tournament
from tournaments.review.selectors.hands import hero_hands, parsed_hands, prizes_of

from .grading.grades import Grade, grade
from .grading.notes import review_notes
from .grading.spots import find_spots
from .models import PushFoldReview
from .selectors.freshness import report_fingerprint, review_fingerprint
from .selectors.payouts import setting_of
from .serializers.jobs import QueuedCountSerializer, ReviewedCountSerializer
from .services.stored import compose_report, store_report, store_review
from .services.study import add_to_queue


class _Changed(Exception):
    """An import or a correction reached the tournament while it was being read."""


class ReviewTournaments(Work):
    """The cursor has how many tournaments are `done`, and the `grades` so far of the next."""

    kind = "push_fold_review"
    result_serializer = ReviewedCountSerializer

    def run(self, turn: Turn) -> Again | Done:
        wanted, done = turn.job.payload["tournaments"], turn.cursor.get("done", 0)
        if not wanted:
            return Done({"tournaments": 0})
        tournament = _find(turn, wanted[done])
        if tournament is None:
            if len(wanted) == 1:
                raise Conflict("tournament_gone", "The tournament was deleted before this could finish.")
            return self._next(turn, done + 1)
        if tournament.dossier.stale:
            settle(turn.job.owner_id, lambda: turn.is_over)
            return Again(turn.cursor)
        try:
            if unfinished := _review(
                turn, tournament, lambda share: turn.report((done + share) / len(wanted))
            ):
                return Again({"done": done, **unfinished})
            return self._next(turn, done + 1, self.follow_up(turn, tournament))
        except _Changed:
            return Again({"done": done})

    def follow_up(self, turn: Turn, tournament: Tournament) -> dict[str, Any]:
        """What else is done once the review holds. It returns its part of the job's result."""
        return {}

    def _next(self, turn: Turn, done: int, result: dict[str, Any] | None = None) -> Again | Done:
        if done < len(turn.job.payload["tournaments"]):
            return Again({"done": done})
        return Done({"tournaments": done, **(result or {})})


class WriteReport(ReviewTournaments):
    kind = "mentor_report"
    result_serializer = ReviewedCountSerializer

    def follow_up(self, turn: Turn, tournament: Tournament) -> dict[str, Any]:
        fingerprint, report = report_fingerprint(tournament), compose_report(tournament)
        with _unchanged(turn, tournament):
            store_report(tournament, fingerprint, report)
        return {}


class FillStudyQueue(ReviewTournaments):
    kind = "study_queue"
    result_serializer = QueuedCountSerializer

    def follow_up(self, turn: Turn, tournament: Tournament) -> dict[str, Any]:
        with _unchanged(turn, tournament):
            added, kept = add_to_queue(tournament)
        return {"added": added, "already_queued": kept}


def _review(turn: Turn, tournament: Tournament, report: Callable[[float], None]) -> dict[str, Any] | None:
    """Grades for as long as the turn lasts, and returns where to carry on unless the review now holds."""
    fingerprint = review_fingerprint(tournament)
    if PushFoldReview.objects.filter(tournament=tournament, fingerprint=fingerprint).exists():
        return None
    hands, ordinals = parsed_hands(tournament), {line.number: line.ordinal for line in hero_hands(tournament)}
    prizes = prizes_of(tournament, hands)
    setting = setting_of(tournament, hands, prizes)
    played = (hand for hand in hands if hand.number in ordinals)
    spots = [spot for hand in played for spot in find_spots(hand, has_bounties=tournament.has_bounties)]
    so_far = turn.cursor["grades"] if turn.cursor.get("fingerprint") == fingerprint else []
    grades = [Grade(**each) for each in so_far]
    for spot in spots[len(grades) :]:
        grades.append(grade(spot, ordinals[spot.hand.number], prizes, setting))
        report(len(grades) / len(spots))
        if turn.is_over and len(grades) < len(spots):
            return {"fingerprint": fingerprint, "grades": [each.to_json() for each in grades]}
    report(1)
    with _unchanged(turn, tournament):
        store_review(
            tournament,
            fingerprint,
            grades,
            list(review_notes(grades, prizes, has_payouts=bool(setting.prizes_minor))),
        )
    return None


def _find(turn: Turn, pk: object) -> Tournament | None:
    return Tournament.objects.filter(owner=turn.job.owner_id, pk=str(pk)).select_related("dossier").first()


@contextmanager
def _unchanged(turn: Turn, tournament: Tournament) -> Iterator[None]:
    with owner_lock(tournament.owner_id):
        now = _find(turn, tournament.pk)
        if now is None or _edition(now) != _edition(tournament):
            raise _Changed
        turn.checkpoint(turn.cursor)  # a cancelled job writes nothing
        yield


def _edition(tournament: Tournament) -> tuple[object, ...]:
    return tournament.dossier_id, tournament.dossier.revision, tournament.updated_at
