from contextlib import nullcontext
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from core.locking import owner_lock
from histories.networks import Room
from imports.models import Dossier
from imports.rebuilding import settle
from tournaments.books.restating import dossiers_of, restate
from tournaments.books.screen_names import mark_those_awaiting_names
from tournaments.limits import CHANGED_AT_ONCE, SCREEN_NAMES
from tournaments.models import Confirmation, Correction, ScreenName, Tournament
from tournaments.reconciling.facts import Facts
from tournaments.reconciling.phases import FIRST_DAY
from tournaments.statement.listing import listing


def delete_tournament(*, tournament: Tournament) -> None:
    """Its texts and its confirmation go too, and the same files can be imported again. Corrections are kept."""
    with owner_lock(tournament.owner_id):
        dossiers = Dossier.objects.filter(pk=tournament.dossier_id)
        gone = list(dossiers)
        dossiers.delete()
        Confirmation.objects.filter(**tournament.key).delete()
        restate(tournament.owner_id, [], gone=gone)
        mark_those_awaiting_names(tournament.owner_id)
    settle(tournament.owner_id)


def correct_tournament(*, tournament: Tournament, **changes: str) -> Tournament:
    """Set `format`, `room` or `flight_number`. An empty value hands the matter back to the files."""
    with owner_lock(tournament.owner_id):
        dossier = current(tournament).dossier
        if (room := changes.get("room")) and Room(room).network != dossier.network:
            raise Refusal("wrong_network", "This tournament's files cannot be from that room.").about("room")
        if (flight := changes.get("flight_number")) and flight != Correction.NO_FLIGHT:
            _check_link(dossier, flight)
        Correction.objects.update_or_create(**tournament.key, defaults=changes)
        return restated(tournament)


def correct_tournaments(
    *, owner: User, changes: dict[str, str], dry_run: bool = False, **criteria: Any
) -> int:
    """Set `format` or `room` on all that the list shows for these criteria, and say how many they are."""
    with nullcontext() if dry_run else owner_lock(owner.pk):
        chosen = listing(owner, **criteria).visible
        CHANGED_AT_ONCE.check(count := chosen.count())
        if (room := changes.get("room")) and chosen.exclude(network=Room(room).network).exists():
            raise Refusal(
                "wrong_network", "Some of these tournaments cannot be from that room. Filter by room as well."
            ).about("room")
        if not dry_run:
            Correction.objects.bulk_create(
                [
                    Correction(owner=owner, network=network, number=number, **changes)
                    for network, number in chosen.values_list("network", "number")
                ],
                update_conflicts=True,
                unique_fields=["owner", "network", "number"],
                update_fields=[*changes, "updated_at"],
                batch_size=1000,
            )
            restate(owner.pk, dossiers_of(chosen))
    return count


def current(tournament: Tournament) -> Tournament:
    """As it stands now that the owner's lock is held."""
    if (found := Tournament.objects.filter(pk=tournament.pk).first()) is None:
        raise Conflict("tournament_deleted", "This tournament has just been deleted.")
    return found


def restated(tournament: Tournament) -> Tournament:
    restate(tournament.owner_id, dossiers_of(Tournament.objects.filter(pk=tournament.pk)))
    return current(tournament)


def flights_before(tournament: Tournament) -> QuerySet[Tournament]:
    """The survived flights to which a later day can be linked; none for any other tournament."""
    if Facts.from_json(tournament.dossier.facts or {}).stage <= FIRST_DAY:
        return Tournament.objects.none()
    return Tournament.objects.filter(
        owner_id=tournament.owner_id,
        network=tournament.network,
        started_at__lt=tournament.started_at,
        dossier__is_phased=True,
        dossier__facts__advanced=True,
    )


def add_screen_name(*, owner: User, name: str, chosen_id: ChosenId | None = None) -> ScreenName:
    with owner_lock(owner.pk):
        screen_name, _created = ScreenName.objects.get_or_create(
            owner=owner, name=name, defaults={"id": lambda: new_id(chosen_id, ScreenName)}
        )
        SCREEN_NAMES.check(ScreenName.objects.filter(owner=owner).count())
        mark_those_awaiting_names(owner.pk)
    settle(owner.pk)
    return screen_name


def remove_screen_name(*, screen_name: ScreenName) -> None:
    with owner_lock(screen_name.owner_id):
        screen_name.delete()
        mark_those_awaiting_names(screen_name.owner_id)
    settle(screen_name.owner_id)


def _check_link(dossier: Dossier, flight_number: str) -> None:
    same_network = {"owner_id": dossier.owner_id, "network": dossier.network}
    if not flights_before(dossier.tournament).filter(number=flight_number).exists():
        raise Refusal(
            "not_a_flight", "Only a later day can be linked, and only to an earlier flight that you survived."
        ).about("flight_number")
    rival = Correction.objects.filter(**same_network, flight_number=flight_number).exclude(
        number=dossier.number
    )
    if taken := rival.first():
        raise Conflict(
            "flight_taken",
            "You linked that flight to tournament %(number)s. Unlink it first.",
            number=taken.number,
        ).about("flight_number")
