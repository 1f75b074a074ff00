"""Every write to game nights, groups and tabs. Each holds the owner's lock and reads afresh inside it."""

from .claims import claim_payment, confirm_claim, reject_claim, withdraw_claim
from .games import correct_game, delete_game, save_game
from .groups import (
    add_member,
    create_group,
    delete_group,
    delete_member,
    merge_members,
    rename_group,
    update_member,
)
from .payments import mark_transfer, replace_link, revoke_link, set_payment_details
from .tabs import delete_tab, open_tab

__all__ = [
    "add_member",
    "claim_payment",
    "confirm_claim",
    "correct_game",
    "create_group",
    "delete_game",
    "delete_group",
    "delete_member",
    "delete_tab",
    "mark_transfer",
    "merge_members",
    "open_tab",
    "reject_claim",
    "rename_group",
    "replace_link",
    "revoke_link",
    "save_game",
    "set_payment_details",
    "update_member",
    "withdraw_claim",
]
