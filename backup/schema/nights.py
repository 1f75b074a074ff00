"""Groups, game nights and payments, as they are stored: amounts named `_minor` are in minor units."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.api.fields import AmountField, CurrencyField, as_field_error
from core.choices import choices
from core.limits import REQUEST_BYTES
from settlement.ledgers import MergeRule
from settlement.limits import ALIASES, COST_DESCRIPTION_LENGTH, COSTS, LEDGER_ROWS, MEMBERS, PLAYERS
from settlement.names import name_key
from settlement.pix import KeyKind, pix_key
from settlement.results import Absorb

from .bankroll import BackupSession
from .fields import (
    DecimalTextField,
    Identified,
    MomentField,
    MomentTextField,
    NameField,
    StoredRemarkField,
    Values,
    many,
    minor_units,
)

Plain = serializers.Serializer[Any]


def _names(most: int) -> Values:
    return Values(child=NameField(), max_length=most)


def _text(longest: int = REQUEST_BYTES.maximum) -> serializers.CharField:
    return serializers.CharField(max_length=longest, allow_blank=True, trim_whitespace=False)


def _warnings() -> Values:
    return Values(child=StoredRemarkField(), max_length=LEDGER_ROWS.maximum)


class _Person(Plain):
    name = NameField()
    pix_kind = serializers.ChoiceField(choices(KeyKind), allow_blank=True)
    pix_key = _text(77)
    payment_note = _text(140)
    show_payment_details = serializers.BooleanField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["pix_key"]:
            with as_field_error():
                attrs["pix_kind"], attrs["pix_key"] = pix_key(attrs["pix_key"], attrs["pix_kind"])
        return attrs


class _Payee(Identified, _Person):
    pass


class BackupMergedMember(_Person):
    aliases = _names(ALIASES.maximum)
    lent_details = serializers.BooleanField()


class BackupMember(_Payee):
    aliases = _names(ALIASES.maximum)
    merged = many(BackupMergedMember, ALIASES.maximum, default=list)


class BackupGroup(Identified):
    name = NameField()
    members = many(BackupMember, MEMBERS.maximum)


class BackupNonPlayer(_Payee):
    member_id = serializers.UUIDField(allow_null=True)


class BackupPlayer(BackupNonPlayer):
    nicknames = _names(LEDGER_ROWS.maximum)
    buy_in_minor = minor_units(0)
    cash_out_minor = minor_units()
    adjustment_minor = minor_units()
    bounties_minor = minor_units(0, default=0)
    started_at = MomentField(allow_null=True)
    minutes = serializers.IntegerField(min_value=0, max_value=2**31 - 1, allow_null=True)
    still_seated = serializers.BooleanField()


class BackupDebt(Plain):
    payer = NameField()
    payee = NameField()
    amount_minor = minor_units(1)


class BackupTransfer(Identified, BackupDebt):
    paid_at = MomentField(allow_null=True)
    paid_by = NameField(allow_blank=True, default="")
    paid_to = NameField(allow_blank=True, default="")
    claimed_minor = serializers.IntegerField(min_value=1, allow_null=True, default=None)
    claimed_at = MomentField(allow_null=True, default=None)
    claim_rejected = serializers.BooleanField(default=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (claimed := attrs["claimed_minor"]) and (attrs["paid_at"] or claimed > attrs["amount_minor"]):
            raise serializers.ValidationError(_("A guest cannot have claimed more than is due."))
        return attrs


class BackupCost(Plain):
    description = serializers.CharField(max_length=COST_DESCRIPTION_LENGTH.maximum)
    paid_by = NameField()
    amount_minor = minor_units(1)
    shared_by = Values(child=NameField(), min_length=1, max_length=PLAYERS.maximum)


class _Settleable(Identified):
    group_id = serializers.UUIDField(allow_null=True)
    currency = CurrencyField()
    banker = NameField(allow_blank=True)
    minimal = serializers.BooleanField()
    is_shared = serializers.BooleanField(help_text="The link itself is a secret: a restore makes a new one.")
    transfers = many(BackupTransfer)


class BackupTab(_Settleable):
    carried = many(BackupDebt)


class BackupSeat(Plain):
    """In the ledger's own unit."""

    name = NameField()
    buy_in = AmountField(signed=True)
    cash_out = AmountField(signed=True)
    player_id = _text()
    started_at = MomentField(allow_null=True)
    ended_at = MomentField(allow_null=True)


class BackupLedger(Plain):
    seats = many(BackupSeat, LEDGER_ROWS.maximum)
    needs_chip_value = serializers.BooleanField()
    currency = CurrencyField(allow_blank=True)
    warnings = _warnings()


class BackupSuggestion(Plain):
    rule = serializers.ChoiceField(choices(MergeRule))
    names = _names(PLAYERS.maximum)


class BackupChange(Plain):
    name = NameField()
    before = DecimalTextField(signed=True, allow_null=True)
    after = DecimalTextField(signed=True, allow_null=True)


class BackupCorrection(Plain):
    at = MomentTextField()
    changes = many(BackupChange, 2 * PLAYERS.maximum)


class BackupGame(_Settleable):
    tab_id = serializers.UUIDField(allow_null=True)
    played_on = serializers.DateField()
    title = _text(100)
    notes = _text()
    is_tournament = serializers.BooleanField(default=False)
    ledger = BackupLedger()
    chip_value = serializers.RegexField(r"^\d{1,30}(\.\d{1,33})?\Z", allow_blank=True)
    merges = Values(child=_names(LEDGER_ROWS.maximum), max_length=PLAYERS.maximum)
    merge_by = Values(child=serializers.ChoiceField(choices(MergeRule)), max_length=len(MergeRule))
    absorb = serializers.ChoiceField(choices(Absorb), allow_blank=True)
    absorbed_by = NameField(allow_blank=True)
    started_at = MomentField(allow_null=True)
    fingerprint = _text(64)
    warnings = _warnings()
    suggestions = many(BackupSuggestion, LEDGER_ROWS.maximum)
    corrections = many(BackupCorrection)
    players = many(BackupPlayer, PLAYERS.maximum)
    costs = many(BackupCost, COSTS.maximum, default=list)
    shown_costs = many(BackupCost, COSTS.maximum, default=list)
    non_players = many(BackupNonPlayer, PLAYERS.maximum, default=list)
    host_player_id = serializers.UUIDField(allow_null=True)
    host_session = BackupSession(allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        players = attrs["players"]
        if len({name_key(player["name"]) for player in players}) < max(2, len(players)):
            raise serializers.ValidationError(
                _("A night needs two or more players, each with their own name.")
            )
        entered, shown = ([cost["amount_minor"] for cost in attrs[key]] for key in ("costs", "shown_costs"))
        if entered != shown:
            raise serializers.ValidationError(_("A night's two lists of shared costs must agree."))
        return attrs
