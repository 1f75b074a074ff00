from typing import Any, NamedTuple
from uuid import UUID

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.addresses import site_url
from core.api.fields import AmountField, MinorUnitsField, RemarkSerializer
from settlement.calculator import Settlement
from settlement.ledgers import MergeRule
from settlement.models import Game, Tab
from settlement.sheets import Line, Sheet, share_url, sheet_of, unpaid_debts

from .requests import PaymentDetailsSerializer


class ResultSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    buy_in = MinorUnitsField(source="buy_in_minor")
    cash_out = MinorUnitsField(source="cash_out_minor")
    net = MinorUnitsField(source="net_minor", help_text="Cash-out minus buy-in, as entered.")
    adjustment = MinorUnitsField(source="adjustment_minor", help_text="Their part of an absorbed difference.")
    result = MinorUnitsField(
        source="result_minor", help_text="Net plus adjustment. Shared costs are no part of it."
    )


class SeatedResultSerializer(ResultSerializer):
    nicknames = serializers.ListField(child=serializers.CharField(), help_text="Their names in the ledger.")
    started_at = serializers.DateTimeField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    still_seated = serializers.BooleanField(help_text="If so, `minutes` ends at the ledger's last time.")


class GamePlayerSerializer(SeatedResultSerializer, PaymentDetailsSerializer):
    id = serializers.UUIDField()
    member = serializers.UUIDField(source="member_id", allow_null=True)


class NonPlayerSerializer(PaymentDetailsSerializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    member = serializers.UUIDField(source="member_id", allow_null=True)


class CostShareSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    amount = AmountField()


class SharedCostSerializer(serializers.Serializer[Any]):
    description = serializers.CharField()
    paid_by = serializers.CharField()
    amount = AmountField()
    shared_by = serializers.ListField(child=serializers.CharField())
    shares = CostShareSerializer(many=True, help_text="They add up to `amount`.")


class ClaimSerializer(serializers.Serializer[Any]):
    amount = AmountField()
    at = serializers.DateTimeField(allow_null=True)


class BalanceSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    amount = AmountField(help_text="Positive if they are owed it.")


class PlannedTransferSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        people = {"from": serializers.CharField(source="payer"), "to": serializers.CharField(source="payee")}
        return {**people, "amount": AmountField(), **super().get_fields()}


class PixSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="The copy-and-paste code, with the amount in it.")
    qr_url = serializers.URLField(allow_null=True, help_text="A PNG of it, for as long as there is a link.")


class TransferSerializer(PlannedTransferSerializer):
    id = serializers.UUIDField()
    paid = serializers.BooleanField()
    paid_at = serializers.DateTimeField(allow_null=True)
    superseded = serializers.BooleanField(help_text="A tab settles it instead: it is not to be paid.")
    pix = serializers.SerializerMethodField()
    payment_note = serializers.CharField()
    claim = ClaimSerializer(allow_null=True, help_text="What a guest says was paid. It changes no figure.")
    claim_rejected = serializers.BooleanField(help_text="The host rejected the last claim.")

    @extend_schema_field(PixSerializer(allow_null=True))
    def get_pix(self, line: Line) -> dict[str, str | None] | None:
        if line.pix_code is None:
            return None
        token = self.context["share_token"]
        address = token and site_url(self.context["request"]) + reverse("shared-qr", args=[token, line.id])
        return {"code": line.pix_code, "qr_url": address}


class SuggestionSerializer(serializers.Serializer[Any]):
    rule = serializers.ChoiceField([rule.value for rule in MergeRule])
    names = serializers.ListField(child=serializers.CharField(), help_text="Send it in `merges` to apply it.")


class ResultChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    before = serializers.CharField(allow_null=True)
    after = serializers.CharField(allow_null=True)


class PastCorrectionSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    changes = ResultChangeSerializer(many=True)


class _Shown(NamedTuple):
    record: Any
    sheet: Sheet


