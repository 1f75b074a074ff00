"""Keeping and deleting reviews and reports."""

from collections.abc import Sequence

from core.locking import owner_lock
from core.money import Money
from core.remarks import Remark
from mentor.grading.grades import Grade
from mentor.models import Decision, PushFoldReview, Report
from mentor.report import Composed, compose
from mentor.report.evidence import Evidence, Outcome
from tournaments.models import Tournament
from tournaments.review.report import Setting, review
from tournaments.review.selectors.hands import hero_hands, parsed_hands


def store_review(
    tournament: Tournament, fingerprint: str, grades: Sequence[Grade], notes: list[Remark]
) -> None:
    stored, _created = PushFoldReview.objects.update_or_create(
        tournament=tournament,
        defaults={"fingerprint": fingerprint, "notes": [note.to_json() for note in notes]},
    )
    stored.decisions.all().delete()
    Decision.objects.bulk_create(Decision(review=stored, **grade.to_json()) for grade in grades)


def compose_report(tournament: Tournament) -> Composed:
    """From the stored push/fold review, which must be up to date."""
    setting = Setting(tournament.entries, tournament.hand_count, tournament.has_bounties)
    return compose(
        Evidence(
            _outcome(tournament),
            review(hero_hands(tournament), setting),
            {hand.number: hand for hand in parsed_hands(tournament)},
            [decision.as_grade() for decision in Decision.objects.filter(review__tournament=tournament)],
        )
    )


def store_report(tournament: Tournament, fingerprint: str, report: Composed) -> None:
    sections = {code: [each.to_json() for each in statements] for code, statements in report.sections.items()}
    Report.objects.update_or_create(
        tournament=tournament,
        defaults={"fingerprint": fingerprint, "sections": sections, "zones": report.zones},
    )


def delete_review(*, tournament: Tournament) -> None:
    with owner_lock(tournament.owner_id):
        PushFoldReview.objects.filter(tournament=tournament).delete()


def delete_report(*, tournament: Tournament) -> None:
    with owner_lock(tournament.owner_id):
        Report.objects.filter(tournament=tournament).delete()


def _outcome(tournament: Tournament) -> Outcome:
    def money(minor: int | None) -> Money | None:
        is_known = minor is not None and tournament.result_minor is not None and tournament.currency
        return Money(minor or 0, tournament.currency) if is_known else None

    return Outcome(
        place=tournament.place,
        field=tournament.field,
        entries=tournament.entries,
        has_bounties=tournament.has_bounties,
        investment=money(tournament.investment_minor),
        tickets=money(tournament.tickets_minor),
        result=money(tournament.result_minor),
    )
