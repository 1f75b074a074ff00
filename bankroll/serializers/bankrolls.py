from datetime import UTC, datetime
from typing import Any

from rest_framework import serializers

from bankroll.arithmetic.reserve import Verdict
from bankroll.selectors import Bankroll
from core.api.fields import AmountField, MinorUnitsField, RemarkSerializer, TextOrNullField
from core.choices import choices

Plain = serializers.Serializer[Any]


class UnixTimeField(serializers.DateTimeField):
    def to_representation(self, value: Any) -> Any:
        return super().to_representation(datetime.fromtimestamp(value, UTC))


class BalancePartsSerializer(Plain):
    """Signed, and since the last stated balance, which is the opening."""

    opening = MinorUnitsField()
    deposits = MinorUnitsField()
    withdrawals = MinorUnitsField()
    adjustments = MinorUnitsField()
    rakeback = MinorUnitsField()
    cash = MinorUnitsField()
    tournaments = MinorUnitsField()


class HeldTicketSerializer(Plain):
    name = serializers.CharField()
    value = MinorUnitsField(allow_null=True)
    won_in = serializers.CharField(help_text="The tournament's number.")
    won_at = UnixTimeField()


class TicketEntrySerializer(Plain):
    number = serializers.CharField(help_text="The tournament's.")
    value = MinorUnitsField()
    assumed = serializers.BooleanField(help_text="False if the player said so.")


class OutsideBalanceSerializer(Plain):
    """Imported tournaments that are not in the balance, as far as the files show them."""

    tournaments = serializers.IntegerField()
    cost = MinorUnitsField()
    winnings = MinorUnitsField()
    cost_unknown = serializers.IntegerField(help_text="How many of them are not in `cost`: no file shows it.")


class ReserveSerializer(Plain):
    rule_buy_ins = serializers.IntegerField(allow_null=True)
    reference_buy_in = MinorUnitsField(allow_null=True)
    abi = MinorUnitsField(allow_null=True, help_text="The mean investment in a tournament, with re-entries.")
    basis = serializers.ChoiceField(["reference", "abi"], allow_null=True)
    buy_ins = serializers.FloatField(
        allow_null=True, help_text="In reserve. Null until the balance is known."
    )
    meets_rule = serializers.BooleanField(allow_null=True)


class OverlapSerializer(Plain):
    session = serializers.UUIDField(source="session.id")
    session_result = MinorUnitsField(source="session.result_minor")
    hands = serializers.IntegerField()
    hands_result = MinorUnitsField()
    counted = TextOrNullField(source="session.counted", help_text="Set by `PUT sessions/{id}/counted/`.")


class BankrollSerializer(Plain):
    id = serializers.UUIDField()
    room = serializers.CharField()
    room_label = serializers.CharField(source="label")
    currency = serializers.CharField()
    balance = MinorUnitsField(source="balance.total")
    balance_known = serializers.BooleanField(
        source="balance.is_known", help_text="There is a deposit, an adjustment or a stated balance."
    )
    stated_at = serializers.DateTimeField(allow_null=True)
    parts = BalancePartsSerializer(source="balance.parts")
    in_play = MinorUnitsField(help_text="Paid in running sessions, and not yet taken from the balance.")
    max_drawdown = MinorUnitsField(
        source="drawdown.largest",
        help_text="The largest fall of its results from their best. Money moved in or out is not in it.",
    )
    current_drawdown = MinorUnitsField(source="drawdown.current")
    tickets_held = HeldTicketSerializer(source="wallet.held", many=True)
    ticket_entries = TicketEntrySerializer(many=True, help_text="Entries paid with a ticket.")
    pending = OutsideBalanceSerializer()
    excluded = OutsideBalanceSerializer()
    overlaps = OverlapSerializer(
        source="records.overlaps",
        many=True,
        help_text="Logged sessions during which imported hands were played.",
    )
    reserve = ReserveSerializer()
    warnings = RemarkSerializer(many=True)

    def to_representation(self, instance: Bankroll) -> dict[str, Any]:
        self.context["currency"] = instance.currency
        return super().to_representation(instance)


class BalanceDaySerializer(Plain):
    date = serializers.DateField()
    change = MinorUnitsField()
    balance = MinorUnitsField(help_text="At the end of the day.")
    stated = serializers.BooleanField(help_text="The balance was stated on this day.")


class BalanceHistorySerializer(Plain):
    currency = serializers.CharField()
    days = BalanceDaySerializer(source="history", many=True)


class ReserveRuleSerializer(Plain):
    buy_ins = serializers.IntegerField(min_value=1, help_text="How many buy-ins to keep.")
    reference_buy_in = AmountField(required=False, allow_null=True, help_text="Takes priority over the ABI.")


class FitQuerySerializer(Plain):
    entry = AmountField(help_text="What the entry costs, with its fee.")


class FitSerializer(Plain):
    verdict = serializers.ChoiceField(choices(Verdict))
    fits = serializers.BooleanField(allow_null=True)
    detail = serializers.SerializerMethodField()
    entry = AmountField()
    balance = AmountField(allow_null=True)
    required = AmountField(allow_null=True, help_text="The entry times the rule's buy-ins.")  # type: ignore[assignment]
    buy_ins = serializers.FloatField(allow_null=True, help_text="How many such entries the balance holds.")

    def get_detail(self, fit: Any) -> str:
        return str(RemarkSerializer(fit.remark).data["detail"])


class RoomMergeSerializer(Plain):
    source = serializers.CharField(write_only=True, help_text="The name to give up.")  # type: ignore[assignment]
    target = serializers.CharField(help_text="The name to keep.")


class TicketUseSerializer(Plain):
    paid_with_ticket = serializers.BooleanField()
    assumed = serializers.BooleanField(read_only=True)