class SheetSerializer(serializers.Serializer[Any]):
    """Takes a settlement, a game or a tab. Fields read from it as `record`, or from its `sheet`."""

    currency = serializers.CharField(source="sheet.currency")
    transfers: Any = TransferSerializer(source="sheet.transfers", many=True)
    minimal = serializers.BooleanField(source="sheet.minimal", help_text="Proved to be the fewest transfers.")
    text = serializers.CharField(source="sheet.text", help_text="Ready for the group chat.")
    discrepancy = MinorUnitsField(source="sheet.discrepancy_minor", help_text="Out minus in.")
    provisional = serializers.BooleanField(
        source="sheet.provisional", help_text="A difference is still open."
    )
    unsettled = BalanceSerializer(source="sheet.unsettled", many=True, help_text="Who is left with it.")
    settled = serializers.BooleanField(
        source="sheet.is_settled", help_text="Nothing is left to pay, here or in the tab that supersedes it."
    )

    def to_representation(self, instance: Settlement | Game | Tab) -> dict[str, Any]:
        sheet = sheet_of(instance)
        self.context.update(currency=sheet.currency, share_token=getattr(instance, "share_token", None))
        return super().to_representation(_Shown(instance, sheet))


class PotSerializer(SheetSerializer):
    total_in = MinorUnitsField(source="sheet.total_in_minor")
    total_out = MinorUnitsField(source="sheet.total_out_minor")
    costs = SharedCostSerializer(source="sheet.cost_lines", many=True)
    balances = BalanceSerializer(
        source="sheet.balances",
        many=True,
        help_text="Results and shared costs together: what the transfers settle.",
    )


class SettlementSerializer(PotSerializer):
    players: Any = SeatedResultSerializer(source="sheet.players", many=True)
    transfers = PlannedTransferSerializer(source="sheet.transfers", many=True)
    suggestions = SuggestionSerializer(source="record.suggestions", many=True)
    warnings = RemarkSerializer(source="record.warnings", many=True)


class SharedSerializer(PotSerializer):
    """What anyone with the link sees. A tab has `balances` but no `players`."""

    title = serializers.CharField(source="sheet.title")
    nights = serializers.ListField(source="sheet.nights", child=serializers.DateField())
    players = ResultSerializer(source="sheet.players", many=True)
    unpaid = MinorUnitsField(source="sheet.unpaid_minor")
    superseded = serializers.BooleanField(source="sheet.superseded")
    warnings = RemarkSerializer(source="sheet.warnings", many=True)


class SavedSerializer(SheetSerializer):
    id = serializers.UUIDField(source="record.id")
    group = serializers.UUIDField(source="record.group_id", allow_null=True)
    banker = serializers.CharField(source="record.banker")
    unpaid = MinorUnitsField(source="sheet.unpaid_minor", help_text="The sum of the transfers that are due.")
    share_token = serializers.CharField(source="record.share_token", allow_null=True)
    share_url = serializers.SerializerMethodField()
    created_at = serializers.DateTimeField(source="record.created_at")
    updated_at = serializers.DateTimeField(source="record.updated_at")

    def get_share_url(self, shown: _Shown) -> str | None:
        return share_url(self.context["request"], shown.record)


class GameSerializer(SavedSerializer, SettlementSerializer):
    played_on = serializers.DateField(source="record.played_on")
    title = serializers.CharField(source="record.title")
    notes = serializers.CharField(source="record.notes")
    players = GamePlayerSerializer(source="sheet.players", many=True)
    non_players = NonPlayerSerializer(
        source="record.non_players", many=True, help_text="Those who only paid or shared a cost."
    )
    transfers: Any = TransferSerializer(source="sheet.transfers", many=True)
    tab = serializers.UUIDField(
        source="record.tab_id", allow_null=True, help_text="What supersedes its transfers."
    )
    has_unpaid_debts = serializers.SerializerMethodField(help_text="In it or its tab. Ask before deleting.")
    chip_value = AmountField(source="record.terms.chip_value", allow_null=True)
    merges = serializers.ListField(
        source="record.merges", child=serializers.ListField(child=serializers.CharField())
    )
    merge_by = serializers.ListField(source="record.merge_by", child=serializers.CharField())
    absorb = serializers.CharField(source="record.absorb")
    absorbed_by = serializers.CharField(source="record.absorbed_by")
    corrections = PastCorrectionSerializer(source="record.corrections", many=True)

    def get_has_unpaid_debts(self, shown: _Shown) -> bool:
        return unpaid_debts(shown.record).minor > 0


class TabSerializer(SavedSerializer):
    games = serializers.SerializerMethodField()
    warnings = RemarkSerializer(source="sheet.warnings", many=True)
    nights = serializers.ListField(source="sheet.nights", child=serializers.DateField())
    balances = BalanceSerializer(source="sheet.balances", many=True)

    def get_games(self, shown: _Shown) -> list[UUID]:
        return [game.pk for game in shown.record.games.all()]
