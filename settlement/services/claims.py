"""A guest's word that they paid. It changes no figure until the host confirms it.

A transfer holds one claim, so a second tap adds nothing and a link cannot be filled with them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from uuid import UUID

from django.http import Http404
from django.utils import timezone

from core.errors import Conflict
from core.money import Money
from settlement.models import Game, Transfer
from settlement.selectors import shared_by

from .locking import holding
from .payments import mark_transfer, part_of, save_transfer


def claim_payment(*, token: str, transfer_id: UUID, amount: Decimal | None = None) -> None:
    """By default, of all that is due. It replaces the transfer's earlier claim."""
    with _through_link(token, transfer_id) as transfer:
        if transfer.paid_at:
            raise Conflict("already_paid", "The host has already recorded this payment.")
        if (minor := part_of(transfer, amount)) != transfer.claimed_minor:
            transfer.set_claim(minor, timezone.now())
            save_transfer(transfer)


def withdraw_claim(*, token: str, transfer_id: UUID) -> None:
    with _through_link(token, transfer_id) as transfer:
        if transfer.paid_at:
            raise Conflict("already_paid", "The host has already recorded this payment.")
        if transfer.claimed_minor:
            transfer.set_claim(None)
            save_transfer(transfer)


def confirm_claim(*, transfer: Transfer, amount: Decimal | None = None) -> Transfer:
    """Record what was claimed as paid. `amount` is the claim as the host saw it: a guest may have changed it."""
    plan = transfer.plan
    with holding(plan.owner_id, transfer, plan):
        if transfer.paid_at:  # a second tap
            return mark_transfer(transfer=transfer, paid=True, amount=amount)
        claimed = Money(transfer.claimed_minor or 0, plan.currency).amount
        if not claimed or amount not in (None, claimed):
            raise Conflict(
                "claim_changed", "That claim was taken back or changed. Look at the payment again."
            )
        return mark_transfer(transfer=transfer, paid=True, amount=claimed)


def reject_claim(*, transfer: Transfer) -> None:
    """The link then says that the payment has not arrived."""
    with holding(transfer.plan.owner_id, transfer):
        if transfer.claimed_minor:
            transfer.set_claim(None)
            transfer.claim_rejected = True
            save_transfer(transfer)


@contextmanager
def _through_link(token: str, transfer_id: UUID) -> Iterator[Transfer]:
    plan = shared_by(token)
    with holding(plan.owner_id, plan):
        if plan.share_token != token:  # it was revoked while this waited for the lock
            raise Http404
        if isinstance(plan, Game) and plan.tab_id:
            raise Conflict(
                "superseded", "This night is being settled together with others. Ask the host for that link."
            )
        transfer = plan.transfers.filter(pk=transfer_id).first()
        if transfer is None or transfer.is_to_self:
            raise Http404
        yield transfer
