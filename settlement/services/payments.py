"""Transfers, the details that they are paid to, and the link that shows them."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import TypedDict, TypeVar, Unpack

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from core.errors import Conflict, Refusal
from core.money import Money
from settlement.models import Game, NonPlayer, Payee, Player, Tab, Transfer, new_share_token
from settlement.names import name_key
from settlement.pix import pix_key
from settlement.transfers import balances_of, left_after, plan_payments

from .locking import holding

P = TypeVar("P", bound=Player | NonPlayer)

Trace = Callable[[str, str], tuple[str, str]]
"""From who really took part in a payment and what they were last called, to the same two as of now."""


class PaymentDetails(TypedDict, total=False):
    pix_key: str
    pix_kind: str
    payment_note: str
    show_payment_details: bool


def mark_transfer(*, transfer: Transfer, paid: bool, amount: Decimal | None = None) -> Transfer:
    """Record that a payment, or `amount` of it, was made, or was not after all. Nobody else's transfer changes.

    The row keeps its id and becomes the paid part, and the rest is a new row. So a request that is sent twice
    finds its part already paid. Un-marking a part joins the rest to it, under the same id again.
    """
    plan = transfer.plan
    with holding(plan.owner_id, transfer, plan):
        if paid and transfer.paid_at:
            _check_repeats(transfer, amount)
        if paid == bool(transfer.paid_at):
            return transfer
        if isinstance(plan, Game) and plan.tab_id:
            raise Conflict(
                "superseded", "This night is being settled together with others. Mark the payments there."
            )
        if paid:
            _split_off_rest(transfer, part_of(transfer, amount))
        else:
            _join_rest(transfer)
        transfer.paid_at = timezone.now() if paid else None
        people = (transfer.paid_by or transfer.payer, transfer.paid_to or transfer.payee)
        transfer.paid_by, transfer.paid_to = (as_seated(plan, name) for name in people)
        save_transfer(transfer)
    return transfer


def part_of(transfer: Transfer, amount: Decimal | None) -> int:
    """`amount` in minor units, if that much of the transfer can have been paid. None is all of it."""
    if amount is None:
        return transfer.amount_minor
    due = Money(transfer.amount_minor, transfer.plan.currency)
    try:
        part = Money.exactly(amount, due.currency)
        if part.minor <= 0:
            raise Refusal("invalid", "A payment must be more than zero.")
        if part.minor > due.minor:
            raise Refusal(
                "more_than_due", "%(amount)s is more than the %(due)s that is due.", amount=part, due=due
            )
    except Refusal as refusal:
        raise refusal.about("amount") from None
    return part.minor


def save_transfer(transfer: Transfer) -> None:
    transfer.save()
    _touch(transfer.plan)


def set_payment_details(*, player: P, **details: Unpack[PaymentDetails]) -> P:
    """For this night only. A player without details of their own has their member's."""
    game = player.game
    with holding(game.owner_id, player):
        apply_payment_details(player, details)
        player.save()
        _touch(game)
    return player


def replace_link(*, shared: Game | Tab) -> None:
    """The old link stops working."""
    _set_link(shared, new_share_token())


def revoke_link(*, shared: Game | Tab) -> None:
    _set_link(shared, None)


def apply_payment_details(payee: Payee, details: PaymentDetails) -> None:
    if "pix_key" in details or details.get("pix_kind"):
        text = details.get("pix_key", payee.pix_key).strip()
        kind = details.get("pix_kind") or (payee.pix_kind if text == payee.pix_key else "")
        payee.pix_kind, payee.pix_key = pix_key(text, kind) if text else ("", "")
    payee.payment_note = details.get("payment_note", payee.payment_note)
    payee.show_payment_details = details.get("show_payment_details", payee.show_payment_details)


