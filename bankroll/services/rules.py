"""What the player decides: reserve rules, monthly limits, and which entries were paid with a ticket."""

from collections.abc import Mapping
from decimal import Decimal

from accounts.models import User
from bankroll.facts import minor, room_name
from bankroll.limits import COUNT
from bankroll.models import MonthlyLimit, ReserveRule, TicketUse
from core.errors import Refusal, about
from core.locking import owner_lock

from .rooms import Rooms


def set_reserve_rule(
    *, owner: User, room: str, currency: str, buy_ins: int, reference_buy_in: Decimal | None = None
) -> ReserveRule:
    reference = None if reference_buy_in is None else minor(reference_buy_in, currency, "reference_buy_in")
    for field, number in (("buy_ins", buy_ins), ("reference_buy_in", reference)):
        if number is not None and number < 1:
            raise Refusal("not_positive", "This must be more than zero.").about(field)
    with about("buy_ins"):
        COUNT.check(buy_ins)
    with owner_lock(owner.pk):
        rule, _ = ReserveRule.objects.update_or_create(
            owner=owner,
            room=Rooms(owner).named(room_name(room), currency),
            currency=currency,
            defaults={"buy_ins": buy_ins, "reference_buy_in_minor": reference},
        )
        return rule


def clear_reserve_rule(*, owner: User, room: str, currency: str) -> None:
    with owner_lock(owner.pk):
        ReserveRule.objects.filter(owner=owner, room=room, currency=currency).delete()


def set_monthly_limits(*, owner: User, minutes: int | None, losses: Mapping[str, Decimal]) -> None:
    """Replaces all of them. `losses` has an amount for each currency that is to have a limit."""
    maxima = {currency: minor(amount, currency, "losses") for currency, amount in losses.items()}
    if minutes is not None:
        with about("minutes"):
            COUNT.check(minutes)
        maxima[""] = minutes
    with owner_lock(owner.pk):
        MonthlyLimit.objects.filter(owner=owner).delete()
        MonthlyLimit.objects.bulk_create(
            MonthlyLimit(owner=owner, currency=currency, maximum=maximum)
            for currency, maximum in maxima.items()
        )


def say_how_paid(*, owner: User, network: str, number: str, paid_with_ticket: bool | None) -> None:
    """Of an imported tournament. `None` leaves it to be assumed from the tickets held."""
    with owner_lock(owner.pk):
        TicketUse.objects.filter(owner=owner, network=network, number=number).delete()
        if paid_with_ticket is not None:
            TicketUse.objects.create(
                owner=owner, network=network, number=number, paid_with_ticket=paid_with_ticket
            )
