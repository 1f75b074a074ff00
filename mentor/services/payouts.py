"""What the player adds to a tournament's files for its review. Any change outdates that review."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal

from accounts.entitlements import require
from accounts.plans import Feature
from core.errors import Refusal, about
from core.locking import owner_lock
from core.money import Money
from mentor.grading.payout_text import checked_payouts, read_payouts
from mentor.limits import PAYOUT_TEXT
from mentor.models import PayoutTable
from tournaments.models import Tournament


def give_payouts(*, tournament: Tournament, text: str = "", prizes: Sequence[Decimal] = ()) -> None:
    """Pasted, or as amounts. With neither, the prizes are forgotten."""
    with about("text" if text else "prizes"):
        PAYOUT_TEXT.check(len(text))
        amounts = read_payouts(text) if text else checked_payouts([*prizes])
        if text.strip() and not amounts:
            raise Refusal("no_payouts", "No prize was found in that text. Give one on each line.")
        if amounts and not tournament.currency:
            raise Refusal(
                "currency_unknown", "This tournament's currency is not known. Confirm its result first."
            )
        minor = [Money.exactly(amount, tournament.currency).minor for amount in amounts]
    with _changing(tournament) as table:
        table.prizes_minor = minor


def give_players_left(*, tournament: Tournament, ordinal: int, players: int | None) -> None:
    """At the start of the hand with that place in the tournament. None forgets it."""
    if not (number := tournament.hands.filter(index=ordinal - 1).values_list("number", flat=True).first()):
        raise Refusal("no_such_hand", "This tournament has no hand with that number.").about("ordinal")
    if players and tournament.place and players < tournament.place:
        raise Refusal(
            "fewer_than_your_place",
            "You finished in place %(place)s, so give at least that many players left. "
            "If players were still entering at that hand, choose a later one.",
            place=tournament.place,
        ).about("players")
    with _changing(tournament) as table:
        others = {hand: left for hand, left in table.players_left.items() if hand != number}
        table.players_left = others | ({number: players} if players else {})


def clear_payouts(*, tournament: Tournament) -> None:
    with owner_lock(tournament.owner_id):
        PayoutTable.objects.filter(**_key(tournament)).delete()


@contextmanager
def _changing(tournament: Tournament) -> Iterator[PayoutTable]:
    require(tournament.owner, Feature.PUSH_FOLD_REVIEW)
    with owner_lock(tournament.owner_id):
        table = PayoutTable.objects.filter(**_key(tournament)).first() or PayoutTable(**_key(tournament))
        before = table.prizes_minor, table.players_left
        yield table
        if (table.prizes_minor, table.players_left) != before:
            table.save()


def _key(tournament: Tournament) -> dict[str, object]:
    return {"owner_id": tournament.owner_id, "network": tournament.network, "number": tournament.number}
