from accounts.models import User
from core.errors import Conflict, Refusal
from core.locking import owner_lock
from tournaments.books.rebuilding import settle
from tournaments.books.restating import restate
from tournaments.limits import SCREEN_NAMES
from tournaments.models import Correction, Dossier, ScreenName, Tournament
from tournaments.reconciling.facts import Facts
from tournaments.reconciling.phases import FIRST_DAY
from tournaments.terms import Room


def delete_tournament(*, tournament: Tournament) -> None:
    """Its texts go too, so the same files can be imported again. The player's corrections are kept."""
    with owner_lock(tournament.owner_id):
        dossiers = Dossier.objects.filter(pk=tournament.dossier_id)
        was_phased = dossiers.filter(is_phased=True).exists()
        dossiers.delete()
        restate(tournament.owner_id, [], relink=was_phased)
    settle(tournament.owner_id)


def correct_tournament(*, tournament: Tournament, **changes: str) -> Tournament:
    """Set `room` or `flight_number`. An empty value hands the matter back to the files."""
    with owner_lock(tournament.owner_id):
        dossier = Dossier.objects.get(pk=tournament.dossier_id)
        if (room := changes.get("room")) and Room(room).network != dossier.network:
            raise Refusal("wrong_network", "This tournament's files cannot be from that room.").about("room")
        if (flight := changes.get("flight_number")) and flight != Correction.NO_FLIGHT:
            _check_link(dossier, flight)
        Correction.objects.update_or_create(
            owner_id=dossier.owner_id, network=dossier.network, number=dossier.number, defaults=changes
        )
        restate(dossier.owner_id, [dossier])
        return Tournament.objects.get(pk=tournament.pk)


def add_screen_name(*, owner: User, name: str) -> ScreenName:
    with owner_lock(owner.pk):
        screen_name, _created = ScreenName.objects.get_or_create(owner=owner, name=name)
        SCREEN_NAMES.check(ScreenName.objects.filter(owner=owner).count())
    settle(owner.pk)
    return screen_name


def remove_screen_name(*, screen_name: ScreenName) -> None:
    screen_name.delete()
    settle(screen_name.owner_id)


def _check_link(dossier: Dossier, flight_number: str) -> None:
    same_network = {"owner_id": dossier.owner_id, "network": dossier.network}
    stored = (
        Dossier.objects.filter(**same_network, number=flight_number).values_list("facts", flat=True).first()
    )
    day, flight = Facts.from_json(dossier.facts or {}), Facts.from_json(stored) if stored else None
    if day.stage <= FIRST_DAY or not flight or not flight.advanced or flight.started_at >= day.started_at:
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