def replan(
    plan: Game | Tab,
    balances: Mapping[str, int],
    rename: Callable[[str], str],
    *,
    afresh: bool,
    trace: Trace | None = None,
) -> None:
    """Bring the transfers in line with the balances, and save `plan`. Those already paid always stay.

    So do the unpaid ones, if they still do the job and no fresh start is asked for: people may be about to
    pay them.
    """
    parent = {"game" if isinstance(plan, Game) else "tab": plan}
    transfers = list(Transfer.objects.filter(**parent))
    for each in transfers:
        if trace:  # an unpaid one too, since it may be marked while a wrong merge stands
            each.paid_by, each.payer = trace(each.paid_by or each.payer, each.payer)
            each.paid_to, each.payee = trace(each.paid_to or each.payee, each.payee)
            if not each.paid_at and (each.paid_by, each.paid_to) == (each.payer, each.payee):
                each.paid_by = each.paid_to = ""
        else:
            each.payer, each.payee = rename(each.payer), rename(each.payee)
    ideal = plan_payments(balances, plan.banker)
    left = left_after(balances, (transfer.payment for transfer in transfers))
    still_fit = left == left_after(balances, ideal.payments)
    if afresh or not still_fit or any(each.is_to_self and not each.paid_at for each in transfers):
        paid = [transfer for transfer in transfers if transfer.paid_at]
        # Paid transfers must not decide who bears an open difference, so they are set against the ideal plan.
        due = left_after(balances_of(ideal.payments), (transfer.payment for transfer in paid))
        unpaid = {transfer.payment: transfer for transfer in transfers if not transfer.paid_at}
        transfers = paid + [
            unpaid.get(payment) or Transfer(**payment._asdict(), **parent)
            for payment in (plan_payments(due, plan.banker) if paid else ideal).payments
        ]
        _pass_on_claims(list(unpaid.values()), transfers[len(paid) :])
    pairs = {(each.payer, each.payee) for each in transfers if not each.is_to_self}  # parts count as one
    plan.minimal = ideal.minimal and len(pairs) == len(ideal.payments)
    plan.save()
    for position, transfer in enumerate(transfers):
        transfer.position = position
    plan.transfers.exclude(pk__in=[transfer.pk for transfer in transfers]).delete()
    Transfer.objects.bulk_create(
        transfers,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["position", "payer", "payee", "paid_by", "paid_to", "updated_at"],
    )


def payments_made(plan: Game | Tab) -> QuerySet[Transfer]:
    return plan.transfers.exclude(paid_at=None).exclude(payer=F("payee"))


def as_seated(plan: Game | Tab, name: str) -> str:
    """The name that they had in the ledgers, if they had only one: that outlasts a merge that was wrong."""
    nights = Q(game=plan) if isinstance(plan, Game) else Q(game__tab=plan)
    seated = Player.objects.filter(nights, name=name).values_list("nicknames", flat=True)
    nicknames = {name_key(nickname): nickname for each in seated for nickname in each}
    return nicknames.popitem()[1] if len(nicknames) == 1 else name


def _check_repeats(transfer: Transfer, amount: Decimal | None) -> None:
    recorded = Money(transfer.amount_minor, transfer.plan.currency)
    if amount not in (None, recorded.amount):
        raise Conflict(
            "already_paid",
            "This payment is already recorded, as %(amount)s. Record another part on what is still due, or mark "
            "this one as unpaid first.",
            amount=recorded,
        ).about("amount")


def _split_off_rest(transfer: Transfer, part_minor: int) -> None:
    """What a guest claimed beyond the part goes on waiting, with the rest."""
    if rest_minor := transfer.amount_minor - part_minor:
        same = ("game_id", "tab_id", "payer", "payee", "paid_by", "paid_to")
        rest = Transfer(
            position=transfer.position + 1,
            amount_minor=rest_minor,
            **{name: getattr(transfer, name) for name in same},
        )
        rest.set_claim(max((transfer.claimed_minor or 0) - part_minor, 0) or None, transfer.claimed_at)
        transfer.plan.transfers.filter(position__gt=transfer.position).update(position=F("position") + 1)
        rest.save()
    transfer.amount_minor = part_minor
    transfer.set_claim(None)


def _join_rest(transfer: Transfer) -> None:
    due = transfer.plan.transfers.filter(payer=transfer.payer, payee=transfer.payee, paid_at=None)
    if rest := due.first():
        transfer.amount_minor += rest.amount_minor
        transfer.set_claim(rest.claimed_minor, rest.claimed_at)
        rest.delete()


def _pass_on_claims(old: Sequence[Transfer], new: Sequence[Transfer]) -> None:
    """A claim follows to a new transfer between the same two, if that asks for at least as much. Otherwise it ends."""
    claims = {(each.payer, each.payee): each for each in old if each.claimed_minor}
    for transfer in (each for each in new if each not in old):
        earlier = claims.get((transfer.payer, transfer.payee))
        if earlier and (earlier.claimed_minor or 0) <= transfer.amount_minor:
            transfer.set_claim(earlier.claimed_minor, earlier.claimed_at)


def _set_link(shared: Game | Tab, token: str | None) -> None:
    with holding(shared.owner_id, shared):
        shared.share_token = token
        shared.save(update_fields=["share_token", "updated_at"])


def _touch(plan: Game | Tab) -> None:
    plan.save(update_fields=["updated_at"])
    if isinstance(plan, Tab):  # what its nights still have unpaid is read from it
        plan.games.update(updated_at=plan.updated_at)
