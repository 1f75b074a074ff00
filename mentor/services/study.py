from django.http import Http404
from django.utils import timezone

from accounts.entitlements import require
from accounts.models import User
from accounts.plans import Feature
from core.errors import Refusal, about
from core.ids import ChosenId, new_id
from core.locking import owner_lock
from core.remarks import Remark
from mentor.grading.grades import Verdict
from mentor.grading.notes import mistake
from mentor.limits import NOTE_LENGTH
from mentor.models import Decision, StudyItem
from mentor.selectors.study import own_hand
from tournaments.models import Tournament
from tournaments.review.crucial import crucial_hands
from tournaments.review.selectors.hands import hero_hands


def add_to_queue(tournament: Tournament) -> tuple[int, int]:
    """Under the owner's lock. Returns how many are new, and how many were there: those keep note and mark."""
    reasons = {each.hand.number: list(each.reasons) for each in crucial_hands(hero_hands(tournament))}
    for decision in Decision.objects.filter(review__tournament=tournament, verdict=Verdict.MISTAKE):
        reasons.setdefault(decision.hand_number, []).append(mistake(decision.as_grade()))

    key = {
        "owner_id": tournament.owner_id,
        "network": tournament.network,
        "tournament_number": tournament.number,
    }
    kept, now = StudyItem.objects.filter(**key, hand_number__in=reasons).count(), timezone.now()
    StudyItem.objects.bulk_create(
        [
            StudyItem(**key, hand_number=number, reasons=[each.to_json() for each in why], created_at=now)
            for number, why in reasons.items()
        ],
        update_conflicts=True,
        unique_fields=["owner", "network", "tournament_number", "hand_number"],
        update_fields=["reasons", "updated_at"],
    )
    return len(reasons) - kept, kept


def queue_hand(*, owner: User, hand_id: str, chosen_id: ChosenId | None = None) -> StudyItem:
    """One that is queued already stays as it is."""
    require(owner, Feature.PUSH_FOLD_REVIEW)
    if (hand := own_hand(owner, hand_id)) is None:
        raise Http404
    if hand.stack is None:
        raise Refusal("not_dealt_in", "You were not dealt in, so this hand has nothing of yours to study.")
    item, _created = StudyItem.objects.get_or_create(
        owner=owner,
        network=hand.dossier.network,
        tournament_number=hand.dossier.number,
        hand_number=hand.number,
        defaults={
            "id": lambda: new_id(chosen_id, StudyItem),
            "reasons": [Remark("chosen", "You chose this hand.").to_json()],
        },
    )
    return item


def update_study_item(
    *, owner: User, item: StudyItem, note: str | None = None, studied: bool | None = None
) -> StudyItem:
    """None leaves a field as it is. Writing a note needs the plan; erasing one, or the mark, does not."""
    changed = []
    if note is not None and note != item.note:
        if note:
            require(owner, Feature.PUSH_FOLD_REVIEW)
        with about("note"):
            NOTE_LENGTH.check(len(note))
        item.note = note
        changed.append("note")
    if studied is not None and studied != item.is_studied:
        item.studied_at = timezone.now() if studied else None
        changed.append("studied_at")
    if changed:
        with owner_lock(item.owner_id):
            item.save(update_fields=[*changed, "updated_at"])
    return item


def remove_study_item(*, item: StudyItem) -> None:
    with owner_lock(item.owner_id):
        item.delete()
